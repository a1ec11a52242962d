"""A game as text that a person can read and type. `docs/records.md` has the format."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from spring_kingdom._game import links, move_list, positions
from spring_kingdom._game.drawing import is_like_row
from spring_kingdom._game.island import Island
from spring_kingdom._game.refusals import checked_seat
from spring_kingdom._game.tags import Players, read_count, with_players
from spring_kingdom._game.timeline import Timeline
from spring_kingdom._rules import SETTING, Rules, changes_of, is_like_setting, read_rules, spell
from spring_kingdom._util import (
    QUOTED,
    Line,
    RecordError,
    blaming,
    check_comments,
    counted,
    excerpt,
    fold,
    joined_fault,
    listed,
    names_given,
    quote,
    read_lines,
    read_text,
    said,
    settings_in,
    split_setting,
    unquote,
    without_chat,
    without_title,
)

VERSION = 2
_TITLE = f"Spring Kingdom record {VERSION}"
_ANY_TITLE = re.compile(
    r"spring[\s-]++kingdom\s++record,?\s++(?:version\s++|v)?([0-9]{1,9})[\s*_.:]*+(?=$|\[)",
    re.IGNORECASE,
)
_SAVED_GAMES = re.compile(r'\s*+\{\s*+"format":\s*+"Spring Kingdom games and progress')
_NAME_SETTING = r'([1-4]) = "[^"]*+"'
_COUNT = "moves"  # the tag by which a saved record notices that it has lost some
_TAG = re.compile(r"\w++(?:[ .-]\w++)*+")

# How version 1 said who played: in names, and in a comment.
_TABLE_BOT = re.compile(r"\w+ \((\w+) bot\)")
_LAB_BOT = re.compile(r"random|greedy|easy|medium|hard|master|search:[0-9]+|.+:[^\W\d]\w*+")
_FORFEIT = re.compile(r"# Seat ([1-4]), made with seed=[0-9]+, forfeits: (?:it )?(.*)")

Sections = dict[str, list[Line]]
_UNHEADED = ""
_SECTIONS = ("tags", "rules", "names", "position", "board", "tiles", "moves")
_DRAWINGS = ("board", "tiles")
_HEADING = rf"(?i:\[\s*+({'|'.join(_SECTIONS)})\s*+\])"
_OPENING = r"(?i:\[\s*+(?:tags|board|moves)\s*+\])"

_HEADING_OUTSIDE_QUOTES = re.compile(rf"[=:]\s*+(?:{QUOTED})|{_HEADING}")
_HEADING_WITH_CONTENTS = re.compile(rf"{_HEADING}\s++(?:[#~.*0-9]|deal |tile |A |[\w ]{{1,20}}=)")


def write_record(timeline: Timeline, names: Mapping[int, str], tags: Mapping[str, str]) -> str:
    """The record of a timeline with all its secrets."""
    players = _so_far(Players.from_tags(tags), timeline)
    head = _write_head(timeline, names, tags, timeline.island.rules.to_toml())
    count = f"{_COUNT} = {_length(timeline)}"
    moves = move_list.write_moves(timeline, players)
    return "\n".join([_TITLE, "", "[tags]", count, *head, "[moves]", *moves, ""])


def write_link(timeline: Timeline, names: Mapping[int, str], tags: Mapping[str, str]) -> str:
    """The path of its review, which holds the record without all that can be worked out."""
    changes = changes_of(timeline.island.rules).items()
    head = _write_head(timeline, names, tags, "".join(f"{o} = {spell(v)}\n" for o, v in changes))
    moves = [*map(str, timeline.history()), *move_list.write_concession(timeline)]
    return "review#z=" + links.pack("\n".join([_TITLE, "", "[tags]", *head, "[moves]", *moves]))


def write_present(timeline: Timeline, instead: str, rules: Rules | None = None) -> str:
    """The rules and the position of a timeline with all its secrets, at the start of a turn.

    At any other point, the error says what to do `instead`.
    """
    state, played = timeline.state, len(timeline.trail)
    if timeline.outcome():
        raise ValueError("a position is the start of a turn, and this game is over")
    if not state.turn or (played and timeline.event(played - 1).turn == state.turn):
        now = f"turn {state.turn} has begun" if state.turn else "this game is in setup"
        raise ValueError(f"a position is the start of a turn, and {now}; {instead}")
    island = timeline.island
    if rules:
        state = positions.refitted(state, island.rules, rules)
        island = Island.of_cells(rules, island.cells)
    position = positions.write_position(island, state)
    return "\n".join(["[rules]", island.rules.to_toml(), *position, ""])


def _write_head(
    timeline: Timeline, names: Mapping[int, str], tags: Mapping[str, str], options: str
) -> list[str]:
    """From the tags to the position."""
    rules = timeline.island.rules
    players = _so_far(Players.from_tags(tags), timeline)
    _check_seats(rules, players)
    lines = [_write_tag(*tag) for tag in with_players(tags, players).items()]
    lines += ["", "[rules]", options]
    if names:
        named = (f"{checked_seat(rules, seat)} = {quote(names[seat])}" for seat in sorted(names))
        lines += ["[names]", *named, ""]
    if timeline.is_from_position():
        lines += [*positions.write_position(timeline.island, timeline.start), ""]
    return lines


def _write_tag(key: str, value: str) -> str:
    if fold(key) == _COUNT:
        raise ValueError(f"a record counts its own {_COUNT}, so give that tag another name")
    _check_tag(key)
    return f"{key} = {value if re.fullmatch('[0-9]+', value) else quote(value)}"


def _length(timeline: Timeline) -> int:
    """How many lines of moves there are. A last `2: resign` is one too, or it could go unmissed."""
    return len(timeline.trail) + bool(timeline.concession)


def _so_far(players: Players, timeline: Timeline) -> Players:
    return players.until(len(timeline.trail), timeline.concession and timeline.concession.resigned)


def has_record(text: str) -> bool:
    """Whether a record or a position seems to be written out in it."""
    return bool(re.search(_OPENING, text))


def read_record(
    source: str | bytes, *, is_position: bool = False
) -> tuple[Timeline, dict[int, str], dict[str, str]]:
    """The timeline, the names and the tags of a record, a position on its own, or a link."""
    text = read_text(source, RecordError)
    if _SAVED_GAMES.match(text):
        raise RecordError(
            "this file holds a browser's games and progress. “Load from a file”, on the website's "
            "home page, opens it; each game's menu then gives a record or a link"
        )
    # A record may mention a link, in a comment or in the chat around it.
    if has_record(text) or (linked := links.linked_record(text)) is None:
        return _read(text, is_position)
    try:
        return _read(linked, is_position)
    except RecordError as fault:
        raise RecordError(f"the link's game cannot be played: {fault}") from None


def _read(text: str, is_position: bool) -> tuple[Timeline, dict[int, str], dict[str, str]]:
    version, lines = _below_title(read_lines(text, RecordError))
    sections = _sections(lines if version else without_title(lines, _belongs))
    if not (version or is_position or "board" in sections):
        fault = "the file is empty"
        for first in said(lines)[:1]:
            fault = f"line {first.number}: {excerpt(first.text)} begins no game"
        raise RecordError(
            f"{fault}; a record begins with `{_TITLE}`, and a position needs a [board]"
        )
    if version == VERSION and not any(sections.values()):
        raise RecordError(f"line {lines[-1].number}: the record ends before it has said anything")
    for stray in sections[_UNHEADED] if version and "board" not in sections else ():
        raise RecordError(
            f"line {stray.number}: {excerpt(stray.text)} needs a heading above it, "
            "such as [rules] or [moves]"
        )
    for line in sections.pop(_UNHEADED):  # a lone position may leave out these two headings
        with blaming(line, RecordError):
            is_own = positions.is_own_setting(split_setting(line.text)[0])
        sections.setdefault("position" if is_own else "rules", []).append(line)
    rules = read_rules(sections.get("rules", []), RecordError)
    names = _read_names(rules, sections.get("names", []))
    tags, players, count = _read_tags(rules, sections.get("tags", []))
    if version == 1 and "tags" not in sections:
        players = _players_of_version_1(rules, names, lines)
    is_drawn = is_position or not version or any(map(sections.get, positions.SECTIONS))
    timeline = positions.read_position(rules, sections) if is_drawn else Timeline.new(rules)
    move_list.read_moves(timeline, sections["moves"])
    if count:
        _check_count(timeline, players, *count)
    return timeline, names, with_players(tags, _so_far(players, timeline))


def _below_title(lines: list[Line]) -> tuple[int | None, list[Line]]:
    """The version that the title gives, and what follows it. With no title, all the lines."""
    titles = [(n, title) for n, line in enumerate(lines) if (title := _title_in(line))]
    if not titles:
        return None, lines
    # A comment is the title only as Markdown's heading, for want of another.
    (index, title), *others = [found for found in titles if lines[found[0]].text] or titles[:1]
    for later, again in others:
        if title.string[title.end() :] or any(_belongs(x.text) for x in lines[index + 1 : later]):
            raise RecordError(
                f"line {lines[later].number}: a second record begins; give one at a time"
            )
        index, title = later, again  # the first was a heading, such as an e-mail's subject
    for above in said(lines[:index]):
        if re.match(_HEADING, above.text) or (
            " " in above.text and move_list.is_move(fold(above.text))
        ):
            raise RecordError(
                f"line {above.number}: {excerpt(above.text)} belongs below the record's first line"
            )
    if not 1 <= int(title[1]) <= VERSION:
        raise RecordError(
            f"line {lines[index].number}: this record has version {title[1]}, "
            f"and this release reads versions 1 to {VERSION}"
        )
    rest = lines[index]._replace(text=title.string[title.end() :])
    return int(title[1]), [rest, *lines[index + 1 :]]


def _title_in(line: Line) -> re.Match[str] | None:
    if not line.text:
        return _ANY_TITLE.fullmatch(line.comment.lstrip("# "))
    title = _ANY_TITLE.search(line.text)
    is_value = title and re.search("=|^[0-9] ?:", line.text[: title.start()])
    return None if is_value else title


def _sections(lines: list[Line]) -> Sections:
    """A line for each setting and row, without the chat below them.

    Only `moves` has comments. It has those of all sections, since any may have swallowed moves.
    """
    sections = _split_sections(lines)
    last = list(sections)[-1]
    moves = move_list.without_our_comments(sections.pop("moves", []))
    if last == "moves":
        moves = without_chat(moves, _belongs)
    elif last not in {_UNHEADED, "tags"}:
        sections[last] = without_chat(sections[last], _belongs)
    comments = [
        line._replace(text="") for part in sections.values() for line in part if line.comment
    ]
    # A heading that shares its line shows that lines were joined.
    reflowed, given = any(len(_split(x.text)) > 1 for x in lines if "[" in x.text), set()
    for name, part in sections.items():
        sections[name] = said(part) if name in _DRAWINGS else settings_in(part, reflowed=reflowed)
        given |= names_given(sections[name])
    check_comments(
        comments, f"(?:{SETTING}|{positions.SETTING}|{_NAME_SETTING})", given, RecordError
    )
    sections["moves"] = sorted(comments + moves, key=lambda line: line.number)
    return sections


def _belongs(text: str) -> bool:
    """Whether a line seems to be part of a record or a position, and not a title or chat."""
    tests = move_list.is_like_move, is_like_row, is_like_setting, positions.is_like_setting
    return bool(re.search(_HEADING, text)) or any(test(text) for test in tests)


def _read_tags(
    rules: Rules, lines: list[Line]
) -> tuple[dict[str, str], Players, tuple[Line, int] | None]:
    tags, players, count = {}, Players(), None
    for line in lines:
        with blaming(line, RecordError):
            value = unquote(split_setting(line.text)[1])
            key = " ".join(re.split("[=:]", line.text, maxsplit=1)[0].split())
            _check_tag(key)
            if key in tags or (count and fold(key) == _COUNT):
                raise ValueError(f"{excerpt(key)} is given twice")
            players.read(key, value)
            _check_seats(rules, players)
            if fold(key) == _COUNT:
                count = line, read_count(_COUNT, value)
            else:
                tags[key] = value
    return tags, players, count


def _check_count(timeline: Timeline, players: Players, line: Line, count: int) -> None:
    """More moves than were saved are somebody's playing on. Fewer may be an accident."""
    if _length(timeline) < count:
        raise RecordError(
            f"line {line.number}: this record was saved with {counted(count, 'move')} and has only "
            f"{_length(timeline)}, so a part is missing; if you cut it short on purpose, delete "
            f"`{_COUNT} = {count}`"
        )
    named = max([*(index + 1 for index in players.stand_ins), *players.resigned.values(), 0])
    if named > len(timeline.trail):
        raise RecordError(
            f"line {line.number}: the tags speak of move {named}, "
            f"and there are only {len(timeline.trail)}"
        )


