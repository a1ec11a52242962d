"""Rule sets side by side: how each one's figures differ from the first's, and that in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from spring_kingdom._util import counted, listed
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.findings import NOT_ENOUGH, Finding, fair_seats
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES, RISK, Figure, gap
from spring_kingdom.lab.reporting.metrics import COMPARED, Compared, correlations, main_metrics
from spring_kingdom.lab.reporting.sample import Sample, finished
from spring_kingdom.lab.reporting.seats import games_needed
from spring_kingdom.lab.reporting.summary import PACE, Summary, summarise
from spring_kingdom.lab.reporting.words import capital, change, percent, sentences

_NOTICEABLE_TURNS = 1
MOST_SPELLED_OUT = 4  # rule sets; the findings on more go by figure
_NOT_ALIKE = "These games cannot tell: they were not played alike."
_LUCK = "Among so many comparisons, that could be luck."
_UNLIKE = (
    "In {} the bots, their version or the way of setup were not those of “{}”, so no "
    "difference can be put down to the rules. Play the rule sets again in one comparison."
)


class Difference(NamedTuple):
    """One figure under the baseline and under another rule set."""

    figure: str
    before: Figure
    after: Figure
    change: Estimate  # with its own 95% interval
    cautious: Estimate  # widened, so that all the intervals of a report hold together
    verdict: Literal["higher", "lower", "same", "unknown", "confounded"]

    @property
    def metric(self) -> Compared:
        return COMPARED[self.figure]

    @property
    def is_shown(self) -> bool:
        return self.verdict in {"higher", "lower"}

    @property
    def effect(self) -> str:
        """The verdict in a few words."""
        effects = {"lower": self.metric.lower, "higher": self.metric.higher}
        effects |= {"same": "about the same", "confounded": "not played alike"}
        return effects.get(self.verdict, "not enough games to tell")


@dataclass(frozen=True)
class Contrast:
    """One rule set against the baseline."""

    baseline: Summary
    summary: Summary
    paired: bool
    differences: list[Difference]
    is_alike: bool  # played by the same bots in the same way, so that only the rules differ

    def judged(self, *verdicts: str) -> list[Difference]:
        return [difference for difference in self.differences if difference.verdict in verdicts]

    def merit(self, difference: Difference) -> int:
        """1 for a change shown to be for the better, -1 for the worse, and otherwise 0."""
        side = {"higher": 1, "lower": -1}.get(difference.verdict, 0)
        if not side or (difference.figure == "settled_share" and self._is_from_length(difference)):
            return 0
        if not difference.figure.startswith("seat_"):
            return side * difference.metric.better
        even = 1 / self.baseline.rules.players
        before, after = difference.before.against(even), difference.after.against(even)
        return (before == -side) - (after == side)  # to swap one bias for another is neither

    def _is_from_length(self, settled: Difference) -> bool:
        """The same ending is a larger share of a shorter game, and length is no merit."""
        before, after = (s.figures["settled_turns"].value for s in (self.baseline, self.summary))
        more_turns = after - before if settled.verdict == "higher" else before - after
        return more_turns < _NOTICEABLE_TURNS


def _is_paired(one: Sample, other: Sample) -> bool:
    """Whether games with the same number had the same seeds."""
    return one.seed is not None and one.seed == other.seed


def differences(
    baseline: tuple[Sample, Mapping[str, Figure]],
    other: tuple[Sample, Mapping[str, Figure]],
    risk: float = RISK,
    only: tuple[str, ...] = ("",),
) -> list[Difference]:
    """The main figures that both have. If nothing differs, any is called different at that risk.

    `only` picks figures by how their names begin.
    """
    (old, before), (new, after) = baseline, other
    players = old.rules.players
    metrics = {n: m for n, m in main_metrics(players).items() if n in before and n in after}
    metrics = {name: metric for name, metric in metrics.items() if name.startswith(only)}
    if players != new.rules.players:  # then these mean different things on the two sides
        metrics = {n: m for n, m in metrics.items() if not n.startswith(("seat_", "comebacks"))}
    elif players == 2:
        metrics.pop(f"seat_{3 - old.first_seat}", None)  # it mirrors the first seat
    together: dict[str, float] = {}
    if _is_paired(old, new):
        together = correlations((finished(old.rows), before), (finished(new.rows), after), metrics)
    names = [*metrics, *({"skill"} & before.keys() & after.keys())]
    found = [
        _difference(name, before[name], after[name], together.get(name, 0), risk / len(names))
        for name in names
    ]
    return found if old.method == new.method else [d._replace(verdict="confounded") for d in found]


def _difference(
    name: str, before: Figure, after: Figure, together: float, risk: float
) -> Difference:
    change, cautious = gap(before, after, together), gap(before, after, together, risk)
    found = Difference(name, before, after, change, cautious, "unknown")
    if min(before.games, after.games) < FEWEST_GAMES:
        return found
    if cautious.low > 0 or cautious.high < 0:
        return found._replace(verdict="higher" if change.value > 0 else "lower")
    if max(-change.low, change.high) < found.metric.margin(before.value):
        return found._replace(verdict="same")
    return found


@dataclass(frozen=True)
class Comparison:
    """The first summary is the baseline, and each other has a contrast."""

    summaries: list[Summary]
    contrasts: list[Contrast]

    @property
    def findings(self) -> list[Finding]:
        """Whether each change helps, and whether each rule set is fair."""
        if len(self.summaries) > MOST_SPELLED_OUT:
            return [_fair_ones(self.summaries), *_what_moves_each(self.contrasts)]
        fair = [
            fair_seats(summary)._replace(question=f"Is “{summary.title}” fair?")
            for summary in self.summaries
        ]
        return [*map(helps, self.contrasts), *fair]


def compare(
    samples: Sequence[Sample], pace: float = PACE, only: tuple[str, ...] = ("",)
) -> Comparison:
    """Each sample against the first. Equal rule sets are called different at a risk of 5%."""
    if len(samples) < 2:
        raise ValueError("a comparison needs two rule sets or more")
    first, *others = summaries = [summarise(each, pace, among=len(samples)) for each in samples]
    risk = RISK / len(others)
    return Comparison(summaries, [_contrast(first, each, risk, only) for each in others])


def _contrast(baseline: Summary, summary: Summary, risk: float, only: tuple[str, ...]) -> Contrast:
    old, new = baseline.sample, summary.sample
    found = differences((old, trusted(baseline)), (new, trusted(summary)), risk, only)
    return Contrast(baseline, summary, _is_paired(old, new), found, old.method == new.method)


def trusted(summary: Summary) -> dict[str, Figure]:
    """The figures that mean what they say, with that of any side match."""
    has_match = summary.sample.skill and summary.matches
    return ({"skill": summary.matches[0].wins} if has_match else {}) | {
        name: figure
        for name, figure in summary.figures.items()
        if not (summary.is_misjudged and name in COMPARED and COMPARED[name].rests_on_evaluation)
        and not (name.startswith("seat_") and summary.keeps_a_seat is not None)
    }


def helps(contrast: Contrast) -> Finding:
    question = f"Is “{contrast.summary.title}” better than “{contrast.baseline.title}”?"
    found = partial(Finding, "change", question)
    if not contrast.is_alike:
        detail = sentences(_unlike([contrast]), *map(moved, contrast.differences))
        return found(_NOT_ALIKE, detail, "unknown")
    shown = contrast.judged("higher", "lower")
    same, unknown = contrast.judged("same"), contrast.judged("unknown")
    first = f"seat_{contrast.baseline.sample.first_seat}"
    detail = sentences(
        *map(moved, shown),
        # The commonest question is about the first seat, so its figure is given even if in doubt.
        *(f"{moved(d)} {_LUCK}" for d in unknown if d.figure == first),
        _first_turn_moved(contrast.baseline, contrast.summary),
        f"There is little or no change in {_names(same)}." if same else None,
        f"More games are needed to judge {_names(unknown)}." if unknown else None,
        None if contrast.differences else "One of the two has no finished game.",
    )
    merits = set(map(contrast.merit, shown)) - {0}
    # After a yes or a no, a change that is neither good nor bad would read as a reason for it.
    reasons = [d for d in shown if contrast.merit(d)] or shown
    effects = listed((d.effect for d in reasons), "and") if reasons else ""
    if merits == {1}:
        return found(f"Yes: it gives {effects}.", detail, "good")
    if merits == {-1}:
        return found(f"No: it gives {effects}.", detail, "bad")
    if merits:
        return found(f"In part: it gives {effects}.", detail, "mixed")
    if shown:
        return found(f"It is different: {effects}.", detail, "plain")
    if same and not unknown:
        return found("No, it plays much the same.", detail, "plain")
    return found(NOT_ENOUGH, detail, "unknown")


def _first_turn_moved(old: Summary, new: Summary) -> str | None:
    """A seat's own change does not say whether starting is still an advantage."""
    seats, before, after = (
        (old.sample.first_seat, new.sample.first_seat),
        old.first_share,
        new.first_share,
    )
    if seats[0] == seats[1] or not (before and after):
        return None
    return (
        f"The first turn passes from seat {seats[0]}, which took {percent(before)} of the wins, "
        f"to seat {seats[1]}, which takes {percent(after)}."
    )


