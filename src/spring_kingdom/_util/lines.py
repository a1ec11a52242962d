"""The lines of a file or a paste, also where they were joined.

What word processors, forums and chats put on a text, or around it, is taken off.
"""

import html
import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, pairwise
from typing import NamedTuple

from spring_kingdom._util.text import INVISIBLE, excerpt, fold_name, read_text, straighten

_EDGE = "\x1e"  # stands where a block of code or a quotation begins or ends, within a line

# Names are people's own text, whatever is in them. These are the two ways that we write one.
_NAME = r'= ?"(?:[^"\\\n]|\\.)*+"|(?<![^\n])# Name: .*+(?=\nedition = "\w+"\n)'
# What holds an emoji, or a word of some scripts, together.
_JOINER = (
    r"(?<=[^\x00-\xa8\u2000-\u202f\ufeff])[\u180b-\u180f\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]++"
    r"|\ufe0f\u20e3"
)
_COLOUR = r"\x1b\[[0-9;]*+[mK]"  # of a terminal
_UNSEEN = re.compile(f"(?P<kept>{_NAME}|{_JOINER})|{INVISIBLE}++|{_COLOUR}")
_BLOCK = "blockquote|code|div|li|list|noparse|ol|p|pre|quote|spoiler|ul"
_STYLE = "b|c|color|em|font|i|icode|size|span|strong|tt|u"
_TYPED_NAME = r"""(?<=[1-4]) ?= ?'[^'\n]*+'|^[1-4] ?=[^\n"&]*[^\n">\]`]$"""
_MARK = re.compile(
    rf"(?P<kept>{_NAME}|{_TYPED_NAME})"
    r"|(?P<line_break>(?i:<br ?/?>|\[br\]|</(?:p|div|li)>)\n?)"
    r"|(?P<edge>```++(?:(?:text|toml|ini)\b|(?!pass)[a-z]++$)?|^(?:~~~++[a-z]*+|[-=_]{3,}+)$|\[\*\]"
    rf"|(?i:\[/?(?:{_BLOCK})(?:[= ][^\[\]\n]*+)?\]|</?(?:{_BLOCK})(?: [^<>\n]*+)?>))"
    r"|(?P<entity>&(?:[a-z]{2,6}|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});)"
    r"|\\(?P<escaped>[\[\]#*_~.>-])"
    rf"|`|\*\*|(?i:\[/?(?:{_STYLE})(?:=[^\[\]\n]*+)?\]|</?(?:{_STYLE})(?: [^<>\n]*+)?>)",
    re.MULTILINE,
)
_QUOTATION = re.compile(r"(?:^[^\S\n]*+>.*+\n?)++", re.MULTILINE)
_QUOTE_MARK = re.compile(rf"(?P<kept>{_NAME})|^(?:[^\S\n]*+>)++ ?|(?<=\s)>++(?!\S)", re.MULTILINE)

_MOST_LINES = 200_000  # far more than the longest game has
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x1f]")
_DOUBLE = r'"(?:[^"\\\n]|\\.)*+"'
QUOTED = (
    rf"{_DOUBLE}|'[^'\n]*+'"
    r"|[\u201c\u201e][^\u201c\u201d\u201e\n]*+[\u201c\u201d]|\u2018[^\u2018\u2019\n]*+\u2019"
)
_BLANK = rf"[^\S\n{_EDGE}]"
# A list's number or bullet. A `*` before anything else is a castle.
_ITEM = (
    rf"(?:\(?[0-9]{{1,6}}[.)](?![0-9])|[0-9]{{1,6}}\t(?!\s*+[=:])"
    rf"|[-+*\u00b7\u2013\u2014\u2022\u2023\u25aa\u25cf\u25e6]"
    rf"(?={_BLANK}++(?:[A-Za-z]{{2}}|[0-9] ?[:=]|[\[#])))"
)
_LINE = re.compile(
    rf"(?P<gap>\s*+)(?:{_ITEM}{_BLANK}*+)?"
    rf"(?P<text>(?:[=:]{_BLANK}*+(?:{QUOTED})|[^#\n{_EDGE}])*+)(?P<comment>#.*)?"
)

