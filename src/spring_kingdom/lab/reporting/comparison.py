"""Rule sets side by side: each against the first, and what that comes to in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from spring_kingdom.lab.reporting.differences import TENSION, Contrast, differences, is_paired
from spring_kingdom.lab.reporting.findings.changes import by_figure, fair_ones, helps
from spring_kingdom.lab.reporting.findings.outcomes import seats
from spring_kingdom.lab.reporting.findings.play import misjudges
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.summary import FORMAT, PACE, Summary, estimate_json, summarise
from spring_kingdom.lab.reporting.tallies import RISK, Tally
from spring_kingdom.lab.reporting.words import Finding

MOST_SPELLED_OUT = 4  # rule sets; the findings on more go by figure


@dataclass(frozen=True)
class Comparison:
    """The first sample is the baseline, and each other has a contrast."""

    samples: Sequence[Sample]
    summaries: list[Summary]
    contrasts: list[Contrast]

    @property
    def findings(self) -> list[Finding]:
        """Whether each change helps, and whether each rule set is fair."""
        if len(self.summaries) > MOST_SPELLED_OUT:
            return [fair_ones(self.summaries), *by_figure(self.contrasts)]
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
    """Each sample against the first. Equal rule sets are called different at a risk of 5%."""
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
            first[0].manner == other[0].manner,
        )
        for other, summary in zip(others, summaries[1:], strict=True)
    ]
    return Comparison(samples, summaries, contrasts)


def _trusted(summary: Summary) -> dict[str, Tally]:
    return {
        name: figure
        for name, figure in summary.figures.items()
        if not (name in TENSION and misjudges(summary))
        and not (name.startswith("seat_") and summary.keeps_a_seat is not None)
    }