def _unlike(contrasts: list[Contrast]) -> str | None:
    """A warning about any rule sets that were not played as the baseline was."""
    names = [f"“{each.summary.title}”" for each in contrasts if not each.is_alike]
    return _UNLIKE.format(_some(names), contrasts[0].baseline.title) if names else None


def _some(names: list[str]) -> str:
    return listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"], "and")


def moved(difference: Difference) -> str:
    is_share = difference.before.is_share
    before, after = (
        format(side.value, ".1%" if is_share else ".1f")
        for side in (difference.before, difference.after)
    )
    return (
        f"{capital(difference.metric.name)} goes from {before} to {after}, "
        f"a change of {change(difference.change, is_share)}."
    )


def _names(found: list[Difference]) -> str:
    return listed((difference.metric.name for difference in found), "and")


def by_figure(contrasts: Iterable[Contrast]) -> dict[str, list[tuple[Contrast, Difference]]]:
    """Each figure's differences, with the contrast that each is from."""
    grouped = defaultdict(list)
    for contrast in contrasts:
        for difference in contrast.differences:
            grouped[difference.figure].append((contrast, difference))
    return grouped


def _what_moves_each(contrasts: list[Contrast]) -> Iterator[Finding]:
    if warning := _unlike(contrasts):
        yield Finding("change", "What do the rules do?", _NOT_ALIKE, warning, "unknown")
    yield from map(_what_moves, by_figure(each for each in contrasts if each.is_alike).values())


