"""Rule sets side by side: each against the first, and what that comes to in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from spring_kingdom._lab.reporting import words
from spring_kingdom._lab.reporting.differences import TENSION, Difference, differences, is_paired
from spring_kingdom._lab.reporting.findings.outcomes import seats
from spring_kingdom._lab.reporting.findings.play import misjudges
from spring_kingdom._lab.reporting.sample import Sample
from spring_kingdom._lab.reporting.summary import FORMAT, PACE, Summary, estimate_json, summarise
from spring_kingdom._lab.reporting.tallies import RISK, Tally
from spring_kingdom._lab.reporting.words import NOT_ENOUGH, Finding, sentences
from spring_kingdom._text import listed

MOST_SPELLED_OUT = 4  # rule sets; the findings on more go by figure

_FIGURES = {  # what it is, and what it is when lower and higher
    "draws": ("the share of draws", "fewer draws", "more draws"),
    "turns": ("the mean length in turns", "shorter games", "longer games"),
    "lead_changes": ("lead changes a game", "fewer lead changes", "more lead changes"),
    "comebacks": ("the share of comebacks", "fewer comebacks", "more comebacks"),
    "settled_share": ("play after it is settled", "brisker endings", "more drawn-out endings"),
    **{
        f"seat_{n}": (f"seat {n}’s share of wins", f"a weaker seat {n}", f"a stronger seat {n}")
        for n in range(1, 5)
    },
}
_BETTER_WHEN = {"draws": -1, "lead_changes": 1, "comebacks": 1, "settled_share": -1}


@dataclass(frozen=True)
class Contrast:
    """One rule set against the baseline."""

    baseline: Summary
    summary: Summary
    paired: bool
    differences: list[Difference]

    def judged(self, *verdicts: str) -> list[Difference]:
        """The differences with one of these verdicts."""
        return [difference for difference in self.differences if difference.verdict in verdicts]

    def merit(self, difference: Difference) -> int:
        """1 for a change shown to be for the better, -1 for the worse, and otherwise 0."""
        side = {"higher": 1, "lower": -1}.get(difference.verdict, 0)
        if not difference.figure.startswith("seat_"):
            return side * _BETTER_WHEN.get(difference.figure, 0)
        if not side:
            return 0
        even = 1 / self.baseline.rules.players
        before, after = difference.before.against(even), difference.after.against(even)
        return (before == -side) - (after == side)  # to swap one bias for another is neither


@dataclass(frozen=True)
class Comparison:
    """The first summary is the baseline's, and each other has a contrast."""

    summaries: list[Summary]
    contrasts: list[Contrast]

    @property
    def findings(self) -> list[Finding]:
        """Whether each change helps, and whether each rule set is fair."""
        if len(self.summaries) > MOST_SPELLED_OUT:
            return [*_by_figure(self.contrasts), _fair_ones(self.summaries)]
        fair = [
            seats(summary)._replace(question=f"Is “{summary.title}” fair?")
            for summary in self.summaries
        ]
        return [*map(helps, self.contrasts), *fair]

    def to_json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "format": FORMAT,
            "baseline": self.summaries[0].name,
            "summaries": [summary.to_json() for summary in self.summaries],
            "differences": [
                {"name": contrast.summary.name, "paired": contrast.paired, "figure": d.figure}
                | (estimate_json(d.change) or {})
                | {"cautious": estimate_json(d.cautious), "verdict": d.verdict}
                for contrast in self.contrasts
                for d in contrast.differences
            ],
            "findings": [finding._asdict() for finding in self.findings],
        }


def compare(samples: Sequence[Sample], pace: float = PACE) -> Comparison:
    """Each sample against the first. Equal rule sets are called different in 5% of comparisons."""
    if len(samples) < 2:
        raise ValueError("a comparison needs two rule sets or more")
    summaries = [summarise(sample, pace, among=len(samples)) for sample in samples]
    first, *others = ((s, _trusted(summary)) for s, summary in zip(samples, summaries, strict=True))
    contrasts = [
        Contrast(
            summaries[0],
            summary,
            is_paired(first[0], other[0]),
            differences(first, other, RISK / len(others)),
        )
        for other, summary in zip(others, summaries[1:], strict=True)
    ]
    return Comparison(summaries, contrasts)


def _trusted(summary: Summary) -> dict[str, Tally]:
    return {
        name: figure
        for name, figure in summary.figures.items()
        if not (name in TENSION and misjudges(summary))
        and not (name.startswith("seat_") and summary.keeps_a_seat is not None)
    }


