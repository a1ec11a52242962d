"""The bots' opinions: each seat's chance of winning, and the best way to go on with a turn.

`benchmarks/calibration.py` checks the chances.
"""

from typing import NamedTuple

from spring_kingdom._game import Game, Move, View, timeline_of
from spring_kingdom._search import SearchSettings, run_search, static_chances
from spring_kingdom.analysis.proofs import forcing_move, has_forced_win, keeps_win
from spring_kingdom.bots import SearchBot

SIMULATIONS = 2000
_BEST_MOVES_SIMULATIONS = 10_000  # as `medium`; a review may need them for most turns of a game
_FLOOR = 1e-4

# The search's chances are raised to this power, by the way of drawing: `calibration.py --fit`.
POWERS = {"income": 1.0, "blind": 1.4}


class Estimate(NamedTuple):
    """The bots' opinion of a position, before it is corrected."""

    by_seat: list[float]
    is_certain: bool


def chances(game: Game, simulations: int = SIMULATIONS) -> list[float]:
    """By seat, adding up to 1. A draw is shared evenly.

    They are whole percents, so that what is reckoned from them agrees with what is shown. Only a
    proof or the game's end gives 100.
    """
    raw = estimate(game, simulations)
    if raw.is_certain:
        return raw.by_seat
    view, shares = game.view(None), corrected(raw, POWERS[game.rules.drawing])
    points = [
        0 if view.is_out(seat) else max(round(100 * share), 1)
        for seat, share in enumerate(shares, start=1)
    ]
    points[points.index(max(points))] += 100 - sum(points)
    return [each / 100 for each in points]


def corrected(raw: Estimate, power: float) -> list[float]:
    if raw.is_certain:
        return raw.by_seat
    raised = [chance**power for chance in raw.by_seat]
    return [chance / sum(raised) for chance in raised]


def estimate(game: Game, simulations: int = SIMULATIONS) -> Estimate:
    """The mover's chance by a search from its View. The others share the rest by the evaluation."""
    mover = game.to_move
    view = game.view(mover)
    timeline = timeline_of(view)
    evaluated = static_chances(timeline)
    if mover is None:
        return Estimate(list(evaluated.values()), True)
    if winner := next((seat for seat in evaluated if has_forced_win(game.view(seat))), None):
        return Estimate([float(seat == winner) for seat in evaluated], True)
    settings = SearchSettings(simulations, noise=0.0)
    best = run_search(timeline, settings, timeline.outline())[0]
    own = min(max(best.total / best.visits, _FLOOR), 1 - _FLOOR)
    others = sum(chance for seat, chance in evaluated.items() if seat != mover)
    shares = [own if seat == mover else (1 - own) * evaluated[seat] / others for seat in evaluated]
    return Estimate(shares, False)


def best_moves(view: View) -> list[Move]:
    """The mover's moves until a deal, another mover or another turn.

    They depend on the View alone, so whoever follows them half-way is told the same rest. The bots
    prove only a win in this turn, so a win in two overrules a choice that would lose it.
    """
    bot = SearchBot(0, SearchSettings(_BEST_MOVES_SIMULATIONS, stops_early=True, noise=0.0))
    moves, turn, is_sure = [], view.turn, has_forced_win(view)
    while view.to_move == view.seat and view.turn == turn:
        move = bot.choose(view)
        if is_sure and not keeps_win(view, view.after(move)):
            move = forcing_move(view) or move
        moves.append(move)
        view = view.after(move)
        if view.in_setup:
            break  # a move at a time, since a new tile changes the board to show it on
    return moves
