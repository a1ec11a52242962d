"""The reports on rule sets side by side: a comparison, and a sweep."""

import math
import re
from collections.abc import Iterator, Sequence

from spring_kingdom._art import SEATS
from spring_kingdom._util import counted, listed
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.comparison import (
    MOST_SPELLED_OUT,
    Comparison,
    Contrast,
    Difference,
    by_figure,
)
from spring_kingdom.lab.reporting.findings import Finding, fair_seats
from spring_kingdom.lab.reporting.metrics import rules_in_play
from spring_kingdom.lab.reporting.pages import charts, examples
from spring_kingdom.lab.reporting.pages.charts import Bar
from spring_kingdom.lab.reporting.pages.layout import (
    Chart,
    Example,
    Page,
    Part,
    Section,
    Table,
    bar_chart,
    rate_bar,
    spelled,
)
from spring_kingdom.lab.reporting.pages.notes import left_out, notes_on, player_names, rules_section
from spring_kingdom.lab.reporting.pages.simulation import seat_chart
from spring_kingdom.lab.reporting.pages.theme import COLOURS
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import amount

_KEY = (
    "In each chart the dot is the change, and the thick line its 95% interval. The thin line is "
    "wider, to allow for how many questions are asked at once: a change counts only if that line "
    "misses 0. Within the yellow band a change is small."
)
_MOST_EXAMPLES = 8  # as many rule sets as the lab's page compares
_WIDEST_GRID = 7
_MAPS = {  # of a sweep: each one's title, and the format of its numbers
    "first": ("Share of the wins for the seat that starts", ".0%"),
    "median": ("Median length in turns", "g"),
    "draws": ("Draws", ".1%"),
    "comebacks": ("Comebacks", ".0%"),
}


def comparison_page(comparison: Comparison) -> Page:
    rule_sets = [summary.rules for summary in comparison.summaries]
    options, title = words.varied(rule_sets), "Rule sets compared"
    if len(options) == 1 and options[0] not in words.DRAWN:
        values = dict.fromkeys(words.value_of(rules, options[0]) for rules in rule_sets)
        title = f"{words.label(options[0])}: {words.printable(' or '.join(values), 40)}?"
    return _page("Comparison", title, comparison, evidence(comparison))


def sweep_page(comparison: Comparison, trends: Sequence[Finding] = ()) -> Page:
    """A comparison that begins with its trends, and the whole grid at a glance."""
    options = words.varied([summary.rules for summary in comparison.summaries])
    sections = evidence(comparison)
    if len(options) == 2 and (maps := list(_maps(comparison.summaries, *options))):
        note = "Darker is more. These are bare figures: the charts below show how sure each is."
        sections.insert(0, Section("grid", "The grid at a glance", maps, notes=[note]))
    labels = [words.label(option).lower() for option in options]
    title = words.capital(listed(labels, "and")) if 0 < len(labels) < 4 else "A sweep of options"
    return _page("Sweep", title, comparison, sections, trends)


def _page(
    kind: str,
    title: str,
    comparison: Comparison,
    sections: list[Section],
    first: Sequence[Finding] = (),
) -> Page:
    summaries = comparison.summaries
    games = counted(sum(summary.games for summary in summaries), "game")
    tagline = f"{games} under {counted(len(summaries), 'rule set')}"
    if who := player_names(summaries):
        tagline += f", played by {who}"
    if len(headlines := {words.headline(summary.rules) for summary in summaries}) == 1:
        tagline = f"{headlines.pop()}. {tagline}"
    notes = [f"In “{s.title}”: {note}" for s in summaries for note in left_out(s)]
    if all(contrast.paired for contrast in comparison.contrasts):
        notes.insert(0, "The rule sets were played on the same seeds, game for game.")
    if any(summary.is_misjudged for summary in summaries):
        notes.append("Tension is not compared where the bots’ judgement did not foretell who won.")
    found = [*first, *comparison.findings]
    part = Part("What we found", notes_on(summaries, *notes), found, sections)
    return Page(kind, title, tagline, [part], examples.cover(summaries[0]))


def evidence(comparison: Comparison) -> list[Section]:
    """The sections that back a comparison's findings."""
    summaries = comparison.summaries
    found = [
        changes_section(comparison.contrasts),
        Section("fair", "The seats", list(_seats(summaries))),
        Section("sides", "Side by side", [*_endings(summaries), *_tables(summaries)]),
        Section("games", "Games to look at", _examples(comparison)),
    ]
    if len(summaries) <= MOST_SPELLED_OUT:
        found.append(rules_section(summaries))
    else:
        found.append(rules_section(summaries[:1], f"The rules of “{summaries[0].title}”"))
    return [section for section in found if any(section.blocks)]


def changes_section(contrasts: Sequence[Contrast]) -> Section:
    title = f"Changes from “{contrasts[0].baseline.title}”"
    return Section("change", title, list(_changes(contrasts)), notes=[_KEY])


