"""Differences between rule sets, as answers."""

from spring_kingdom._util import listed
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.differences import Contrast, Difference
from spring_kingdom.lab.reporting.fairness import games_needed
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import NOT_ENOUGH, Finding, sentences

_NOT_ALIKE = "These games cannot tell: they were not played alike."
_LUCK = "Among so many comparisons, that could be luck."
_UNLIKE = (
    "In {} the bots, their version or the way of setup were not those of “{}”, so no "
    "difference can be put down to the rules. Play the rule sets again in one comparison."
)
_FIGURES = {  # what it is, and what it is when lower and higher
    "draws": ("the share of draws", "fewer draws", "more draws"),
    "turns": ("the mean length in turns", "shorter games", "longer games"),
    "lead_changes": ("the number of lead changes", "fewer lead changes", "more lead changes"),
    "comebacks": ("the share of comebacks", "fewer comebacks", "more comebacks"),
    "settled_share": (
        "the share of settled turns",
        "a smaller share of settled turns",
        "a larger share of settled turns",
    ),
    **{
        f"seat_{n}": (f"seat {n}’s share of wins", f"a weaker seat {n}", f"a stronger seat {n}")
        for n in range(1, 5)
    },
}


def figure_name(figure: str) -> str:
    """A compared figure in words."""
    return _FIGURES[figure][0]


def effect(difference: Difference) -> str:
    """A difference's verdict in a few words."""
    _, lower, higher = _FIGURES[difference.figure]
    effects = {"lower": lower, "higher": higher, "same": "about the same"}
    effects["confounded"] = "not played alike"
    return effects.get(difference.verdict, "not enough games to tell")


def helps(contrast: Contrast) -> Finding:
    """Does the change help?"""
    question = f"Is “{contrast.summary.title}” better than “{contrast.baseline.title}”?"
    if not contrast.is_alike:
        detail = sentences(unlike([contrast]), *map(_moved, contrast.differences))
        return Finding("change", question, _NOT_ALIKE, detail, "unknown")
    shown, same, unknown = (
        contrast.judged(*verdicts) for verdicts in (("higher", "lower"), ("same",), ("unknown",))
    )
    detail = sentences(
        *map(_moved, shown),
        # The commonest question is about the first seat, so its figure is given even if in doubt.
        *(f"{_moved(d)} {_LUCK}" for d in unknown if d.figure == "seat_1"),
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


def unlike(contrasts: list[Contrast]) -> str | None:
    """A warning about any rule sets that were not played as the baseline was."""
    names = [f"“{each.summary.title}”" for each in contrasts if not each.is_alike]
    return _UNLIKE.format(_some(names), contrasts[0].baseline.title) if names else None


def _some(names: list[str]) -> str:
    return listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"], "and")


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


def by_figure(contrasts: list[Contrast]) -> list[Finding]:
    grouped: dict[str, list[tuple[str, Difference]]] = {}
    for contrast in contrasts:
        for difference in contrast.differences if contrast.is_alike else ():
            grouped.setdefault(difference.figure, []).append((contrast.summary.title, difference))
    baseline = contrasts[0].baseline.title
    answers = [_what_moves(figure, found, baseline) for figure, found in grouped.items()]
    if warning := unlike(contrasts):
        answers.insert(
            0, Finding("change", "What do the rules do?", _NOT_ALIKE, warning, "unknown")
        )
    return answers


def _what_moves(figure: str, found: list[tuple[str, Difference]], baseline: str) -> Finding:
    question = f"What affects {figure_name(figure)}?"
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
    return Finding("change", question, NOT_ENOUGH, f"{detail} {_LUCK}", "unknown")


def fair_ones(summaries: list[Summary]) -> Finding:
    def having(*verdicts: str) -> list[str]:
        return [f"“{s.title}”" for s in summaries if s.fairness.verdict in verdicts]

    question, even, uneven = "Which are fair?", having("even"), having("edge", "unfair")
    needed = max(games_needed(s.rules.players, s.risk) for s in summaries)
    unknown = len(summaries) - len(even) - len(uneven)
    detail = sentences(
        f"The seats are even in {_some(even)}." if even else None,
        f"They are uneven in {_some(uneven)}." if uneven else None,
        f"For {words.many(unknown, 'rule set')} these games cannot tell." if unknown else None,
        f"Finding a gap of 5 points takes about {needed:,} wins under each."
        if unknown == len(summaries)
        else None,
    )
    if not even and not uneven:
        return Finding("fair", question, NOT_ENOUGH, detail, "unknown")
    answer = f"Of {len(summaries)}, {len(even)} proved even and {len(uneven)} uneven."
    return Finding("fair", question, answer, detail, "mixed" if uneven else "good")
