"""How one rule set's figures differ from another's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.fairness import MARGIN
from spring_kingdom.lab.reporting.figures import main_ratios
from spring_kingdom.lab.reporting.sample import Sample, finished
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.tallies import FEWEST_GAMES, RISK, Tally, correlations, gap

TENSION = ("lead_changes", "comebacks", "settled_share")
_NOTICEABLE_TURNS = 1
_BETTER_WHEN = {"draws": -1, "lead_changes": 1, "comebacks": 1, "settled_share": -1}


class Difference(NamedTuple):
    """One figure under the baseline and under another rule set."""

    figure: str
    before: Tally
    after: Tally
    change: Estimate  # with its own 95% interval
    cautious: Estimate  # widened, so that all the intervals of a report hold together
    verdict: Literal["higher", "lower", "same", "unknown", "confounded"]


@dataclass(frozen=True)
class Contrast:
    """One rule set against the baseline."""

    baseline: Summary
    summary: Summary
    paired: bool
    differences: list[Difference]
    is_alike: bool  # played by the same bots in the same way, so that only the rules differ

    def judged(self, *verdicts: str) -> list[Difference]:
        """The differences with one of these verdicts."""
        return [difference for difference in self.differences if difference.verdict in verdicts]

    def merit(self, difference: Difference) -> int:
        """1 for a change shown to be for the better, -1 for the worse, and otherwise 0."""
        side = {"higher": 1, "lower": -1}.get(difference.verdict, 0)
        if difference.figure == "settled_share" and self._is_from_length(difference):
            return 0
        if not difference.figure.startswith("seat_"):
            return side * _BETTER_WHEN.get(difference.figure, 0)
        if not side:
            return 0
        even = 1 / self.baseline.rules.players
        before, after = difference.before.against(even), difference.after.against(even)
        return (before == -side) - (after == side)  # to swap one bias for another is neither

    def _is_from_length(self, settled: Difference) -> bool:
        """The same ending is a larger share of a shorter game, and length is no merit."""
        before, after = (s.figures["settled_turns"].value for s in (self.baseline, self.summary))
        more_turns = after - before if settled.verdict == "higher" else before - after
        return more_turns < _NOTICEABLE_TURNS


def is_paired(one: Sample, other: Sample) -> bool:
    """Whether games with the same number had the same seeds."""
    return one.seed is not None and one.seed == other.seed


def differences(
    baseline: tuple[Sample, Mapping[str, Tally]],
    other: tuple[Sample, Mapping[str, Tally]],
    risk: float = RISK,
) -> list[Difference]:
    """The main figures that both have. If nothing differs, any is called different at that risk."""
    (old, before), (new, after) = baseline, other
    players = old.rules.players
    ratios = {n: ratio for n, ratio in main_ratios(players).items() if n in before and n in after}
    if players != new.rules.players:  # then these mean different things on the two sides
        ratios = {n: r for n, r in ratios.items() if not n.startswith(("seat_", "comebacks"))}
    elif players == 2:
        ratios.pop("seat_2", None)  # it mirrors seat 1
    together: dict[str, float] = {}
    if is_paired(old, new):
        together = correlations((finished(old.rows), before), (finished(new.rows), after), ratios)
    found = [
        _difference(name, before[name], after[name], together.get(name, 0), risk / len(ratios))
        for name in ratios
    ]
    return found if old.manner == new.manner else [d._replace(verdict="confounded") for d in found]


def margin(figure: str, before: Tally) -> float:
    """The largest change that counts as none."""
    return {"turns": 0.1 * before.value, "lead_changes": 0.25}.get(figure, MARGIN)


def _difference(name: str, before: Tally, after: Tally, together: float, risk: float) -> Difference:
    change, cautious = gap(before, after, together), gap(before, after, together, risk)
    found = Difference(name, before, after, change, cautious, "unknown")
    if min(before.games, after.games) < FEWEST_GAMES:
        return found
    if cautious.low > 0 or cautious.high < 0:
        return found._replace(verdict="higher" if change.value > 0 else "lower")
    if max(-change.low, change.high) < margin(name, before):
        return found._replace(verdict="same")
    return found
