"""What people type, made fit to show to others."""

import unicodedata

MAX_NAME = 24

# Controls, lone surrogates, and the marks that would reverse the direction of neighbouring text.
_UNSHOWABLE = ("Cc", "Cs")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str) -> str:
    """The text with single spaces, and without characters that act rather than show."""
    shown = (
        character
        for character in " ".join(text.split())
        if unicodedata.category(character) not in _UNSHOWABLE and character not in _DIRECTION_MARKS
    )
    return "".join(shown).strip()


def lines(text: str) -> str:
    """The same, but keeping line breaks."""
    return "\n".join(map(one_line, text.splitlines())).strip()


def as_name(text: str) -> str:
    return one_line(text)[:MAX_NAME].strip()