# The values that may run over several lines.
_LONG_SETTING = re.compile(r"""(?i)["']?(tiles|island)["']?\s*+[=:]\s*+(?=\[|"{3}|'{3})""")
_TRIPLE = r'"{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3}' + r"|'{3}(?:[^']|'(?!''))*+'{3}"
_ELEMENT = rf"""{_TRIPLE}|{_DOUBLE}|'[^'\n]*+'|#.*|[^\[\]{{"'#]"""
_LONG_VALUE = re.compile(rf"{_TRIPLE}|\[(?:{_ELEMENT}|\[(?:{_ELEMENT})*+\])*+\]")
_LONGEST_VALUE = 30_000

# Patterns for `split_anew`, to which `\r` is the end of a line.
_ONE_OF_MANY = (
    rf"[^=:\s][^=:]*+=\s*+(?:{_DOUBLE}(?=[,;]?\s++\S)"
    rf"|(?:{QUOTED}|[\w.+-]++)(?=[,;]?\s++\w[\w\s-]{{0,40}}+=))[,;]?"
)
_JOINED_SETTINGS = re.compile(_ONE_OF_MANY)
_SETTING = re.compile(
    rf"{_ONE_OF_MANY}|(?=\S)[^=:]*+(?:=\s*+{_DOUBLE}$|[=:](?:\r(?![^\r=]*+=))?[^\r]*+)?"
)

_LONGEST_CHAT = 500  # lines
_SENTENCE = re.compile(r"[^\W\d][.!?]+$|(?:[^\W\d]{2},? [\w' ]{0,20}){2}[^\W\d]{2}")
# How a comment leads up to a move or a setting that it only speaks of.
_MENTION = re.compile(
    r"(?:^|[:,(=>\"'-]|\b(?:after|and|answer|be|before|better|but|by|default|e\.g\.|for|from|if|is"
    r"|like|maybe|next|not|now|of|or|play|played|plays|see|set|solution|than|then|to|tried|try|use"
    r"|was|when|with))$",
    re.IGNORECASE,
)


def _plain(text: str) -> str:
    """With one kind of line break, and without markup, quoting or invisible characters."""
    text = _UNSEEN.sub(r"\g<kept>", "\n".join(text.splitlines()))
    text = _MARK.sub(_unmarked, text)
    return _QUOTATION.sub(
        lambda lines: _EDGE + _QUOTE_MARK.sub(r"\g<kept>", lines[0]) + _EDGE, text
    )


def _unmarked(mark: re.Match[str]) -> str:
    match mark.lastgroup:
        case "line_break":
            return "\n"
        case "edge":
            return _EDGE
        case "entity":
            return _UNSEEN.sub("", html.unescape(mark[0])).replace("\r", "")
    return mark["kept"] or mark["escaped"] or ""


class Line(NamedTuple):
    """A line that is not blank. It has a text, a comment or both."""

    number: int
    text: str
    comment: str = ""  # with its `#`
    apart: bool = False  # after a blank line, or the edge of a block of code or a quotation


def read_lines(source: str | bytes, error: type[ValueError]) -> list[Line]:
    text = _plain(read_text(source, error))
    if control := _CONTROL.search(text):
        number = text.count("\n", 0, control.start()) + 1
        raise error(f"line {number}: this is not plain text")
    straight = straighten(text)
    lines, number, at = [], 1, 0
    while at < len(text) and (found := _LINE.match(text, at)):
        gap, said, comment = found.groups("")
        number += gap.count("\n")
        apart = _EDGE in gap or gap.count("\n") > 1
        line = Line(number, said.strip(), comment.replace(_EDGE, " ").strip(), apart)
        at = found.end()
        if long := _LONG_SETTING.match(straight, found.start("text"), at):
            with blaming(line, error):
                value = _long_value(straight, long.end(), name := long[1].lower())
            line = Line(number, f"{name} = {value.replace(_EDGE, '')}", "", apart)
            at = long.end() + len(value)
            number += value.count("\n")
        if line.text or line.comment:
            lines.append(line)
        if len(lines) > _MOST_LINES:
            raise error(f"the file has more than the limit of {_MOST_LINES:,} lines")
    return lines


def _long_value(text: str, start: int, name: str) -> str:
    if value := _LONG_VALUE.match(text, start, start + _LONGEST_VALUE):
        return value[0]
    raise ValueError(f"{name} has a bracket or quote that is not closed")


