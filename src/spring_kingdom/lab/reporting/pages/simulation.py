"""The report on one rule set, or on each of those in a folder of records."""

from collections.abc import Sequence

from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.findings import findings
from spring_kingdom.lab.reporting.pages import about, examples, questions
from spring_kingdom.lab.reporting.pages.layout import Page, Part, Section, Table
from spring_kingdom.lab.reporting.sample import Sample, kind_of
from spring_kingdom.lab.reporting.summary import Summary, summarise
from spring_kingdom.lab.reporting.words import many

_MOST_PARTS = 6  # further rule sets get a line in a table
_MOST_SKIPPED = 50
_TOPICS = {
    "fair": ("Is it fair?", questions.fair),
    "end": ("Does it end?", questions.end),
    "skill": ("Does skill pay?", questions.skill),
    "tense": ("Is it tense?", questions.tense),
    "rules": ("Does each rule matter?", questions.rules),
    "fighting": ("Where is the fighting?", questions.fighting),
}


def simulation_page(
    samples: Sequence[Sample], skipped: Sequence[tuple[str, str]], pace: float, name: str
) -> Page:
    """The samples are never pooled: each gets a part of its own."""
    if not samples:
        raise ValueError("a report needs at least one rule set's games")
    summaries = [summarise(sample, pace) for sample in samples]
    first, games = samples[0], many(sum(summary.games for summary in summaries), "game")
    tagline = f"{games} between bots: {about.names(summaries) or 'none finished'}"
    if first.recorded:
        unfinished = sum(summary.endings.get("unfinished", 0) for summary in summaries)
        games = many(sum(summary.games for summary in summaries) - unfinished, "game")
        tagline = (
            f"{games}{f' and {unfinished:,} unfinished' * bool(unfinished)}, from their records"
        )
    if samples[1:]:
        title = many(len(samples), kind_of(samples)).replace("groups", "groups of games")
        titles = [summary.title for summary in summaries]
    else:
        title, titles = words.headline(first.rules), ["What we found"]
        if changed := words.changes(first.rules):
            tagline = f"With {changed}. {tagline}"
        if name:
            title, tagline = words.printable(name), f"{title}. {tagline}"
    parts = [
        _part(*named, len(skipped) if named[0] is first else 0)
        for named in list(zip(samples, summaries, titles, strict=True))[:_MOST_PARTS]
    ]
    appendix = [*_contents(summaries, kind_of(samples)), *_skipped(skipped)]
    cover = examples.cover(first, summaries[0])
    return Page("Playtest report", title, tagline, parts, cover, appendix)


def _part(sample: Sample, summary: Summary, title: str, skipped: int) -> Part:
    found = findings(summary)
    sections = [
        Section(topic, name, list(blocks(sample, summary)), [f for f in found if f.topic == topic])
        for topic, (name, blocks) in _TOPICS.items()
    ]
    sections = [section for section in sections if any(section.blocks)]
    if games := list(filter(None, examples.notable(sample, summary))):
        sections.append(Section("games", "Games to look at", games))
    notes = [about.played_by(sample, [summary]), *about.untried([sample]), *about.left_out(summary)]
    if skipped:
        notes.append(f"{many(skipped, 'file')} could not be read; see the end of this page.")
    return Part(title, [*notes, about.RANGES], found, [*sections, about.rules_section([sample])])


def _contents(summaries: list[Summary], kind: str) -> list[Section]:
    if len(summaries) == 1:
        return []
    head = [words.capital(kind), "Finished games", "Wins by seat", "Draws", "Median turns"]
    rows = [
        [
            s.title,
            f"{s.finished:,}",
            " : ".join(map(str, s.wins)),
            f"{s.draws:,}",
            "–" if s.median_turns is None else f"{s.median_turns:g}",
        ]
        for s in summaries
    ]
    caption = (
        "Games are never added together if their rules differ, if different bots played them "
        "alone, or if a bot stood in for a person in some."
    )
    if summaries[_MOST_PARTS:]:
        caption += f" The first {_MOST_PARTS} are reported above."
    return [Section("rule-sets", f"All the {kind}s", [Table("Counts", caption, head, rows)])]


def _skipped(skipped: Sequence[tuple[str, str]]) -> list[Section]:
    if not skipped:
        return []
    rest = len(skipped) - _MOST_SKIPPED
    caption = f"And {rest:,} more." if rest > 0 else ""
    table = Table("Not read as records", caption, ["File", "Why"], skipped[:_MOST_SKIPPED])
    return [Section("skipped", "Files left out", [table])]
