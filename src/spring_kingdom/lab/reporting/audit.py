"""Which rules earn their place: a comparison with the game that lacks each, ranked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from spring_kingdom._util import counted, listed
from spring_kingdom.lab.changes import changes_from
from spring_kingdom.lab.reporting.comparison import Comparison, Contrast, Difference, compare, moved
from spring_kingdom.lab.reporting.findings import Finding
from spring_kingdom.lab.reporting.intervals import FEWEST_GAMES
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.words import label, sentences

# What a rule may change, by the beginning of its figures' names.
ASPECTS = {
    "seat": "fairness",
    "turns": "length",
    "draws": "draws",
    "lead_changes": "lead changes",
    "skill": "the reward for skill",
}
TOO_FEW = "Too few games to tell."
_UNITS = {"turns": "turns", "lead_changes": "a game"}


class Audited(NamedTuple):
    """What leaving one rule out does."""

    option: str
    contrast: Contrast

    @property
    def name(self) -> str:
        return label(self.option).lower()

    @property
    def effects(self) -> dict[str, Difference]:
        """For each aspect that could be measured. Of the seats, it is the one that moves most."""
        ranked = sorted(self.contrast.differences, key=lambda d: (d.is_shown, _reach(d)))
        found = {a: d for d in ranked for start, a in ASPECTS.items() if d.figure.startswith(start)}
        return {aspect: found[aspect] for aspect in ASPECTS.values() if aspect in found}

    @property
    def verdict(self) -> Literal["matters", "no effect", "too few games"]:
        if self.contrast.judged("higher", "lower"):
            return "matters"
        is_open = self.contrast.judged("unknown") or not self.contrast.differences
        return "too few games" if is_open else "no effect"

    @property
    def size(self) -> tuple[float, float]:
        """Its largest effect, in changes that count as small: that which is sure, and that seen."""
        sizes = [
            (max(d.cautious.low, -d.cautious.high, 0) * d.is_shown, abs(d.change.value), d)
            for d in self.contrast.differences
        ]
        small = [d.metric.margin(d.before.value) or 1 for _, _, d in sizes]
        return (
            max((sure / s for (sure, _, _), s in zip(sizes, small, strict=True)), default=0),
            max((seen / s for (_, seen, _), s in zip(sizes, small, strict=True)), default=0),
        )


@dataclass(frozen=True)
class Audit:
    comparison: Comparison
    rules: list[Audited]  # the one that changes most is first

    @property
    def findings(self) -> list[Finding]:
        return [_overall(self.rules), *map(_finding, self.rules)]


def audit(samples: Sequence[Sample], pace: float) -> Audit:
    """The first sample is of the whole rule set, and each other lacks one rule."""
    compared = compare(samples, pace, tuple(ASPECTS))
    rules = [
        Audited(next(iter(changes_from(each.baseline.rules, each.summary.rules))), each)
        for each in compared.contrasts
    ]
    return Audit(compared, sorted(rules, key=lambda rule: rule.size, reverse=True))


def bound(difference: Difference) -> str | None:
    """The largest effect that the games leave possible, if there are enough to say."""
    if min(difference.before.games, difference.after.games) < FEWEST_GAMES:
        return None
    if difference.before.is_share:
        return counted(int(100 * _reach(difference)) + 1, "point")
    return f"{_reach(difference) + 0.05:.1f} {_UNITS[difference.figure]}"


def _reach(difference: Difference) -> float:
    return max(-difference.change.low, difference.change.high)


def _overall(rules: list[Audited]) -> Finding:
    def having(verdict: str) -> list[str]:
        return [rule.name for rule in rules if rule.verdict == verdict]

    matter, idle, unknown = having("matters"), having("no effect"), having("too few games")
    detail = sentences(
        f"Most first, these matter: {listed(matter, 'and')}." if matter else None,
        f"These have no effect to speak of: {listed(idle, 'and')}." if idle else None,
        f"For {counted(len(unknown), 'rule')} there are too few games to tell."
        if unknown
        else None,
    )
    answer = f"{len(matter)} of {len(rules)} are shown to change the game."
    answer = answer if matter or idle else TOO_FEW
    return Finding("audit", "Which rules earn their place?", answer, detail, "plain")


def _finding(rule: Audited) -> Finding:
    question, effects = f"Does the rule “{rule.name}” matter?", rule.effects
    shown = [d for d in effects.values() if d.is_shown]
    bounds = [f"{bound(d)} in {a}" for a, d in effects.items() if not d.is_shown and bound(d)]
    detail = sentences(
        f"This is the game with {rule.contrast.summary.title}.",
        *map(moved, shown),
        f"No {'other ' * bool(shown)}effect is larger than {listed(bounds)}." if bounds else None,
    )
    if shown:
        answer = f"Yes: without it the game has {listed((d.effect for d in shown), 'and')}."
        return Finding("audit", question, answer, detail, "good")
    if rule.verdict == "no effect":
        return Finding("audit", question, "No: the game is much the same.", detail, "mixed")
    return Finding("audit", question, TOO_FEW, detail, "unknown")
