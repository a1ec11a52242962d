"""Reading text files as people really save them: the one place that decodes input."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 2 * 1024 * 1024

# UTF-32 comes before UTF-16, whose little-endian mark is the start of its own.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_CURLY_QUOTED = re.compile("[\u201c\u201e].*?[\u201c\u201d]|\u2018.*?\u2019")
_QUOTED_VALUE = re.compile(
    rf"""[^#=:]*[=:]\s*(?:"(?:[^"\\]|\\.)*"|'[^']*'|{_CURLY_QUOTED.pattern})"""
)
_SETTING = re.compile(r"([^=:]+)[=:](.*)", re.DOTALL)
# The one value that may run over several lines.
_LONG_VALUE = re.compile(r"""[\s\ufeff"']*tiles[\s"']*[=:]\s*(\[|"{3}|'{3})""", re.IGNORECASE)
_LONGEST_VALUE = 300  # lines
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_FENCE = re.compile("```[a-z]*")  # around text that was copied from a chat
_STRAIGHT = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')
_INVISIBLE = "\ufeff\u200b\x1a"  # byte order mark, zero-width space, DOS end of file
# Controls, lone surrogates, and the marks that would reverse the direction of neighbouring text.
_UNSHOWABLE = ("Cc", "Cs")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Line(NamedTuple):
    """A line that says something, without its comment."""

    number: int
    text: str


def read_file(path: Path) -> bytes:
    """The file's bytes, but only enough of a huge one to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_text(source: str | bytes, error: type[ValueError]) -> str:
    """The text of a file in any common encoding, unless it is too large."""
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"expected a file's text or bytes, not {type(source).__name__}")
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise error("the file is larger than the limit of 2 MB")
    return source if isinstance(source, str) else _decode(source, error)


def read_lines(source: str | bytes, error: type[ValueError]) -> list[Line]:
    """The lines of a file, without blank lines and `#` comments."""
    lines = []
    numbered = enumerate(_LINE_BREAK.split(read_text(source, error)), start=1)
    for number, whole in numbered:
        if _CONTROL.search(whole):
            raise error(f"line {number}: this is not plain text")
        if "tiles" in whole.lower() and _LONG_VALUE.match(straighten(whole)):
            with blaming(Line(number, whole), error):
                lines.append(Line(number, _long_setting(whole, (text for _, text in numbered))))
            continue
        quoted = _QUOTED_VALUE.match(whole)
        comment = whole.find("#", quoted.end() if quoted else 0)
        said = (whole if comment < 0 else whole[:comment]).strip().strip(_INVISIBLE).strip()
        if said and not _FENCE.fullmatch(said):
            lines.append(Line(number, said))
    return lines


def _long_setting(first: str, following: Iterator[str]) -> str:
    """A setting with as many of the following lines as close its brackets or quotes."""
    value = ""
    for line in chain([split_setting(first)[1]], islice(following, _LONGEST_VALUE)):
        value += f"{straighten(line)}\n"
        if len(value) > _LONGEST_VALUE * 100:
            break
        with suppress(tomllib.TOMLDecodeError, RecursionError):
            tomllib.loads(f"tiles = {value}")
            return f"tiles = {value.strip()}"
    raise ValueError("tiles has a bracket or quote that is not closed, or lacks a comma or quotes")


def straighten(text: str) -> str:
    """The text with plain quotes and spaces in place of a word processor's."""
    return text.translate(_STRAIGHT)


def _decode(data: bytes, error: type[ValueError]) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as fault:
        if encoding is not None:
            number = len(_LINE_BREAK.split(data[: fault.start].decode(encoding)))
            raise error(
                f"line {number}: the file is cut short or is not {encoding.upper()} text"
            ) from None
        # What Windows editors call ANSI. Only names and comments can be affected.
        return data.decode("cp1252", errors="replace")


@contextmanager
def blaming(line: Line, error: type[ValueError]) -> Iterator[None]:
    """Report any bad value within the block as a fault of this line."""
    try:
        yield
    except ValueError as cause:
        raise error(f"line {line.number}: {cause}") from None


def fold(text: str) -> str:
    """The text in lower case, with single plain spaces and plain minus signs."""
    if not text.isascii():
        text = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    return " ".join(text.lower().split())


def split_setting(text: str) -> tuple[str, str]:
    """The folded name and the raw value of `name = value`."""
    match = _SETTING.fullmatch(text)
    if not match:
        raise ValueError(f"expected `name = value`, not {excerpt(text)}")
    return fold_name(match[1]), match[2].strip()


def fold_name(name: str) -> str:
    """An option's name as the code spells it, from `Reserve castles` or `reserve-castles`."""
    return re.sub("[ _-]+", "_", fold(name).strip("\"'"))


def unquote(value: str) -> str:
    """A value without its quotes, if it has any; escapes are TOML's."""
    if not value.startswith(('"', "'")):
        return value[1:-1] if _CURLY_QUOTED.fullmatch(value) else value
    try:
        return str(tomllib.loads(f"value = {value}")["value"])
    except tomllib.TOMLDecodeError:
        raise ValueError(f"{excerpt(value)} is not properly quoted") from None


def quote(text: str) -> str:
    """The text as a TOML string on one line."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return '"' + "".join(c if c.isprintable() else _escape(c) for c in escaped) + '"'


def _escape(character: str) -> str:
    code = 0xFFFD if unicodedata.category(character) == "Cs" else ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def one_line(text: str) -> str:
    """The text with single spaces, and without characters that act rather than show."""
    shown = (
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in _UNSHOWABLE and character not in _DIRECTION_MARKS
    )
    return "".join(shown).strip()


def excerpt(value: object) -> str:
    """Somebody's input, made short and safe enough to stand in a message."""
    if isinstance(value, str):
        return quote(value if len(value) <= 60 else f"{value[:57]}...")
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def listed(words: Iterable[object], joint: str = "or") -> str:
    """`a, b or c`."""
    *others, last = map(str, words)
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
