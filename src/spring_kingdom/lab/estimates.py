"""Figures with 95% intervals. The games of one board are not independent, so boards are counted."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import NormalDist
from typing import NamedTuple

from spring_kingdom.lab.games import Result

Z = NormalDist().inv_cdf(0.975)

Measure = Callable[[Result], float]


class Estimate(NamedTuple):
    """A figure and its 95% interval. It formats all three alike: `f"{estimate:.1%}"`."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def share(results: Sequence[Result], measure: Measure) -> Estimate:
    """The mean of a measure from 0 to 1, such as a score, with Wilson's interval."""
    return wilson(*mean_and_size(results, measure))


def wilson(rate: float, games: float, z: float = Z) -> Estimate:
    """A rate seen in so many independent games, with Wilson's interval."""
    centre = rate + z**2 / (2 * games)
    spread = z * math.sqrt(rate * (1 - rate) / games + z**2 / (4 * games**2))
    scale = 1 + z**2 / games
    low, high = max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)
    return Estimate(rate, min(low, rate), max(high, rate))


def mean_and_size(results: Sequence[Result], measure: Measure) -> tuple[float, float]:
    """The mean of a measure from 0 to 1, and how many independent games it is worth.

    That is fewer than were played if games on one board tend to end alike, and never more.
    """
    rate, variance = _ratio(results, measure, lambda _: 1)
    worth = rate * (1 - rate) / variance if variance else math.inf
    return rate, min(worth, len(results)) or len(results)


def time_a_turn(results: Sequence[Result], bot: str) -> Estimate | None:
    """A bot's processor seconds a turn, unless it had no turn."""

    def total(by_seat: Iterable[float], result: Result) -> float:
        pairs = zip(by_seat, result.fixture.lineup, strict=True)
        return sum(amount for amount, name in pairs if name == bot)

    own = [result for result in results if bot in result.fixture.lineup]
    if not any(total(result.turns, result) for result in own):
        return None
    mean, variance = _ratio(own, lambda r: total(r.seconds, r), lambda r: total(r.turns, r))
    error = Z * math.sqrt(variance)
    return Estimate(mean, max(mean - error, 0.0), mean + error)


def _ratio(results: Sequence[Result], above: Measure, below: Measure) -> tuple[float, float]:
    """The ratio of two totals, and its variance from board to board."""
    boards = defaultdict(list)
    for result in results:
        boards[result.fixture.rules, result.fixture.seed, result.fixture.board].append(result)
    # A lone board shows no spread, so then its games have to.
    groups = boards.values() if len(boards) > 1 else [[result] for result in results]
    sums = [(math.fsum(map(above, group)), math.fsum(map(below, group))) for group in groups]
    terms = ((a, b, a * a, a * b, b * b) for a, b in sums)
    a, b, aa, ab, bb = map(math.fsum, zip(*terms, strict=True))
    return clustered_ratio(a, b, aa, ab, bb, len(sums))


def clustered_ratio(
    a: float, b: float, aa: float, ab: float, bb: float, clusters: int
) -> tuple[float, float]:
    """`a / b` and its variance, from the sums over independent clusters of a, b, a², ab and b²."""
    ratio = a / b
    squares = aa - 2 * ratio * ab + ratio**2 * bb
    if clusters < 2 or squares <= 1e-12 * aa:  # nothing but rounding errors
        return ratio, 0.0
    return ratio, squares / b**2 * clusters / (clusters - 1)
