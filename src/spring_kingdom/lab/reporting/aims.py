"""What a designer wants of a rule set, and how near one comes."""

from dataclasses import dataclass
from typing import NamedTuple

from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.findings import NOT_ENOUGH, Finding
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import amount, percent

_NO_EVIDENCE = 20.0  # the miss of an aim that no game bears on
_POINTS = 0.05  # missing by so much in a share weighs as much as
_LENGTH = 0.2  # missing by this part of a length


class _Aim(NamedTuple):
    wish: str
    estimates: list[Estimate]  # all of them have to be from `low` to `high`
    low: float
    high: float
    unit: float  # of a miss
    detail: str
    has_verdict: bool

    def miss(self) -> float:
        misses = (
            max(self.low - value if self.low > 0 else -self.high, value - self.high)
            for value, _, _ in self.estimates
        )
        return max((miss / self.unit for miss in misses), default=_NO_EVIDENCE)


@dataclass(frozen=True)
class Aims:
    """Each may be None, for no such aim."""

    seats: float | None = 0.05  # the furthest that a seat may be from an equal share of the wins
    draws: float | None = 0.05  # the largest share of draws
    minutes: tuple[float, float] | None = (0, 45)  # the range of the median
    turns: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        if all(aim is None for aim in vars(self).values()):
            raise ValueError("give at least one aim: seats, draws, minutes or turns")
        for name, share in (("seats", self.seats), ("draws", self.draws)):
            if share is not None and not 0 < share <= 1:
                raise ValueError(f"the aim for {name} must be above 0% and at most 100%")
        for name, span in (("minutes", self.minutes), ("turns", self.turns)):
            if span is not None and not (0 <= span[0] <= span[1] and 0 < span[1] < 1e6):
                raise ValueError(f"the aim for {name} must be a range like 20 to 45")

    def miss(self, summary: Summary) -> float:
        """The sum of the misses; or, if every aim is met, less than 0 by the narrowest margin."""
        misses = [aim.miss() for aim in self._applied(summary)]
        return sum(miss for miss in misses if miss > 0) or max(misses)

    def judge(self, summary: Summary) -> list[Finding]:
        """An aim is met, or missed, only if the whole interval says so."""
        return [_judged(aim) for aim in self._applied(summary)]

    def wishes(self, summary: Summary) -> list[str]:
        return [aim.wish for aim in self._applied(summary)]

    def _applied(self, summary: Summary) -> list[_Aim]:
        aims, enough = [], summary.finished >= FEWEST_GAMES
        if (gap := self.seats) is not None:
            even = 1 / summary.rules.players
            shares = [share.interval() for share in summary.seats]
            wish = f"seats within {gap * 100:g} points of even"
            detail = " ".join(f"Seat {n} takes {percent(s)}." for n, s in enumerate(shares, 1))
            fit = sum(summary.wins) >= FEWEST_GAMES and summary.keeps_a_seat is None
            aims.append(_Aim(wish, shares, even - gap, even + gap, _POINTS, detail, fit))
        if self.draws is not None:
            rates = [drawn.interval()] if (drawn := summary.figures.get("draws")) else []
            detail = "".join(f"{percent(rate)} of games are drawn." for rate in rates)
            wish = f"under {self.draws * 100:g}% draws"
            aims.append(_Aim(wish, rates, 0, self.draws, _POINTS, detail, enough))
        for unit, span, scale in (
            ("minutes", self.minutes, summary.minutes(1)),
            ("turns", self.turns, 1),
        ):
            if span is not None:
                aims.append(_length(summary, unit, span, scale, enough))
        return aims


def _length(summary: Summary, unit: str, span: tuple[float, float], by: float, fit: bool) -> _Aim:
    (low, high), middle = span, summary.median_turns
    turns = summary.median_interval or (None if middle is None else Estimate(*[middle] * 3))
    lengths = [Estimate(*(x * by for x in turns))] if turns else []
    wish = f"a median of {f'{low:g} to' if low else 'at most'} {high:g} {unit}"
    detail = "".join(
        f"Half the games are over within {amount(length, unit)}." for length in lengths
    )
    return _Aim(wish, lengths, low, high, _LENGTH * high, detail, fit)


def _judged(aim: _Aim) -> Finding:
    question, detail = f"Does it have {aim.wish}?", aim.detail or "No game bears on it."
    if aim.has_verdict and all(aim.low <= e.low and e.high <= aim.high for e in aim.estimates):
        return Finding("aims", question, "Yes, this aim is met.", detail, "good")
    if aim.has_verdict and any(e.high < aim.low or e.low > aim.high for e in aim.estimates):
        return Finding("aims", question, "No, this aim is missed.", detail, "bad")
    return Finding("aims", question, NOT_ENOUGH, detail, "unknown")
