"""The report on rule sets side by side, whose sections a sweep and a search use too."""

import math
import re
from collections.abc import Iterator, Sequence

from spring_kingdom._art import SEATS
from spring_kingdom.lab.reporting import charts, words
from spring_kingdom.lab.reporting.charts import Bar
from spring_kingdom.lab.reporting.comparison import MOST_SPELLED_OUT, Comparison
from spring_kingdom.lab.reporting.differences import Contrast, Difference, margin
from spring_kingdom.lab.reporting.figures import rules_in_play
from spring_kingdom.lab.reporting.findings.changes import effect, figure_name
from spring_kingdom.lab.reporting.findings.outcomes import seats
from spring_kingdom.lab.reporting.findings.play import misjudges
from spring_kingdom.lab.reporting.pages import about, examples
from spring_kingdom.lab.reporting.pages.layout import (
    Example,
    Figure,
    Page,
    Part,
    Section,
    Table,
    bar_figure,
    spelled,
)
from spring_kingdom.lab.reporting.pages.questions import rate_bar, seat_figure
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.theme import COLOURS
from spring_kingdom.lab.reporting.words import amount, many, percent

_KEY = (
    "In each chart the dot is the change, and the thick line its 95% interval. The thin line is "
    "wider, to allow for how many questions are asked at once: a change counts only if that line "
    "misses 0. Within the yellow band a change is small."
)
_MEANINGS = {
    "turns": "A few long games put the mean above the median.",
    "lead_changes": "The lead changes when another seat gets 20 points of chance ahead.",
    "comebacks": "A comeback is a win from below half of an equal chance.",
    "settled_share": "A turn is settled if the winner’s chance stays at 90% or more from then on.",
}
_MOST_EXAMPLES = 8  # as many rule sets as the lab's page compares
_MISJUDGED = "Tension is not compared where the bots’ judgement did not foretell who won."


def comparison_page(comparison: Comparison) -> Page:
    """Each rule set against the first."""
    samples = comparison.samples
    options = words.varied([sample.rules for sample in samples])
    title = "Rule sets compared"
    if len(options) == 1 and options != ["tiles"]:
        values = dict.fromkeys(words.value_of(sample.rules, options[0]) for sample in samples)
        title = f"{words.label(options[0])}: {words.printable(' or '.join(values), 40)}?"
    part = Part("What we found", notes(comparison), comparison.findings, sections(comparison))
    cover = examples.cover(samples[0], comparison.summaries[0])
    return Page("Comparison", title, tagline(comparison.summaries), [part], cover)


def tagline(summaries: Sequence[Summary]) -> str:
    """What was played."""
    kinds = {words.headline(summary.rules) for summary in summaries}
    games = many(sum(summary.games for summary in summaries), "game")
    played = f"{games} under {many(len(summaries), 'rule set')}"
    if who := about.names(summaries):
        played += f", played by {who}"
    return f"{kinds.pop()}. {played}" if len(kinds) == 1 else played


def notes(comparison: Comparison) -> list[str]:
    """How the rule sets were played."""
    shared = all(contrast.paired for contrast in comparison.contrasts)
    return [
        about.played_by(comparison.samples[0], comparison.summaries),
        *about.untried(comparison.samples),
        *(["The rule sets were played on the same seeds, game for game."] if shared else []),
        *(f"In “{s.title}”: {note}" for s in comparison.summaries for note in about.left_out(s)),
        *([_MISJUDGED] if any(map(misjudges, comparison.summaries)) else []),
        about.RANGES,
    ]


def sections(comparison: Comparison) -> list[Section]:
    """The evidence for a comparison's findings."""
    samples, summaries = comparison.samples, comparison.summaries
    changes = list(_changes(comparison.contrasts))
    found = [
        Section("change", f"Changes from “{summaries[0].title}”", changes, notes=[_KEY]),
        Section("fair", "The seats", list(_seats(summaries))),
        Section("sides", "Side by side", [*_endings(summaries), *_tables(summaries)]),
        Section("games", "Games to look at", _examples(comparison)),
    ]
    if len(samples) <= MOST_SPELLED_OUT:
        found.append(about.rules_section(samples))
    else:
        found.append(about.rules_section(samples[:1], f"The rules of “{summaries[0].title}”"))
    return [section for section in found if any(section.blocks)]