def _examples(comparison: Comparison) -> list[Example | None]:
    """A typical game of each rule set; of many, the baseline and those with most changes."""
    shown = [math.inf, *(len(each.judged("higher", "lower")) for each in comparison.contrasts)]
    played = (n for n, summary in enumerate(comparison.summaries) if summary.finished)
    places = sorted(played, key=lambda place: -shown[place])[:_MOST_EXAMPLES]
    chosen = (comparison.summaries[place] for place in sorted(places))
    return [examples.typical(each, f"Typical of “{each.title}”") for each in chosen]


def _changes(contrasts: Sequence[Contrast]) -> Iterator[Chart]:
    for found in by_figure(contrasts).values():
        rows, (contrast, first) = [_change(*pair) for pair in found], found[0]
        caption = f"“{contrast.baseline.title}” has {words.figure(first.before)}"
        if len(found) == 1:
            caption += (
                f", and “{contrast.summary.title}” {words.figure(first.after)}: {first.effect}"
            )
        caption += ". The change is in points" if first.before.is_share else ""
        axis = "+%" if first.before.is_share else "+~f"
        chart = charts.changes(rows, axis, first.metric.margin(first.before.value))
        caption = words.sentences(f"{caption}.", first.metric.meaning)
        yield Chart(words.capital(first.metric.name), caption, chart, spelled(rows))


def _change(contrast: Contrast, difference: Difference) -> Bar:
    shown = "deep-sea" if difference.is_shown else "unsure"
    colour = {1: "accent", -1: "danger"}.get(contrast.merit(difference), shown)
    text = words.change(difference.change, difference.before.is_share)
    name, text = contrast.summary.title, re.sub(" points?", "", text)  # the caption has the unit
    return Bar(name, difference.change, text, COLOURS[colour], cautious=difference.cautious)


def _seats(summaries: Sequence[Summary]) -> Iterator[Chart | None]:
    if len(summaries) <= MOST_SPELLED_OUT:
        yield from (seat_chart(summary, f"Wins in “{summary.title}”") for summary in summaries)
        return
    for seat in range(1, max(summary.rules.players for summary in summaries) + 1):
        rows = [
            rate_bar(summary.title, share, 1 / summary.rules.players, SEATS[seat].colour)
            for summary in summaries
            if (share := summary.figures.get(f"seat_{seat}"))
        ]
        yield bar_chart(f"Seat {seat}’s share of the wins", "▲ is an equal share.", rows)


def _endings(summaries: Sequence[Summary]) -> Iterator[Chart | None]:
    rows = [
        Bar(summary.title, length, amount(length), COLOURS["sea"])
        for summary in summaries
        if (length := summary.median_interval)
    ]
    yield bar_chart("Median length in turns", "A turn is one player’s.", rows, axis="~f")
    rows = [rate_bar(s.title, s.figures["draws"], 0.05, "cliff") for s in summaries if s.finished]
    yield bar_chart("Draws", "▲ is one game in twenty.", rows)


def _tables(summaries: Sequence[Summary]) -> Iterator[Table]:
    varied = words.varied([summary.rules for summary in summaries])
    options = [option for option in varied if option not in words.DRAWN]
    head = ["Rule set", *map(words.label, options), "Games", "Is it fair?", "Draws", "Minutes"]
    rows = [
        [
            summary.title,
            *(words.value_of(summary.rules, option) for option in options),
            f"{summary.games:,}",
            fair_seats(summary).answer,
            words.figure(summary.figures.get("draws")),
            words.number(summary.median_minutes, ".0f"),
        ]
        for summary in summaries
    ]
    pace = f"Minutes are the median, at {summaries[0].pace:g} seconds a turn, without setup."
    yield Table("Each rule set", pace, head, rows)
    uses = {"attacks": "attack"}
    for summary in summaries:
        uses |= rules_in_play(summary.rules)
    rows = [[s.title, *(words.figure(s.figures.get(use)) for use in uses)] for s in summaries]
    head = ["Rule set", *map(words.capital, uses.values())]
    yield Table("How many times a game each rule is used", "", head, rows)


def _maps(summaries: Sequence[Summary], *options: str) -> Iterator[Chart]:
    def values(option: str) -> set[object]:
        return {summary.rules.options().get(option) for summary in summaries}

    def place(summary: Summary) -> list[str]:
        return [words.value_of(summary.rules, option) for option in (across, down)]

    across, down = sorted(options, key=lambda option: len(values(option)))
    if len(values(across)) > _WIDEST_GRID:
        return
    for name, (title, spec) in _MAPS.items():
        known = {tuple(place(s)): v for s in summaries if (v := _mapped(s, name)) is not None}
        if cells := [(x, y, value, format(value, spec)) for (x, y), value in known.items()]:
            chart = charts.grid(
                cells, words.label(across), words.label(down), 0.1 if "%" in spec else 10
            )
            said = "; ".join(f"{across} {x}, {down} {y}: {text}" for x, y, _, text in cells)
            yield Chart(title, "", chart, said)


def _mapped(summary: Summary, name: str) -> float | None:
    if name == "median":
        return summary.median_turns
    if name == "first":
        name = f"seat_{summary.sample.first_seat}"
    is_known = name in summary.figures and not (name == "comebacks" and summary.is_misjudged)
    return summary.figures[name].value if is_known else None