def _check_tag(key: str) -> None:
    if not _TAG.fullmatch(key):
        raise ValueError(f"a tag's name is made of words, like `event`, not {excerpt(key)}")


def _check_seats(rules: Rules, players: Players) -> None:
    for seat in (*players.bots, *players.resigned, *players.forfeits):
        checked_seat(rules, seat)


def _players_of_version_1(rules: Rules, names: Mapping[int, str], lines: list[Line]) -> Players:
    """A table wrote `Blue (easy bot)`. The lab named every seat by its bot."""
    stories = (_FORFEIT.search(line.comment) for line in lines)
    forfeits = {int(story[1]): story[2] for story in stories if story}
    if len(names) == rules.players and all(map(_LAB_BOT.fullmatch, names.values())):
        return Players(dict(names), forfeits=forfeits)
    bots = {seat: bot[1] for seat, name in names.items() if (bot := _TABLE_BOT.fullmatch(name))}
    return Players(bots, forfeits=forfeits)


def _read_names(rules: Rules, lines: list[Line]) -> dict[int, str]:
    names = {}
    for line in lines:
        with blaming(line, RecordError):
            key, name = split_setting(line.text)
            if not (number := re.fullmatch("(?:seat_)?([0-9]{1,3})", key)):
                raise ValueError(f'write a name like `1 = "Red"`, not {excerpt(line.text)}')
            if (seat := checked_seat(rules, int(number[1]))) in names:
                raise ValueError(f"seat {seat} already has a name")
            names[seat] = unquote(name)
    return names


