"""What was played, and by whom: the notes under a page's answers, and its table of options."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from spring_kingdom._art import board_svg, tile_svg
from spring_kingdom._game import Game, board_of
from spring_kingdom._rules import Rules, box_of, caption_of, cards_of, idle_options
from spring_kingdom._util import counted, listed
from spring_kingdom.bots import QUICK
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.pages.layout import Chart, Download, Section, Table
from spring_kingdom.lab.reporting.summary import Summary

_RANGES = "In brackets are 95% intervals: the range in which the true figure very likely lies."
_UNTRIED = "The bots were not trained on your own tiles or uneven decks, and may misjudge them."
_CHANGED_HANDS = (
    "In each a bot stood in for a person, or took over after a resignation, so they are kept "
    "apart from people’s own games."
)


def player_names(summaries: Sequence[Summary]) -> str:
    players = list(dict.fromkeys(words.printable(p) for s in summaries for p in s.players))
    if len(players) > 6:
        players[5:] = [f"{len(players) - 5} others"]
    return listed(players, "and") if players else ""


def notes_on(summaries: Sequence[Summary], *more: str) -> list[str]:
    """Who played, any warnings, `more`, and how to read the figures."""
    is_own = (s.rules.tiles or len(set(cards_of(s.rules).values())) > 1 for s in summaries)
    untried = [_UNTRIED] if any(is_own) else []
    idle = words.idle_notes([summary.rules for summary in summaries])
    return [_played_by(summaries), *idle, *untried, *more, _RANGES]


def _played_by(summaries: Sequence[Summary]) -> str:
    """A warning that bots are not people, or who the people were."""
    sample, who = summaries[0].sample, player_names(summaries)
    if sample.recorded:
        return words.sentences(
            f"These games were read from records{who and f', whose players are {who}'}.",
            _CHANGED_HANDS if sample.changed_hands else None,
        )
    setup = "They played the setup too"
    if any(summary.from_positions or summary.rules.island for summary in summaries):
        setup = "They did not play the setup"
    elif not sample.plays_setup:
        setup = "Boards came from Quick setup, which evens the seats and so can hide an advantage"
    elif sample.random_tiles:
        tiles = "tile was" if sample.random_tiles == 1 else f"{sample.random_tiles} tiles were"
        setup += f", but for variety each seat’s first {tiles} laid at random"
    if any(QUICK in summary.players for summary in summaries):
        setup += f". The lab’s page calls {QUICK} “Quick”"
    return f"The players are bots{who and f' ({who})'}, and people may play otherwise. {setup}."


def left_out(summary: Summary) -> list[str]:
    """The games that the figures leave out, or that are not whole."""
    notes = []
    kinds = {"unfinished": "unfinished game", "forfeit": "forfeited game"}
    if omitted := [
        counted(summary.endings[r], n) for r, n in kinds.items() if r in summary.endings
    ]:
        notes.append(f"The figures leave out {listed(omitted, 'and')}.")
    if given_up := summary.finished - summary.draws - sum(summary.wins):
        notes.append(f"A resignation left {counted(given_up, 'game')} with no winner and no draw.")
    if summary.from_positions:
        notes.append(
            f"{counted(summary.from_positions, 'game')} began from a drawn position, so seats and "
            "lengths speak of those positions and not of whole games."
        )
    return notes


def rules_section(summaries: Sequence[Summary], heading: str = "The rules played") -> Section:
    """Every option, and the rules as files."""
    options = [each.rules.options() for each in summaries]
    idle = [idle_options(each.rules) for each in summaries]
    named = dict.fromkeys(name for own in options for name in own)
    changed = {name for each in summaries for name in words.unusual(each.rules)}
    if all(each.rules.grid == Rules().grid for each in summaries):
        changed.discard("grid")  # own tiles always state it
    rows = [
        [
            f"{words.label(name)} (changed)" if name in changed else words.label(name),
            *(
                words.value_of(each.rules, name) + " (idle)" * (name in own)
                for each, own in zip(summaries, idle, strict=True)
            ),
            words.sentences(getattr(Rules, name).help, *_whys(name, idle)),
        ]
        for name in sorted(named, key=lambda name: name not in changed)
    ]
    titles = [each.title for each in summaries] if summaries[1:] else ["Value"]
    files = [
        Download(
            f"Download “{title}”" if summaries[1:] else "Download the rules file",
            f"rules-{number}.toml" if summaries[1:] else "rules.toml",
            each.rules.to_toml(),
        )
        for number, (title, each) in enumerate(zip(titles, summaries, strict=True), start=1)
    ]
    table = Table("Options", "", ["Option", *titles, "What it is"], rows)
    pictures = [
        _pictured(rules, words.capital(caption))
        for caption, rules in {caption_of(each.rules): each.rules for each in summaries}.items()
        if caption
    ]
    return Section("options", heading, [*pictures, table, *files])


def _whys(name: str, idle: Sequence[Mapping[str, str]]) -> list[str]:
    return [f"Idle: {why}" for why in dict.fromkeys(own[name] for own in idle if name in own)]


def _pictured(rules: Rules, title: str) -> Chart:
    if rules.island:
        board = board_svg(board_of(Game(rules, seed=0).view(None)), title=title, emblems=False)
        return Chart(title, "Every game begins so.", Markup(board), title)
    kinds = box_of(rules).kinds
    counts = [
        f"{counted(k.number, 'tile') if k.number else 'unlimited tiles'} of {len(k.cells)} spaces"
        for k in kinds
    ]
    drawn = "".join(
        tile_svg(rules.grid, kind.cells, count) for kind, count in zip(kinds, counts, strict=True)
    )
    caption = f"{words.capital(listed(counts, 'and'))}."
    return Chart(title, caption, Markup(f'<div class="tiles">{drawn}</div>'), title)
