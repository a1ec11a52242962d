"""What one more of a swept option does, over the whole grid.

A slope pools every cell, so it shows a trend that no two neighbours could.
"""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from spring_kingdom._util import listed
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.comparison import trusted
from spring_kingdom.lab.reporting.findings import NOT_ENOUGH, Finding
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES, RISK, Figure
from spring_kingdom.lab.reporting.metrics import COMPARED
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import capital, change, label, sentences, varied


class Trend(NamedTuple):
    option: str
    figure: str
    is_share: bool
    slope: Estimate  # for each 1 of the option, or from off to on
    cautious: Estimate  # widened, so that all the trends of a sweep hold together

    @property
    def side(self) -> int:
        return (self.cautious.low > 0) - (self.cautious.high < 0)


def trends(cells: Sequence[Summary]) -> list[Trend]:
    """By least squares, for each option that is a number or a switch."""
    if len({(cell.sample.method, cell.rules.players) for cell in cells}) > 1:
        return []
    figures = [trusted(cell) for cell in cells]
    names = [n for n in COMPARED if all(n in f and f[n].games >= FEWEST_GAMES for f in figures)]
    if cells[0].rules.players == 2 and "seat_2" in names:
        names.remove("seat_2")  # it mirrors the first
    swept = varied([cell.rules for cell in cells])
    options = [name for name in swept if isinstance(getattr(cells[0].rules, name), int)]
    found = []
    for option in options:
        values = [getattr(cell.rules, option) for cell in cells]
        offsets = [value - fmean(values) for value in values]
        weights = [offset / sum(o * o for o in offsets) for offset in offsets]
        for name in names:
            own, risk = [each[name] for each in figures], RISK / (len(options) * len(names))
            slopes = _slope(weights, own, RISK), _slope(weights, own, risk)
            found.append(Trend(option, name, own[0].is_share, *slopes))
    return found


def _slope(weights: Sequence[float], figures: Sequence[Figure], risk: float) -> Estimate:
    """The cells count as independent, which errs on the safe side, since they share seeds."""
    pairs = [(weight, each.interval(risk)) for weight, each in zip(weights, figures, strict=True)]
    value = sum(weight * each.value for weight, each in pairs)
    reach = math.hypot(*(w * max(e.high - e.value, e.value - e.low) for w, e in pairs))
    return Estimate(value, value - reach, value + reach)


def trend_findings(cells: Sequence[Summary], found: Sequence[Trend]) -> Iterator[Finding]:
    for option in dict.fromkeys(trend.option for trend in found):
        own = [trend for trend in found if trend.option == option]
        is_switch = isinstance(getattr(cells[0].rules, option), bool)
        step = "Turning it on" if is_switch else "Each one more"
        question, shown = (
            f"What is the trend of {label(option).lower()}?",
            [t for t in own if t.side],
        )
        slopes = (
            f"{capital(COMPARED[t.figure].name)}: {change(t.slope, t.is_share)}."
            for t in shown or own[:3]
        )
        detail = sentences(f"{step} makes these changes, on average over the grid.", *slopes)
        effects = [
            COMPARED[t.figure].higher if t.side > 0 else COMPARED[t.figure].lower for t in shown
        ]
        answer = f"{step} gives {listed(effects, 'and')}." if shown else NOT_ENOUGH
        yield Finding("change", question, answer, detail, "plain" if shown else "unknown")