def _examples(comparison: Comparison) -> list[Example | None]:
    """A typical game of each rule set; of many, the baseline and those with most changes."""
    shown = [math.inf, *(len(each.judged("higher", "lower")) for each in comparison.contrasts)]
    played = (n for n, summary in enumerate(comparison.summaries) if summary.finished)
    places = sorted(played, key=lambda place: -shown[place])[:_MOST_EXAMPLES]
    pairs = ((comparison.samples[place], comparison.summaries[place]) for place in sorted(places))
    return [examples.typical(sample, s, f"Typical of “{s.title}”") for sample, s in pairs]


def _changes(contrasts: Sequence[Contrast]) -> Iterator[Figure]:
    by_figure: dict[str, list[tuple[Contrast, Difference]]] = {}
    for contrast in contrasts:
        for difference in contrast.differences:
            by_figure.setdefault(difference.figure, []).append((contrast, difference))
    for name, found in by_figure.items():
        rows, (contrast, first) = [_change(*pair) for pair in found], found[0]
        written = percent if first.before.is_share else amount
        caption = f"“{contrast.baseline.title}” has {written(first.before)}"
        if len(found) == 1:
            caption += f", and “{contrast.summary.title}” {written(first.after)}: {effect(first)}"
        caption += ". The change is in points" if first.before.is_share else ""
        axis = "+%" if first.before.is_share else "+~f"
        chart = charts.changes(rows, axis, margin(name, first.before))
        caption = words.sentences(f"{caption}.", _MEANINGS.get(name))
        yield Figure(words.capital(figure_name(name)), caption, chart, spelled(rows))


def _change(contrast: Contrast, difference: Difference) -> Bar:
    shown = "deep-sea" if difference.verdict in {"higher", "lower"} else "unsure"
    colour = {1: "accent", -1: "danger"}.get(contrast.merit(difference), shown)
    text = words.change(difference.change, difference.before.is_share)
    name, text = contrast.summary.title, re.sub(" points?", "", text)  # the caption has the unit
    return Bar(name, difference.change, text, COLOURS[colour], cautious=difference.cautious)


def _seats(summaries: Sequence[Summary]) -> Iterator[Figure | None]:
    if len(summaries) <= MOST_SPELLED_OUT:
        yield from (seat_figure(summary, f"Wins in “{summary.title}”") for summary in summaries)
        return
    for seat in range(1, max(summary.rules.players for summary in summaries) + 1):
        rows = [
            rate_bar(summary.title, share, 1 / summary.rules.players, SEATS[seat].colour)
            for summary in summaries
            if (share := summary.figures.get(f"seat_{seat}"))
        ]
        yield bar_figure(f"Seat {seat}’s share of the wins", "▲ is an equal share.", rows)


def _endings(summaries: Sequence[Summary]) -> Iterator[Figure | None]:
    rows = [
        Bar(summary.title, length, amount(length), COLOURS["sea"])
        for summary in summaries
        if (length := summary.median_interval)
    ]
    yield bar_figure("Median length in turns", "A turn is one player’s.", rows, axis="~f")
    rows = [rate_bar(s.title, s.figures["draws"], 0.05, "cliff") for s in summaries if s.finished]
    yield bar_figure("Draws", "▲ is one game in twenty.", rows)


def _tables(summaries: Sequence[Summary]) -> Iterator[Table]:
    def cell(summary: Summary, name: str) -> str:
        found = summary.figures.get(name)
        return (percent if found.is_share else amount)(found) if found else "–"

    varied = words.varied([summary.rules for summary in summaries])
    options = [option for option in varied if option != "tiles"]
    head = ["Rule set", *map(words.label, options), "Games", "Is it fair?", "Draws", "Minutes"]
    rows = [
        [
            summary.title,
            *(words.value_of(summary.rules, option) for option in options),
            f"{summary.games:,}",
            seats(summary).answer,
            cell(summary, "draws"),
            "–" if summary.median_minutes is None else f"{summary.median_minutes:.0f}",
        ]
        for summary in summaries
    ]
    pace = f"Minutes are the median, at {summaries[0].pace:g} seconds a turn, without setup."
    yield Table("Each rule set", pace, head, rows)
    uses = {"attacks": "attack"}
    for summary in summaries:
        uses |= rules_in_play(summary.rules)
    rows = [[summary.title, *(cell(summary, use) for use in uses)] for summary in summaries]
    head = ["Rule set", *map(words.capital, uses.values())]
    yield Table("How many times a game each rule is used", "", head, rows)
