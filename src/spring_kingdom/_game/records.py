"""A game as text that a person can read and type. `docs/records.md` has the format."""

import re
from collections.abc import Iterator, Mapping

from spring_kingdom._errors import RecordError
from spring_kingdom._game import concessions, positions
from spring_kingdom._game.checks import checked_seat
from spring_kingdom._game.course import Course, state_of
from spring_kingdom._game.refusals import legal_code
from spring_kingdom._game.sections import UNHEADED, split_sections
from spring_kingdom._game.tags import Players, with_players
from spring_kingdom._rules import Rules, read_rules
from spring_kingdom._text import (
    Line,
    blaming,
    excerpt,
    fold,
    quote,
    read_lines,
    read_text,
    split_setting,
    unquote,
)

VERSION = 2
_TITLE = f"Spring Kingdom record {VERSION}"
_SECTIONS = ("tags", "rules", "names", *positions.SECTIONS, "moves")
_COUNT = "moves"  # the tag by which a saved record notices that it has lost some
_TAG = re.compile(r"\w++(?:[ .-]\w++)*+")

# How version 1 said who played: in names, and in a comment.
_TABLE_BOT = re.compile(r"\w+ \((\w+) bot\)")
_LAB_BOT = re.compile(r"random|greedy|easy|medium|hard|master|search:[0-9]+|.+:[^\W\d]\w*+")
_FORFEIT = re.compile(r"# Seat ([1-4]), made with seed=[0-9]+, forfeits: (?:it )?([^\r\n]*)")


def write_record(course: Course, names: Mapping[int, str], tags: Mapping[str, str]) -> str:
    """The record of a course with all its secrets."""
    rules = course.island.rules
    players = _so_far(Players.from_tags(tags), course)
    _check_seats(rules, players)
    lines = [_TITLE, "", "[tags]", f"{_COUNT} = {_length(course)}"]
    lines += (_write_tag(*tag) for tag in with_players(tags, players).items())
    lines += ["", "[rules]", rules.to_toml()]
    if names:
        named = (f"{checked_seat(rules, seat)} = {quote(names[seat])}" for seat in sorted(names))
        lines += ["[names]", *named, ""]
    if course.start.turn:
        lines += [*positions.write_position(course.island, course.start), ""]
    return "\n".join([*lines, "[moves]", *_write_moves(course, players), ""])


def _write_tag(key: str, value: str) -> str:
    if fold(key) == _COUNT:
        raise ValueError(f"a record counts its own {_COUNT}, so give that tag another name")
    _check_tag(key)
    return f"{key} = {value if re.fullmatch('[0-9]+', value) else quote(value)}"


def _write_moves(course: Course, players: Players) -> Iterator[str]:
    def resignations(played: int) -> Iterator[str]:
        return (f"# Seat {seat} resigned" for seat, n in players.resigned.items() if n == played)

    turn = None
    yield from resignations(0)
    for index, move in enumerate(course.history()):
        before = state_of(course.public(index))
        if before.turn != turn:
            turn = before.turn
            yield f"# Turn {turn}" if turn else "# Setup"
        line = f"{before.mover}: {move}" if before.mover else f"   {move}"
        yield f"{line}  # by a stand-in" if index in players.stand_ins else line
        yield from resignations(index + 1)
    if course.concession:
        resigned = course.concession.resigned
        yield f"{resigned}: resign" if resigned else "agree draw"
    if outcome := course.outcome():
        winner = f"Seat {outcome.winner} wins" if outcome.winner else "No winner"
        yield f"# {winner}: {outcome.reason}"


def _length(course: Course) -> int:
    """How many lines of moves there are. A last `2: resign` is one too, or it could go unmissed."""
    return len(course.trail) + bool(course.concession)


def _so_far(players: Players, course: Course) -> Players:
    return players.until(len(course.trail), course.concession and course.concession.resigned)


