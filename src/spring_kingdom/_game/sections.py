"""The `[sections]` of records and positions."""

import re
from collections.abc import Collection, Iterable, Iterator

from spring_kingdom._util import QUOTED, Line, RecordError, excerpt, fold, joined_fault, listed

Sections = dict[str, list[Line]]
UNHEADED = ""
NAMES = ("tags", "rules", "names", "position", "board", "tiles", "moves")
DRAWINGS = ("board", "tiles")
HEADING = rf"(?i:\[\s*+({'|'.join(NAMES)})\s*+\])"

_HEADING_OUTSIDE_QUOTES = re.compile(rf"[=:]\s*+(?:{QUOTED})|{HEADING}")
_HEADING_WITH_CONTENTS = re.compile(rf"{HEADING}\s++(?:[#~.*0-9]|deal |tile |A |[\w ]{{1,20}}=)")


def split_sections(lines: list[Line]) -> Sections:
    """The lines under each heading that is there, and under `UNHEADED` those before the first."""
    current: list[Line] = []
    sections = {UNHEADED: current}
    for line in _headings_apart(lines):
        heading = re.fullmatch(r"\[([^\]]*+)\]", line.text)
        if not heading:
            current.append(line)
            continue
        name = fold(heading[1])
        if name not in NAMES:
            known = listed((f"[{name}]" for name in NAMES), "and")
            raise RecordError(
                f"line {line.number}: unknown section {excerpt(line.text)}; there are {known}"
            )
        if name in sections:
            raise RecordError(f"line {line.number}: there is already a [{name}] section")
        current = sections[name] = [line._replace(text="")] if line.comment else []
    _check_comments(lines, sections)
    return sections


def is_reflowed(lines: Iterable[Line]) -> bool:
    """Whether a heading shares its line, which shows that lines were joined."""
    return any(len(_split(line.text)) > 1 for line in lines if "[" in line.text)


def _headings_apart(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        *others, last = _split(line.text) if "[" in line.text else [line.text]
        for part in others:
            if fold(part.strip("[]")) in DRAWINGS and part.startswith("["):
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


def _check_comments(lines: Iterable[Line], found: Collection[str]) -> None:
    for line in lines:
        for heading in _HEADING_WITH_CONTENTS.finditer(line.comment):
            if heading[1].lower() not in found and line.comment[heading.start() - 1] != "(":
                raise RecordError(joined_fault(line, line.comment[heading.start() :]))
