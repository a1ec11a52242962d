"""Each seat's chance of winning, for the review's graph. `benchmarks/calibration.py` checks it."""

from typing import NamedTuple

from spring_kingdom._game import Game, timeline_of
from spring_kingdom._play.coach.forcing import is_won
from spring_kingdom._search import SearchSettings, run_search, static_chances

SIMULATIONS = 2000
_FLOOR = 1e-4

# The search's chances are raised to this power, by edition: `calibration.py --fit`.
POWERS = {"coast": 1.0, "prisoners": 1.4}


class Reading(NamedTuple):
    """The bots' opinion of a position, before it is corrected."""

    by_seat: list[float]
    is_certain: bool


def chances(game: Game, simulations: int = SIMULATIONS) -> list[float]:
    """By seat, adding up to 1. A draw is shared evenly.

    They are whole percents, so that what is reckoned from them agrees with what is shown. Only a
    proof or the game's end gives 100.
    """
    read = reading(game, simulations)
    if read.is_certain:
        return read.by_seat
    view, shares = game.view(None), corrected(read, POWERS[game.rules.edition])
    points = [
        0 if view.is_out(seat) else max(round(100 * share), 1)
        for seat, share in enumerate(shares, start=1)
    ]
    points[points.index(max(points))] += 100 - sum(points)
    return [each / 100 for each in points]


def corrected(read: Reading, power: float) -> list[float]:
    if read.is_certain:
        return read.by_seat
    raised = [chance**power for chance in read.by_seat]
    return [chance / sum(raised) for chance in raised]


def reading(game: Game, simulations: int = SIMULATIONS) -> Reading:
    """The mover's chance by a search from its View. The others share the rest by the evaluation."""
    mover = game.to_move
    view = game.view(mover)
    timeline = timeline_of(view)
    glance = static_chances(timeline)
    if mover is None:
        return Reading(list(glance.values()), True)
    if winner := next((seat for seat in glance if is_won(game.view(seat))), None):
        return Reading([float(seat == winner) for seat in glance], True)
    settings = SearchSettings(simulations, noise=0.0)
    best = run_search(timeline, settings, bytes(timeline.state).hex())[0]
    own = min(max(best.total / best.visits, _FLOOR), 1 - _FLOOR)
    others = sum(chance for seat, chance in glance.items() if seat != mover)
    shares = [own if seat == mover else (1 - own) * glance[seat] / others for seat in glance]
    return Reading(shares, False)