@contextmanager
def blaming(line: Line, error: type[ValueError]) -> Iterator[None]:
    """Report any bad value within the block as a fault of this line."""
    try:
        yield
    except ValueError as cause:
        raise error(f"line {line.number}: {cause}") from None


def said(lines: Iterable[Line]) -> list[Line]:
    """The lines that are more than a comment."""
    return [line for line in lines if line.text]


def split_anew(lines: Sequence[Line], piece: re.Pattern[str]) -> Iterator[Line]:
    """The lines joined by `\\r`, and cut into a pattern's matches."""
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))
    for match in piece.finditer("\r".join(line.text for line in lines)):
        number = lines[bisect_right(starts, match.start()) - 1].number
        yield Line(number, match[0].replace("\r", " ").strip(" ,;"))


def settings_in(lines: Iterable[Line], *, reflowed: bool = False) -> list[Line]:
    """A line for each `name = value`, though they may have been joined and wrapped anew."""
    settings = said(lines)
    if reflowed or any(_JOINED_SETTINGS.match(line.text) for line in settings):
        return list(split_anew(settings, _SETTING))
    return settings


def names_given(settings: Iterable[Line]) -> set[str]:
    return {fold_name(re.split("[=:]", line.text, maxsplit=1)[0]) for line in settings}


def without_title(lines: list[Line], belongs: Callable[[str], bool]) -> list[Line]:
    """The lines, less what is said above the first that belongs to the format."""
    first = next((n for n, line in enumerate(lines[:_LONGEST_CHAT]) if _may(belongs, line)), 0)
    return [*_comments(lines[:first]), *lines[first:]]


def without_chat(lines: list[Line], belongs: Callable[[str], bool]) -> list[Line]:
    """The lines, less what is said below the last that belongs to the format.

    That must be set apart or be a sentence: anything else may be a typing mistake.
    """
    end = len(lines)
    while end > max(0, len(lines) - _LONGEST_CHAT) and not _may(belongs, lines[end - 1]):
        end -= 1
    below = said(lines[end:])
    if below and (below[0].apart or _SENTENCE.search(below[0].text[-200:])):
        return [*lines[:end], *_comments(lines[end:])]
    return lines


def _may(belongs: Callable[[str], bool], line: Line) -> bool:
    """Marks that we do not take off, such as a table's bars, must not make a line pass for chat."""
    return belongs(line.text) or belongs(re.sub(r"[\s*_~|]++", " ", line.text).strip())


def _comments(lines: list[Line]) -> Iterator[Line]:
    return (line._replace(text="") for line in lines if line.comment)


def comment_parts(comment: str) -> Iterator[str]:
    """The comments that may have run into one, less what they have in brackets."""
    return filter(None, re.sub(r"\([^()]*+\)", "()", comment).split("#"))


def is_mention(lead: str) -> bool:
    """Whether a comment that begins so goes on to speak of something, or has put it out of use."""
    return bool(_MENTION.search(lead.strip("# ")[-20:]))


def joined_fault(line: Line, lost: str) -> str:
    """What to say of a comment that the lines after it have run into."""
    return (
        f"line {line.number}: lines seem to have been joined, so that {excerpt(lost)} is in a "
        "comment; give it a line of its own, or put it in (brackets) if it belongs to the comment"
    )


def check_comments(
    lines: Iterable[Line], setting: str, given: Collection[str], error: type[ValueError]
) -> None:
    """Refuse a comment that has swallowed settings. The pattern captures a setting's name.

    People do speak of one setting, so that is doubted only in a file that has no other.
    """
    one = re.compile(rf"(?<![^\s#]){setting}(?:\s++|$)", re.IGNORECASE)
    for line in lines:
        for part in comment_parts(line.comment):
            lost = [
                match
                for match in one.finditer(part)
                if fold_name(match[match.lastindex or 0]) not in given
            ]
            if not lost:
                continue
            is_run = any(a.end() == b.start() for a, b in pairwise(lost))
            is_all = not given and "=" in lost[0][0] and not is_mention(part[: lost[0].start()])
            if is_run or is_all:
                raise error(joined_fault(line, part[lost[0].start() :].strip()))
