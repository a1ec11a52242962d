"""What was played, and by whom."""

from collections.abc import Sequence

from markupsafe import Markup

from spring_kingdom._art import tile_svg
from spring_kingdom._rules import Rules, box_of, cards_of
from spring_kingdom._util import listed
from spring_kingdom.bots import QUICK
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.pages.layout import Download, Figure, Section, Table
from spring_kingdom.lab.reporting.sample import Sample
from spring_kingdom.lab.reporting.summary import Summary
from spring_kingdom.lab.reporting.words import many

RANGES = "In brackets are 95% intervals: the range in which the true figure very likely lies."
_CHANGED_HANDS = (
    "In each a bot stood in for a person, or took over after a resignation, so they are kept "
    "apart from people’s own games."
)


def names(summaries: Sequence[Summary]) -> str:
    """The players, or the most frequent of them."""
    players = list(dict.fromkeys(words.printable(p) for s in summaries for p in s.players))
    if len(players) > 6:
        players[5:] = [f"{len(players) - 5} others"]
    return listed(players, "and") if players else ""


def played_by(sample: Sample, summaries: Sequence[Summary]) -> str:
    """A warning that bots are not people, or who the people were."""
    who = names(summaries)
    if sample.recorded:
        return words.sentences(
            f"These games were read from records{who and f', whose players are {who}'}.",
            _CHANGED_HANDS if sample.changed_hands else None,
        )
    setup = "They played the setup too"
    if any(summary.from_positions for summary in summaries):
        setup = "They did not play the setup"
    elif not sample.plays_setup:
        setup = "Boards came from Quick setup, which evens the seats and so can hide an advantage"
    elif sample.random_tiles:
        tiles = "tile was" if sample.random_tiles == 1 else f"{sample.random_tiles} tiles were"
        setup += f", but for variety each seat’s first {tiles} laid by lot"
    if any(QUICK in summary.players for summary in summaries):
        setup += f". The lab’s page calls {QUICK} “Quick”"
    return f"The players are bots{who and f' ({who})'}, and people may play otherwise. {setup}."


def untried(samples: Sequence[Sample]) -> list[str]:
    """A warning about components that the bots were not trained on."""
    is_own = (s.rules.tiles or len(set(cards_of(s.rules).values())) > 1 for s in samples)
    warning = "The bots were not trained on your own tiles or uneven decks, and may misjudge them."
    return [warning] if any(is_own) else []


def left_out(summary: Summary) -> list[str]:
    """The games that the figures leave out, or that are not whole."""
    notes = []
    kinds = {"unfinished": "unfinished game", "forfeit": "forfeited game"}
    if omitted := [many(summary.endings[r], n) for r, n in kinds.items() if r in summary.endings]:
        notes.append(f"The figures leave out {listed(omitted, 'and')}.")
    if given_up := summary.finished - summary.draws - sum(summary.wins):
        notes.append(f"A resignation left {many(given_up, 'game')} with no winner and no draw.")
    if summary.from_positions:
        notes.append(
            f"{many(summary.from_positions, 'game')} began from a drawn position, so seats and "
            "lengths speak of those positions and not of whole games."
        )
    return notes


def rules_section(samples: Sequence[Sample], heading: str = "The rules played") -> Section:
    """Every option, and the rules as files."""
    options = [sample.rules.options() for sample in samples]
    named = dict.fromkeys(name for own in options for name in own)
    changed = {name for sample in samples for name in words.unusual(sample.rules)}
    if all(sample.rules.grid == Rules().grid for sample in samples):
        changed.discard("grid")  # own tiles always state it
    rows = [
        [
            f"{words.label(name)} (changed)" if name in changed else words.label(name),
            *(words.value_of(sample.rules, name) for sample in samples),
            getattr(Rules, name).help,
        ]
        for name in sorted(named, key=lambda name: name not in changed)
    ]
    titles = [words.titled(sample.name) for sample in samples] if samples[1:] else ["Value"]
    files = [
        Download(
            f"Download “{title}”" if samples[1:] else "Download the rules file",
            f"rules-{number}.toml" if samples[1:] else "rules.toml",
            sample.rules.to_toml(),
        )
        for number, (title, sample) in enumerate(zip(titles, samples, strict=True), start=1)
    ]
    table = Table("Options", "", ["Option", *titles, "What it is"], rows)
    pictures = [
        _tiles(sample.rules, f"The tiles of “{title}”" if samples[1:] else "The tiles")
        for title, sample in zip(titles, samples, strict=True)
        if sample.rules.tiles
    ]
    return Section("options", heading, [*pictures, table, *files])


def _tiles(rules: Rules, title: str) -> Figure:
    kinds = box_of(rules).kinds
    counts = [
        f"{many(k.number, 'tile') if k.number else 'unlimited tiles'} of {len(k.cells)} spaces"
        for k in kinds
    ]
    drawn = "".join(
        tile_svg(rules.grid, kind.cells, count) for kind, count in zip(kinds, counts, strict=True)
    )
    caption = f"{words.capital(listed(counts, 'and'))}."
    return Figure(title, caption, Markup(f'<div class="tiles">{drawn}</div>'), title)
