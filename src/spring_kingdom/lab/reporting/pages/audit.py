"""The report on which rules earn their place."""

from spring_kingdom._util import counted
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.audit import ASPECTS, Audit, bound
from spring_kingdom.lab.reporting.comparison import Difference
from spring_kingdom.lab.reporting.pages import examples
from spring_kingdom.lab.reporting.pages.comparison import changes_section
from spring_kingdom.lab.reporting.pages.layout import Page, Part, Section, Table
from spring_kingdom.lab.reporting.pages.notes import notes_on, player_names, rules_section

_KEY = (
    "Each figure is the change when the rule is left out. “Within” is the largest change that "
    "these games leave possible. Overwhelm cannot be turned off, so it is set as high as it goes."
)


def audit_page(found: Audit, name: str = "") -> Page:
    summaries = found.comparison.summaries
    whole = summaries[0]
    rows = [
        [
            words.capital(rule.name),
            words.capital(rule.verdict),
            *(_cell(rule.effects.get(aspect)) for aspect in ASPECTS.values()),
        ]
        for rule in found.rules
    ]
    head = ["Rule", "Verdict", *map(words.capital, ASPECTS.values())]
    sections = [
        Section("audit", "The rules, ranked", [Table("Without each rule", _KEY, head, rows)]),
        changes_section([rule.contrast for rule in found.rules]),
        rules_section([whole]),
    ]
    about = ", ".join(filter(None, (name, words.headline(whole.rules), words.changes(whole.rules))))
    games = counted(sum(summary.games for summary in summaries), "game")
    tagline = f"{words.printable(about, 200)}. {games}, played by {player_names(summaries)}"
    part = Part("What we found", notes_on([whole]), found.findings, sections)
    return Page("Audit", "Which rules earn their place?", tagline, [part], examples.cover(whole))


def _cell(difference: Difference | None) -> str:
    if difference is None:
        return "not measured"
    if difference.is_shown:
        seat = difference.figure.replace("_", " ") + ": " if "seat" in difference.figure else ""
        return seat + words.change(difference.change, difference.before.is_share)
    return f"within {most}" if (most := bound(difference)) else "too few games"