def _what_moves(found: list[tuple[Contrast, Difference]]) -> Finding:
    shown = [pair for pair in found if pair[1].is_shown]
    contrast, largest = max(shown or found, key=lambda pair: abs(pair[1].change.value))
    name, baseline = contrast.summary.title, contrast.baseline.title
    answer = partial(Finding, "change", f"What affects {largest.metric.name}?")
    if shown:
        detail = f"{moved(largest)} In all, {len(shown)} of {len(found)} differ from “{baseline}”."
        return answer(f"Most of all “{name}”, with {largest.effect}.", detail, "plain")
    size = change(largest.change, largest.before.is_share)
    detail = f"The largest change from “{baseline}” is {size}, with “{name}”."
    if all(d.verdict == "same" for _, d in found):
        return answer("None of these, to speak of.", detail, "plain")
    return answer(NOT_ENOUGH, f"{detail} {_LUCK}", "unknown")


def _fair_ones(summaries: list[Summary]) -> Finding:
    def having(*verdicts: str) -> list[str]:
        return [f"“{s.title}”" for s in summaries if s.fairness.verdict in verdicts]

    question, even, uneven = "Which are fair?", having("even"), having("edge", "unfair")
    needed = max(games_needed(s.rules.players, s.risk) for s in summaries)
    unknown = len(summaries) - len(even) - len(uneven)
    detail = sentences(
        f"The seats are even in {_some(even)}." if even else None,
        f"They are uneven in {_some(uneven)}." if uneven else None,
        f"For {counted(unknown, 'rule set')} these games cannot tell." if unknown else None,
        f"Finding a gap of 5 points takes about {needed:,} wins under each."
        if unknown == len(summaries)
        else None,
    )
    if not even and not uneven:
        return Finding("fair", question, NOT_ENOUGH, detail, "unknown")
    answer = f"Of {len(summaries)}, {len(even)} proved even and {len(uneven)} uneven."
    return Finding("fair", question, answer, detail, "mixed" if uneven else "good")
