"""Every figure is one total over another. Polars adds them up without holding the games."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import polars as pl
from scipy.special import ndtri, stdtrit

from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.sequences import errors_wide, is_ruled_out, share_interval

RISK = 0.05  # of an interval that ever misses, or of a false alarm, however a run grows
FEWEST_GAMES = 30  # for any verdict
_FEWEST_BOARDS = 10  # fewer show no usable spread; then the figures are about those boards only


class Ratio(NamedTuple):
    """What each game adds to the two totals."""

    above: pl.Expr
    below: pl.Expr
    is_share: bool


def part(above: pl.Expr, below: pl.Expr, is_share: bool = True) -> Ratio:
    """A part of a whole, such as the attacks on the coast among all attacks."""
    whole = below.cast(pl.Float64).fill_null(0)
    return Ratio(above.cast(pl.Float64).fill_null(0) * (whole > 0), whole, is_share)


def mean(value: pl.Expr) -> Ratio:
    """The mean of a count, over the games that have it."""
    return part(value, value.is_not_null(), is_share=False)


def rate(happened: pl.Expr) -> Ratio:
    """How often something is true, among the games for which it is known."""
    return part(happened, happened.is_not_null())


@dataclass(frozen=True, slots=True)
class Tally:
    """A figure, with all that it takes to give an interval at any level."""

    value: float
    error: float  # the standard error
    total: float  # the lower of the two totals
    games: int  # that added to it
    worth: float  # in independent observations
    is_share: bool

    def interval(self, risk: float = RISK) -> Estimate:
        """An interval that stays valid when the run is stopped or extended."""
        if self.is_share:
            return share_interval(self.value, self.worth, risk)
        reach = errors_wide(self.worth, risk) * self.error
        # Games that all agree show no spread, but a rare exception may have been missed.
        reach = reach or share_interval(0, self.worth, risk).high
        return Estimate(self.value, max(self.value - reach, 0.0), self.value + reach)

    def against(self, mark: float, risk: float = RISK) -> int:
        """1 if it is shown to be above the mark, -1 if below, and otherwise 0."""
        if self.games < FEWEST_GAMES:
            return 0
        _, low, high = self.interval(risk)
        return (low > mark) - (high < mark)

    def rest(self) -> "Tally":
        """The other part of a share."""
        return replace(self, value=1 - self.value)

    def is_near(self, mark: float, margin: float) -> bool:
        """Whether it is shown to be within a margin of the mark."""
        return self.against(mark - margin) > 0 > self.against(mark + margin)


def counted_rate(hits: int, games: int) -> Tally:
    """How often something happened in independent games."""
    value = hits / games
    return Tally(value, math.sqrt(value * (1 - value) / games), games, games, games, True)


def tally(games: pl.LazyFrame, ratios: Mapping[str, Ratio]) -> dict[str, Tally]:
    """The figures that these games say anything about."""
    units = games.select(
        "start_board",
        *(ratio.above.alias(f"a {name}") for name, ratio in ratios.items()),
        *(ratio.below.alias(f"b {name}") for name, ratio in ratios.items()),
        *((ratio.below > 0).alias(f"n {name}") for name, ratio in ratios.items()),
    )
    if _boards_repeat(games):  # games on one board tend to end alike, so they count as one
        units = units.group_by("start_board").sum()
    sums = []
    for name in ratios:
        a, b, n = (pl.col(f"{letter} {name}") for letter in "abn")
        terms = a, b, a * a, a * b, b * b, n, b > 0
        sums += [term.sum().alias(f"{index} {name}") for index, term in enumerate(terms)]
    totals = units.select(sums).collect(engine="streaming").row(0, named=True)
    found = {
        name: _from_sums(ratio.is_share, *(totals[f"{index} {name}"] for index in range(7)))
        for name, ratio in ratios.items()
    }
    return {name: figure for name, figure in found.items() if figure}


def _boards_repeat(games: pl.LazyFrame) -> bool:
    board = pl.col("start_board").drop_nulls()
    boards, played = games.select(boards=board.hash().n_unique(), n=board.len()).collect().row(0)
    return bool(_FEWEST_BOARDS <= boards < 0.9 * played)


def _from_sums(
    is_share: bool, a: float, b: float, aa: float, ab: float, bb: float, games: int, units: int
) -> Tally | None:
    if units < (1 if is_share else 2):
        return None
    if is_share and bb == b == units:
        return counted_rate(round(a), units)
    value = a / b
    squares = aa - 2 * value * ab + value**2 * bb
    variance = squares / b**2 * units / (units - 1) if units > 1 and squares > 1e-12 * aa else 0.0
    worth = float(units)
    if is_share and variance:
        # Korn and Graubard's allowance for a spread that was judged from few games.
        caution = float(ndtri(1 - RISK / 2) / stdtrit(units - 1, 1 - RISK / 2)) ** 2
        worth = min(value * (1 - value) / variance, b) * caution
    return Tally(value, math.sqrt(variance), b, games, worth, is_share)


def correlations(
    one: tuple[pl.LazyFrame, Mapping[str, Tally]],
    other: tuple[pl.LazyFrame, Mapping[str, Tally]],
    ratios: Mapping[str, Ratio],
) -> dict[str, float]:
    """How far two runs' figures err together, through the games that have the same number."""
    names = [name for name in ratios if one[1][name].error and other[1][name].error]
    if not names:
        return {}

    def errors(games: pl.LazyFrame, figures: Mapping[str, Tally]) -> pl.LazyFrame:
        def of(name: str) -> pl.Expr:
            ratio, figure = ratios[name], figures[name]
            scale = math.sqrt(figure.games / (figure.games - 1)) / (figure.total * figure.error)
            return (ratio.above - figure.value * ratio.below) * scale

        return games.select("game", *(of(name).alias(name) for name in names))

    pairs = errors(*one).join(errors(*other), on="game", suffix=" other")
    products = pairs.select((pl.col(name) * pl.col(f"{name} other")).sum() for name in names)
    return {name: max(-1, min(r, 1)) for name, r in products.collect().row(0, named=True).items()}


def gap(before: Tally, after: Tally, correlation: float, risk: float = RISK) -> Estimate:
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
