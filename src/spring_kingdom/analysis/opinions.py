"""The bots' opinions: each seat's chance of winning, and the best ways to go on.

`benchmarks/calibration.py` checks the chances.
"""

from itertools import accumulate
from random import Random
from statistics import fmean
from typing import NamedTuple

from spring_kingdom._game import Game, Move, View, checked_seed, timeline_of
from spring_kingdom._rules import Rules
from spring_kingdom._search import (
    MAX_SIMULATIONS,
    Node,
    SearchSettings,
    first_unrefuted,
    run_search,
    static_chances,
    winning_move,
)
from spring_kingdom._util import excerpt
from spring_kingdom.analysis.proofs import forcing_move, has_forced_win, keeps_win

SIMULATIONS = 2000
_BEST_MOVES_SIMULATIONS = 10_000  # a review may need them for most turns of a game
_FLOOR = 1e-4
_GUESSES = 8  # at the mover's hand, by a seat that cannot see it

# The search's chances are raised to a power, for two players and for more: `calibration.py --fit`.
_POWERS = {"income": (1.3, 1.1), "blind": (1.65, 1.25)}


class RatedMove(NamedTuple):
    """A move, and the mover's chance of winning after it."""

    move: Move
    chance: float


class Analysis(NamedTuple):
    """Each seat's chance of winning, and the moves that were looked into, best first."""

    chances: dict[int, float]
    moves: tuple[RatedMove, ...]


class Estimate(NamedTuple):
    """The bots' opinion of a position, before it is corrected."""

    by_seat: list[float]
    is_certain: bool


def analyse(view: View, simulations: int = _BEST_MOVES_SIMULATIONS, seed: int = 0) -> Analysis:
    """What the bots make of a View. It has moves only if that View's seat is to move."""
    timeline, seed = timeline_of(view), checked_seed(seed)
    if not (isinstance(simulations, int) and 1 <= simulations <= MAX_SIMULATIONS):
        raise ValueError(f"simulations must be 1 to {MAX_SIMULATIONS}, not {excerpt(simulations)}")
    power = power_for(view.rules)
    if view.seat is None or view.seat != view.to_move:
        guesses = [
            corrected(estimate(_guess(view, f"{seed} {n}"), max(1, simulations // _GUESSES)), power)
            for n in range(_GUESSES)
        ]
        return Analysis(dict(enumerate(map(fmean, zip(*guesses, strict=True)), start=1)), ())
    nodes, is_won = (
        _ranked(view, SearchSettings(simulations, noise=0.0), seed),
        has_forced_win(view),
    )
    tried = [node for node in nodes if node.visits or node is nodes[0]]
    shares = [corrected(_shared_out(view, node), power) for node in tried]
    if is_won:
        shares[0] = _certain(view, view.seat).by_seat
    # A move that was looked into less has a rougher figure, which must not outrank a better move.
    capped = accumulate((each[view.seat - 1] for each in shares), min)
    moves = map(RatedMove, (timeline.island.notation[node.move] for node in tried), capped)
    return Analysis(dict(enumerate(shares[0], start=1)), tuple(moves))


def evaluate(view: View) -> dict[int, float]:
    """Each seat's chance at a glance, with no search: quick, and blind to tactics."""
    timeline = timeline_of(view)
    if view.outcome:
        return dict(enumerate(_certain(view, view.outcome.winner).by_seat, start=1))
    return static_chances(timeline)


def best_moves(view: View) -> list[Move]:
    """The mover's moves until a deal, another mover or another turn.

    They depend on the View alone, so whoever follows them half-way is told the same rest.
    """
    settings = SearchSettings(_BEST_MOVES_SIMULATIONS // 2, is_flexible=True, noise=0.0)
    moves, turn = [], view.turn
    while view.to_move == view.seat and view.turn == turn:
        timeline = timeline_of(view)
        [code, *others] = timeline.legal_codes()
        moves.append(
            timeline.island.notation[_ranked(view, settings, 0)[0].move if others else code]
        )
        view = view.after(moves[-1])
        if view.in_setup:
            break  # a move at a time, since a new tile changes the board to show it on
    return moves


def _ranked(view: View, settings: SearchSettings, seed: int) -> list[Node]:
    """The search's order, but with a proof's choice first."""
    timeline = timeline_of(view)
    notation = timeline.island.notation
    nodes = run_search(timeline, settings, f"{seed:x} {timeline.outline()}")
    best = winning_move(timeline)
    if best is None:
        safe = first_unrefuted(timeline, [node.move for node in nodes])
        best = nodes[0].move if safe is None else safe
        # The bots prove only a win in this turn, so a win in two overrules their choice.
        if has_forced_win(view) and not keeps_win(view, view.after(notation[best])):
            best = notation.code(forcing_move(view) or notation[best])
    return sorted(nodes, key=lambda node: node.move != best)


def chances(game: Game, simulations: int = SIMULATIONS) -> list[float]:
    """By seat, adding up to 1. A draw is shared evenly.

    They are whole percents, so that what is reckoned from them agrees with what is shown. Only a
    proof or the game's end gives 100.
    """
    raw = estimate(game, simulations)
    if raw.is_certain:
        return raw.by_seat
    view, shares = game.view(None), corrected(raw, power_for(game.rules))
    points = [
        0 if view.is_out(seat) else max(round(100 * share), 1)
        for seat, share in enumerate(shares, start=1)
    ]
    points[points.index(max(points))] += 100 - sum(points)
    return [each / 100 for each in points]


def power_for(rules: Rules) -> float:
    """The correction that was fitted to games most like these."""
    return _POWERS[rules.drawing][rules.players > 2]


def corrected(raw: Estimate, power: float) -> list[float]:
    if raw.is_certain:
        return raw.by_seat
    raised = [chance**power for chance in raw.by_seat]
    return [chance / sum(raised) for chance in raised]


def estimate(game: Game, simulations: int = SIMULATIONS) -> Estimate:
    """By a search from the mover's View, unless any seat has a sure win."""
    view = game.view(game.to_move)
    timeline, seats = timeline_of(view), range(1, game.rules.players + 1)
    if game.outcome:
        return _certain(view, game.outcome.winner)
    if winner := next((seat for seat in seats if has_forced_win(game.view(seat))), None):
        return _certain(view, winner)
    settings = SearchSettings(simulations, noise=0.0)
    return _shared_out(view, run_search(timeline, settings, timeline.outline())[0])


def _certain(view: View, winner: int | None) -> Estimate:
    seats = range(1, view.rules.players + 1)
    return Estimate([float(seat == winner) if winner else 1 / len(seats) for seat in seats], True)


def _shared_out(view: View, node: Node) -> Estimate:
    """The mover's chance by the search. The others share the rest by the evaluation."""
    evaluated, mover = static_chances(timeline_of(view)), view.to_move or 0
    searched = node.total / node.visits if node.visits else evaluated[mover]
    own = min(max(searched, _FLOOR), 1 - _FLOOR)
    others = sum(chance for seat, chance in evaluated.items() if seat != mover)
    shares = [own if seat == mover else (1 - own) * evaluated[seat] / others for seat in evaluated]
    return Estimate(shares, False)


def _guess(view: View, seed: str) -> Game:
    """A game that fits the View, with any deals that are due."""
    random = Random(seed)
    game = view.sample(random.getrandbits(64))
    while odds := game.deal_odds():
        game.play(random.choices(list(odds), list(odds.values()))[0])
    return game