def figure_name(figure: str) -> str:
    """A compared figure in words."""
    return _FIGURES[figure][0]


def effect(difference: Difference) -> str:
    """A difference's verdict in a few words."""
    _, lower, higher = _FIGURES[difference.figure]
    effects = {"lower": lower, "higher": higher, "same": "about the same"}
    return effects.get(difference.verdict, "not enough games to tell")


def helps(contrast: Contrast) -> Finding:
    """Does the change help?"""
    question = f"Is “{contrast.summary.title}” better than “{contrast.baseline.title}”?"
    shown, same, unknown = (
        contrast.judged(*verdicts) for verdicts in (("higher", "lower"), ("same",), ("unknown",))
    )
    detail = sentences(
        *map(_moved, shown),
        f"There is little or no change in {_names(same)}." if same else None,
        f"More games are needed to judge {_names(unknown)}." if unknown else None,
        None if contrast.differences else "One of the two has no finished game.",
    )
    merits = set(map(contrast.merit, shown)) - {0}
    effects = listed(map(effect, shown), "and") if shown else ""
    if merits == {1}:
        return Finding("change", question, f"Yes: it gives {effects}.", detail, "good")
    if merits == {-1}:
        return Finding("change", question, f"No: it gives {effects}.", detail, "bad")
    if merits:
        return Finding("change", question, f"In part: it gives {effects}.", detail, "mixed")
    if shown:
        return Finding("change", question, f"It is different: {effects}.", detail, "plain")
    if same and not unknown:
        return Finding("change", question, "No, it plays much the same.", detail, "plain")
    return Finding("change", question, NOT_ENOUGH, detail, "unknown")


def _moved(difference: Difference) -> str:
    is_share = difference.before.is_share
    before, after = (
        format(side.value, ".1%" if is_share else ".1f")
        for side in (difference.before, difference.after)
    )
    return (
        f"{words.capital(figure_name(difference.figure))} goes from {before} to {after}, "
        f"a change of {words.change(difference.change, is_share)}."
    )


def _names(found: list[Difference]) -> str:
    return listed((figure_name(difference.figure) for difference in found), "and")


def _by_figure(contrasts: list[Contrast]) -> list[Finding]:
    by_figure: dict[str, list[tuple[str, Difference]]] = {}
    for contrast in contrasts:
        for difference in contrast.differences:
            by_figure.setdefault(difference.figure, []).append((contrast.summary.title, difference))
    baseline = contrasts[0].baseline.title
    return [_what_moves(figure, found, baseline) for figure, found in by_figure.items()]


def _what_moves(figure: str, found: list[tuple[str, Difference]], baseline: str) -> Finding:
    question = f"What changes {figure_name(figure)}?"
    shown = [(name, d) for name, d in found if d.verdict in {"higher", "lower"}]
    name, largest = max(shown or found, key=lambda pair: abs(pair[1].change.value))
    if shown:
        detail = f"{_moved(largest)} In all, {len(shown)} of {len(found)} differ from “{baseline}”."
        answer = f"Most of all “{name}”, with {effect(largest)}."
        return Finding("change", question, answer, detail, "plain")
    size = words.change(largest.change, largest.before.is_share)
    detail = f"The largest change from “{baseline}” is {size}, with “{name}”."
    if all(d.verdict == "same" for _, d in found):
        return Finding("change", question, "None of these, to speak of.", detail, "plain")
    return Finding("change", question, NOT_ENOUGH, f"{detail} That could be luck.", "unknown")


def _fair_ones(summaries: list[Summary]) -> Finding:
    def having(*verdicts: str) -> list[str]:
        return [f"“{s.title}”" for s in summaries if s.fairness.verdict in verdicts]

    def some(names: list[str]) -> str:
        return listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"], "and")

    question, even, uneven = "Which are fair?", having("even"), having("edge", "unfair")
    unknown = len(summaries) - len(even) - len(uneven)
    detail = sentences(
        f"The seats are even in {some(even)}." if even else None,
        f"They are uneven in {some(uneven)}." if uneven else None,
        f"For {words.many(unknown, 'rule set')} these games cannot tell." if unknown else None,
    )
    if not even and not uneven:
        return Finding("fair", question, NOT_ENOUGH, detail, "unknown")
    answer = f"Of {len(summaries)}, {len(even)} proved even and {len(uneven)} uneven."
    return Finding("fair", question, answer, detail, "mixed" if uneven else "good")
