"""The `[sections]` of records and positions."""

import re
from collections.abc import Collection, Iterable

from spring_kingdom._errors import RecordError
from spring_kingdom._text import Line, excerpt, fold, listed

Sections = dict[str, list[Line]]
UNHEADED = ""


def split_sections(lines: Iterable[Line], allowed: Collection[str]) -> Sections:
    """The lines under each heading that is there, and under `UNHEADED` those before the first."""
    current: list[Line] = []
    sections = {UNHEADED: current}
    for line in lines:
        heading = re.fullmatch(r"\[(.*)\]", line.text)
        if not heading:
            current.append(line)
            continue
        name = fold(heading[1])
        if name not in allowed:
            known = listed((f"[{name}]" for name in allowed), "and")
            raise RecordError(
                f"line {line.number}: unknown section {excerpt(line.text)}; there are {known}"
            )
        if name in sections:
            raise RecordError(f"line {line.number}: there is already a [{name}] section")
        current = sections[name] = []
    return sections