def read_record(source: str | bytes) -> tuple[Course, dict[int, str], dict[str, str]]:
    """The course, the names and the tags of a record."""
    text = read_text(source, RecordError)
    lines = read_lines(text, RecordError)
    if not lines:
        raise RecordError(f"the file is empty; a record begins with `{_TITLE}`")
    with blaming(lines[0], RecordError):
        version = _read_version(lines[0].text)
    sections = split_sections(lines[1:], _SECTIONS)
    for stray in sections[UNHEADED]:
        raise RecordError(
            f"line {stray.number}: {excerpt(stray.text)} needs a heading above it, "
            "such as [rules] or [moves]"
        )
    rules = read_rules(sections.get("rules", []), RecordError)
    names = _read_names(rules, sections.get("names", []))
    tags, players = _read_tags(rules, sections.get("tags", []))
    if version == 1 and "tags" not in sections:
        players = _players_of_version_1(rules, names, text)
    is_drawn = any(sections.get(name) for name in positions.SECTIONS)
    course = positions.read_position(rules, sections) if is_drawn else Course.new(rules)
    for line in sections.get("moves", []):
        with blaming(line, RecordError):
            _read_move(course, fold(line.text))
    return course, names, with_players(tags, _so_far(players, course))


def _read_version(text: str) -> int:
    title = re.fullmatch(r"spring[ -]kingdom record,? (?:version |v)?([0-9]{1,9})", fold(text))
    if not title:
        raise ValueError(f"a record begins with `{_TITLE}`, not {excerpt(text)}")
    if not 1 <= int(title[1]) <= VERSION:
        raise ValueError(
            f"this record has version {title[1]}, and this release reads versions 1 to {VERSION}"
        )
    return int(title[1])


def _read_tags(rules: Rules, lines: list[Line]) -> tuple[dict[str, str], Players]:
    tags, players = {}, Players()
    for line in lines:
        with blaming(line, RecordError):
            value = unquote(split_setting(line.text)[1])
            key = " ".join(re.split("[=:]", line.text, maxsplit=1)[0].split())
            _check_tag(key)
            if key in tags:
                raise ValueError(f"{excerpt(key)} is given twice")
            players.read(key, value)
            _check_seats(rules, players)
            if fold(key) != _COUNT:
                tags[key] = value
    return tags, players


def _check_tag(key: str) -> None:
    if not _TAG.fullmatch(key):
        raise ValueError(f"a tag's name is made of words, like `event`, not {excerpt(key)}")


def _check_seats(rules: Rules, players: Players) -> None:
    for seat in (*players.bots, *players.resigned, *players.forfeits):
        checked_seat(rules, seat)


def _players_of_version_1(rules: Rules, names: Mapping[int, str], text: str) -> Players:
    """A table wrote `Blue (easy bot)`. The lab named every seat by its bot."""
    forfeits = {int(seat): cause for seat, cause in _FORFEIT.findall(text)}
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


def _read_move(course: Course, text: str) -> None:
    mover, player = course.to_move(), course.state.player
    seat = None
    if prefix := re.match("(?:seat ?)?([0-9]{1,3}) ?: ?", text):
        seat, text = int(prefix[1]), text[prefix.end() :]
        if seat or mover != 0:  # seat 0 deals
            checked_seat(course.island.rules, seat)
    if text in {"resign", "resigns"}:
        if not seat:
            raise ValueError("say who resigns, like `2: resign`")
        concessions.resign(course, seat)
    elif text in {"agree draw", "agreed draw", "draw agreed"}:
        concessions.agree_draw(course)
    elif mover == 0 and not text.startswith("deal"):
        raise ValueError(f"seat {player} is due a card first, like `deal bow`")
    elif mover == 0 and seat not in {None, 0, player}:
        raise ValueError(f"this card is due to seat {player}, not seat {seat}")
    elif mover and seat not in {None, mover}:
        raise ValueError(f"it is seat {mover}'s move, not seat {seat}'s")
    else:
        course.apply(legal_code(course, text))
