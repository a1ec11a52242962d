"""What a designer wants of a rule set, and how near one comes."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from spring_kingdom._util import listed
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.findings import MOST_DRAWS, MOST_EARLY, NOT_ENOUGH, Finding
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES, RISK
from spring_kingdom.lab.reporting.metrics import EARLY_ROUNDS, MARGIN
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import amount, percent

_NO_EVIDENCE = 20.0  # the miss of an aim that no game bears on
_POINTS = 0.05  # missing by so much in a share weighs as much as
_LENGTH = 0.2  # missing by this part of a length
_DROPPING_RISK = 0.5  # of a confidence sequence, which then reaches about two standard errors


class _Aim(NamedTuple):
    wish: str
    estimates: list[Estimate]  # all of them have to be from `low` to `high`
    low: float
    high: float
    unit: float  # of a miss
    detail: str
    has_verdict: bool
    flaws: tuple[str, ...]  # to look up remedies by, if it is missed

    def miss(self, *, at_best: bool = False) -> float:
        spans = ((e.low, e.high) if at_best else (e.value, e.value) for e in self.estimates)
        misses = (
            max(self.low - most if self.low > 0 else -self.high, least - self.high)
            for least, most in spans
        )
        return max((miss / self.unit for miss in misses), default=_NO_EVIDENCE)


@dataclass(frozen=True)
class Aims:
    """Each may be None, for no such aim."""

    seats: float | None = MARGIN  # the furthest that a seat may be from an equal share of the wins
    draws: float | None = MOST_DRAWS  # the largest share of draws
    minutes: tuple[float, float] | None = (0, 45)  # the range of the median
    turns: tuple[float, float] | None = None
    early: float | None = None  # the largest share of games that are over within four rounds

    @staticmethod
    def stated(aims: Mapping[str, Any] | None) -> "Aims":
        """Only these, or with none the usual ones."""
        nothing = {field.name: None for field in fields(Aims)}
        if unknown := (aims or {}).keys() - nothing.keys():
            raise ValueError(f"the aims are {listed(nothing, 'and')}, not {min(unknown)}")
        return Aims(**nothing | dict(aims)) if aims else Aims()

    def described(self) -> dict[str, Any]:
        """As JSON holds them."""
        return {n: list(aim) if isinstance(aim, tuple) else aim for n, aim in vars(self).items()}

    def __post_init__(self) -> None:
        if all(aim is None for aim in vars(self).values()):
            raise ValueError("give at least one aim: seats, draws, early, minutes or turns")
        for name, share in (("seats", self.seats), ("draws", self.draws), ("early", self.early)):
            if share is not None and not 0 < share <= 1:
                raise ValueError(f"the aim for {name} must be above 0% and at most 100%")
        for name, span in (("minutes", self.minutes), ("turns", self.turns)):
            if span is not None and not (0 <= span[0] <= span[1] and 0 < span[1] < 1e6):
                raise ValueError(f"the aim for {name} must be a range like 20 to 45")

    def miss(self, summary: Summary, *, at_best: bool = False) -> float:
        """The sum of the misses; or, if every aim is met, less than 0 by the narrowest margin."""
        misses = [aim.miss(at_best=at_best) for aim in self._applied(summary, _DROPPING_RISK)]
        return sum(miss for miss in misses if miss > 0) or max(misses)

    def judge(self, summary: Summary) -> list[Finding]:
        """An aim is met, or missed, only if the whole interval says so."""
        return [_judged(aim) for aim in self._applied(summary)]

    def flaws(self, summary: Summary) -> list[str]:
        """Those of the aims that look missed, the worst first."""
        missed = (aim for aim in self._applied(summary) if aim.miss() > 0)
        return [flaw for aim in sorted(missed, key=_Aim.miss, reverse=True) for flaw in aim.flaws]

    def wishes(self, summary: Summary) -> list[str]:
        return [aim.wish for aim in self._applied(summary)]

    def _applied(self, summary: Summary, risk: float = RISK) -> list[_Aim]:
        aims, enough = [], summary.finished >= FEWEST_GAMES
        if (gap := self.seats) is not None:
            even = 1 / summary.rules.players
            shares = [share.interval(risk) for share in summary.seats]
            wish = f"seats within {gap * 100:g} points of even"
            detail = " ".join(f"Seat {n} takes {percent(s)}." for n, s in enumerate(shares, 1))
            flaws = "first turn", "setup"
            fit = sum(summary.wins) >= FEWEST_GAMES and summary.keeps_a_seat is None
            aims.append(_Aim(wish, shares, even - gap, even + gap, _POINTS, detail, fit, flaws))
        if self.draws is not None:
            rates = [drawn.interval(risk)] if (drawn := summary.figures.get("draws")) else []
            detail = "".join(f"{percent(rate)} of games are drawn." for rate in rates)
            wish = f"under {self.draws * 100:g}% draws"
            aims.append(_Aim(wish, rates, 0, self.draws, _POINTS, detail, enough, ("draws",)))
        if self.early is not None:
            rates = [ends.interval(risk)] if (ends := summary.figures.get("early_ends")) else []
            detail = "".join(f"{percent(rate)} of games are." for rate in rates)
            wish = f"under {self.early * 100:g}% of games over within {EARLY_ROUNDS} rounds"
            aims.append(_Aim(wish, rates, 0, self.early, _POINTS, detail, enough, ("haste",)))
        for unit, span, scale in (
            ("minutes", self.minutes, summary.minutes(1)),
            ("turns", self.turns, 1),
        ):
            if span is not None:
                aims.append(_length(summary, unit, span, scale, enough))
        return aims


FLAWLESS = Aims(early=MOST_EARLY)  # where a report's verdicts draw their lines


def _length(summary: Summary, unit: str, span: tuple[float, float], by: float, fit: bool) -> _Aim:
    (low, high), middle = span, summary.median_turns
    turns = summary.median_interval or (None if middle is None else Estimate(*[middle] * 3))
    lengths = [Estimate(*(x * by for x in turns))] if turns else []
    wish = f"a median of {f'{low:g} to' if low else 'at most'} {high:g} {unit}"
    detail = "".join(
        f"Half the games are over within {amount(length, unit)}." for length in lengths
    )
    flaw = "haste" if lengths and lengths[0].value < low else "dragging"
    return _Aim(wish, lengths, low, high, _LENGTH * high, detail, fit, (flaw,))


def _judged(aim: _Aim) -> Finding:
    question, detail = f"Does it have {aim.wish}?", aim.detail or "No game bears on it."
    if aim.has_verdict and all(aim.low <= e.low and e.high <= aim.high for e in aim.estimates):
        return Finding("aims", question, "Yes, this aim is met.", detail, "good")
    if aim.has_verdict and any(e.high < aim.low or e.low > aim.high for e in aim.estimates):
        return Finding("aims", question, "No, this aim is missed.", detail, "bad")
    return Finding("aims", question, NOT_ENOUGH, detail, "unknown")
