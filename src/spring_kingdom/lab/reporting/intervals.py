"""Figures with confidence sequences: intervals that hold at every size of a run at once.

So a run may be looked at, stopped or extended at will. These are the beta-binomial and normal
mixtures of Howard, Ramdas, McAuliffe and Sekhon, "Time-uniform, nonparametric, nonasymptotic
confidence sequences" (2021).
"""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from scipy.optimize import brentq
from scipy.special import betaln

from spring_kingdom.lab.estimates import Estimate

RISK = 0.05  # of an interval that ever misses, or of a false alarm, however a run grows
FEWEST_GAMES = 30  # for any verdict
# The mixtures' weight, in games. They are tightest at about eight times this, and change slowly.
_PRIOR = 25
_NEARLY_0 = 1e-12


def critical_value(games: float, risk: float) -> float:
    """How many standard errors an interval reaches to each side: 3.1 at 400 games and 5% risk."""
    return math.sqrt((1 + _PRIOR / games) * math.log((1 + games / _PRIOR) / risk**2))


def is_ruled_out(share: float, seen: float, games: float, risk: float) -> bool:
    """Whether seeing one share in so many games rules out another as the true one."""
    return _excess(share, seen, games, risk) > 0


@lru_cache(maxsize=4096)  # a figure is held against several marks, and each end is a search
def share_interval(seen: float, games: float, risk: float) -> Estimate:
    """All the shares that are not ruled out. For independent games the risk is a strict bound."""
    seen = min(max(seen, 0.0), 1.0)  # sums of fractions can stray by a rounding error
    return Estimate(seen, _lowest(seen, games, risk), 1 - _lowest(1 - seen, games, risk))


def _lowest(seen: float, games: float, risk: float) -> float:
    if seen <= _NEARLY_0 or not is_ruled_out(_NEARLY_0, seen, games, risk):
        return 0.0
    return float(brentq(_excess, _NEARLY_0, min(seen, 1 - _NEARLY_0), args=(seen, games, risk)))


def _excess(share: float, seen: float, games: float, risk: float) -> float:
    """The log of the odds against a share, less that of the odds which rule it out."""
    hits, misses = seen * games, (1 - seen) * games
    a, b = _PRIOR * share, _PRIOR * (1 - share)
    mixture = float(betaln(a + hits, b + misses) - betaln(a, b))
    return mixture - hits * math.log(share) - misses * math.log1p(-share) + math.log(risk)


@dataclass(frozen=True, slots=True)
class Figure:
    """A metric's value, with all that it takes to give an interval at any level."""

    value: float
    error: float  # the standard error
    total: float  # the lower of the two totals
    games: int  # that added to it
    effective_size: float  # how many independent observations it is worth
    is_share: bool

    def interval(self, risk: float = RISK) -> Estimate:
        """An interval that stays valid when the run is stopped or extended."""
        if self.is_share:
            return share_interval(self.value, self.effective_size, risk)
        reach = critical_value(self.effective_size, risk) * self.error
        # Games that all agree show no spread, but a rare exception may have been missed.
        reach = reach or share_interval(0, self.effective_size, risk).high
        return Estimate(self.value, max(self.value - reach, 0.0), self.value + reach)

    def against(self, mark: float, risk: float = RISK) -> int:
        """1 if it is shown to be above the mark, -1 if below, and otherwise 0."""
        if self.games < FEWEST_GAMES:
            return 0
        _, low, high = self.interval(risk)
        return (low > mark) - (high < mark)

    def rest(self) -> "Figure":
        """The other part of a share."""
        return replace(self, value=1 - self.value)

    def is_near(self, mark: float, margin: float) -> bool:
        return self.against(mark - margin) > 0 > self.against(mark + margin)


def rate_of(hits: int, games: int) -> Figure:
    """How often something happened in independent games."""
    value = hits / games
    return Figure(value, math.sqrt(value * (1 - value) / games), games, games, games, True)


def gap(before: Figure, after: Figure, correlation: float, risk: float = RISK) -> Estimate:
    """`after` less `before`, by Newcombe's method, which holds for rare events too."""
    old, new = before.interval(risk), after.interval(risk)

    def reach(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * correlation * one * other, 0))

    change = new.value - old.value
    return Estimate(
        change,
        change - reach(new.value - new.low, old.high - old.value),
        change + reach(new.high - new.value, old.value - old.low),
    )


def median(counts: Mapping[int, int]) -> tuple[float, Estimate | None]:
    """The median of values given by how often each occurs, and its interval if there are enough."""
    games = sum(counts.values())
    middle = (ranked(counts, (games - 1) // 2) + ranked(counts, games // 2)) / 2
    # How many of the counts that could fall below the true median, from 0 up, are ruled out.
    outside = bisect_left(
        range(games // 2), True, key=lambda below: not is_ruled_out(0.5, below / games, games, RISK)
    )
    if outside < 1:
        return middle, None
    return middle, Estimate(middle, ranked(counts, outside - 1), ranked(counts, games - outside))


def ranked(counts: Mapping[int, int], rank: int) -> int:
    """The value that has so many before it."""
    for value in sorted(counts):
        rank -= counts[value]
        if rank < 0:
            return value
    raise IndexError("there are not so many values")
