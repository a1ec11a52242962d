"""A game as text that a person can read and type. `docs/records.md` has the format."""

import re
from collections.abc import Iterator, Mapping

from spring_kingdom._errors import RecordError
from spring_kingdom._game import concessions, positions
from spring_kingdom._game.checks import checked_seat
from spring_kingdom._game.course import Course, state_of
from spring_kingdom._game.refusals import legal_code
from spring_kingdom._game.sections import UNHEADED, split_sections
from spring_kingdom._rules import Rules, read_rules
from spring_kingdom._text import (
    Line,
    blaming,
    excerpt,
    fold,
    quote,
    read_lines,
    split_setting,
    unquote,
)

VERSION = 1
_TITLE = f"Spring Kingdom record {VERSION}"


def write_record(course: Course, names: Mapping[int, str]) -> str:
    """The record of a course with all its secrets."""
    rules = course.island.rules
    lines = [_TITLE, "", "[rules]", rules.to_toml()]
    if names:
        named = (f"{checked_seat(rules, seat)} = {quote(names[seat])}" for seat in sorted(names))
        lines += ["[names]", *named, ""]
    if course.start.turn:
        lines += [*positions.write_position(course.island, course.start), ""]
    return "\n".join([*lines, "[moves]", *_write_moves(course), ""])


def _write_moves(course: Course) -> Iterator[str]:
    turn = None
    for index, move in enumerate(course.history()):
        before = state_of(course.public(index))
        if before.turn != turn:
            turn = before.turn
            yield f"# Turn {turn}" if turn else "# Setup"
        yield f"{before.mover}: {move}" if before.mover else f"   {move}"
    if course.concession:
        resigned = course.concession.resigned
        yield f"{resigned}: resign" if resigned else "agree draw"
    if outcome := course.outcome():
        winner = f"Seat {outcome.winner} wins" if outcome.winner else "No winner"
        yield f"# {winner}: {outcome.reason}"


def read_record(text: str | bytes) -> tuple[Course, dict[int, str]]:
    """The course and the names of a record."""
    lines = read_lines(text, RecordError)
    if not lines:
        raise RecordError(f"the file is empty; a record begins with `{_TITLE}`")
    with blaming(lines[0], RecordError):
        _check_title(lines[0].text)
    sections = split_sections(lines[1:], ("rules", "names", *positions.SECTIONS, "moves"))
    for stray in sections[UNHEADED]:
        raise RecordError(
            f"line {stray.number}: {excerpt(stray.text)} needs a heading above it, "
            "such as [rules] or [moves]"
        )
    rules = read_rules(sections.get("rules", []), RecordError)
    names = _read_names(rules, sections.get("names", []))
    is_drawn = any(sections.get(name) for name in positions.SECTIONS)
    course = positions.read_position(rules, sections) if is_drawn else Course.new(rules)
    for line in sections.get("moves", []):
        with blaming(line, RecordError):
            _read_move(course, fold(line.text))
    return course, names


def _check_title(text: str) -> None:
    title = re.fullmatch(r"spring[ -]kingdom record,? (?:version |v)?([0-9]{1,9})", fold(text))
    if not title:
        raise ValueError(f"a record begins with `{_TITLE}`, not {excerpt(text)}")
    if int(title[1]) != VERSION:
        raise ValueError(
            f"this record has version {title[1]}, and this release reads version {VERSION}"
        )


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