def _split_sections(lines: list[Line]) -> Sections:
    """The lines under each heading that is there, and under `_UNHEADED` those before the first."""
    current: list[Line] = []
    sections = {_UNHEADED: current}
    for line in _headings_apart(lines):
        heading = re.fullmatch(r"\[([^\]]*+)\]", line.text)
        if not heading:
            current.append(line)
            continue
        name = fold(heading[1])
        if name not in _SECTIONS:
            known = listed((f"[{name}]" for name in _SECTIONS), "and")
            raise RecordError(
                f"line {line.number}: unknown section {excerpt(line.text)}; there are {known}"
            )
        if name in sections:
            raise RecordError(f"line {line.number}: there is already a [{name}] section")
        current = sections[name] = [line._replace(text="")] if line.comment else []
    _check_headings(lines, sections)
    return sections


def _headings_apart(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        *others, last = _split(line.text) if "[" in line.text else [line.text]
        for part in others:
            if fold(part.strip("[]")) in _DRAWINGS and part.startswith("["):
                raise RecordError(
                    f"line {line.number}: lines have been joined, so the rows of {part} cannot be "
                    "told apart; give each row a line of its own"
                )
            yield Line(line.number, part)
        yield line._replace(text=last) if others else line


def _split(text: str) -> list[str]:
    cuts = [n for found in _HEADING_OUTSIDE_QUOTES.finditer(text) if found[1] for n in found.span()]
    parts = (text[a:b].strip() for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True))
    return [part for part in parts if part]


def _check_headings(lines: Iterable[Line], found: Collection[str]) -> None:
    for line in lines:
        for heading in _HEADING_WITH_CONTENTS.finditer(line.comment):
            if heading[1].lower() not in found and line.comment[heading.start() - 1] != "(":
                raise RecordError(joined_fault(line, line.comment[heading.start() :]))
