"""Text as people really save and type it: the one place that decodes input."""

import re
import reprlib
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path

MAX_BYTES = 2 * 1024 * 1024
# Unicode's format characters and others that show as nothing, and DOS's end of file.
INVISIBLE = (
    r"[\x1a\xad\u034f\u0600-\u0605\u061c\u06dd\u070f\u0890\u0891\u08e2\u115f\u1160\u17b4\u17b5"
    r"\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0"
    r"\ufff9-\ufffc\U000110bd\U000110cd\U00013430-\U0001343f\U0001bca0-\U0001bca3"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)

_ENCODINGS = [
    *("utf_8", "cp1252", "latin_1"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
_CURLY_QUOTED = re.compile("[\u201c\u201e].*[\u201c\u201d]|\u2018.*\u2019")
_SETTING = re.compile(r"([^=:]++)[=:](.*)", re.DOTALL)
_STRAIGHT = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')
# Controls, lone surrogates, and the marks that would reverse the direction of neighbouring text.
_UNSHOWABLE = ("Cc", "Cs")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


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
    if isinstance(source, str):
        return source
    from charset_normalizer import from_bytes  # slow to import, and most commands read no file

    # Our formats are too far from prose for the usual threshold, and would be ranked by their few
    # accents: so what can be UTF-8 is UTF-8.
    found = from_bytes(source, threshold=2, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if not found:
        raise error("the file is cut short, or is not plain text")
    return str(min(found, key=lambda match: match.encoding != "utf_8"))


def straighten(text: str) -> str:
    """The text with plain quotes and spaces in place of a word processor's."""
    return text.translate(_STRAIGHT)


def normalized(text: str) -> str:
    """The text without invisible characters, and with plain forms of wide or styled ones."""
    # In short runs, since Python takes quadratic time over a long run of accents.
    shown = re.sub(INVISIBLE, "", text)
    return re.sub(r"[^\x00-\x7f]{1,32}", lambda run: unicodedata.normalize("NFKC", run[0]), shown)


def fold(text: str) -> str:
    """The text in lower case, with single plain spaces and plain minus signs."""
    if not text.isascii():
        text = re.sub("[\u2010-\u2015\u2212]", "-", normalized(text))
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
    return " ".join("".join(shown).split())


def in_lines(text: str) -> str:
    """The same for a comment, which keeps its line breaks."""
    return "\n".join(map(one_line, text.splitlines())).strip()


def excerpt(value: object) -> str:
    """Somebody's input, made short and safe enough to stand in a message."""
    if isinstance(value, str):
        return quote(value if len(value) <= 60 else f"{value[:57]}...")
    text = reprlib.repr(value) if isinstance(value, list | dict) else repr(value)  # at any depth
    return text if len(text) <= 60 else f"{text[:57]}..."


def listed(words: Iterable[object], joint: str = "or") -> str:
    """`a, b or c`."""
    *others, last = map(str, words)
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(number: float, noun: str) -> str:
    """`1 card`, `10,000 games`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
