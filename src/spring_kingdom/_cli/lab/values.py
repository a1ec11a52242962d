"""Reading what is typed after the lab's commands: changes, lists of values and aims."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from spring_kingdom._rules import ALL_OPTIONS, Option, Value, look_up
from spring_kingdom._util import excerpt, fold, split_setting

_TO = r" ?(?:\.\.|-|to) ?"
_NUMBER = r"[0-9]{1,6}(?:\.[0-9]+)?|\.[0-9]+"


def rejoined(words: Iterable[str]) -> list[str]:
    """Join what the shell cut at spaces: `overwhelm = 3` and `overwhelm=3, 4`."""
    whole: list[str] = []
    for word in words:
        last = whole[-1] if whole else ""
        is_open = "=" in last and last.endswith(("=", ","))
        if (last and word.startswith("=")) or (is_open and _is_value(word)):
            whole[-1] += word
        else:
            whole.append(word)
    return whole


def _is_value(word: str) -> bool:
    """Whether some option takes it, or it is a number or a range."""
    first = fold(word).split(",")[0]
    for option in filter(lambda option: option.allowed, ALL_OPTIONS):
        with suppress(ValueError):
            option.read(first)
            return True
    return bool(re.fullmatch(f"[0-9]+({_TO}[0-9]+)?", first))


def changes_in(text: str) -> dict[str, Value]:
    """`overwhelm=3,retreat=off`."""
    changes = {}
    for name, value in map(
        split_setting, re.split(r"[,;]\s*+(?=[A-Za-z_ -]++=)", text.strip(" ,"))
    ):
        if name in changes:
            raise ValueError(f"{name} is named twice; put a space, not a comma, between two sides")
        changes[name] = look_up(name, ALL_OPTIONS).read(value)
    return changes


def space_in(words: Iterable[str]) -> dict[str, list[Value]]:
    """Each word is `overwhelm=3,4`, `overwhelm=2..5`, or `overwhelm` for all its values."""
    space: dict[str, list[Value]] = {}
    for word in rejoined(words):
        name, text = split_setting(word if "=" in word else f"{word}=")
        option = look_up(name, ALL_OPTIONS)
        if name in space:
            raise ValueError(f"{name} is named twice")
        values = list(dict.fromkeys(_values(option, text) if "=" in word else option.allowed))
        if not values:
            raise ValueError(f"{name} needs values, like {name}=A,B")
        space[name] = sorted(values) if type(values[0]) is int else values
    return space


def _values(option: Option[Any], text: str) -> Iterable[Value]:
    # A set of tiles has commas of its own.
    for part in filter(str.strip, re.split("[,|]" if option.allowed else "[|]", text)):
        if span := re.fullmatch(f"([0-9]{{1,9}}){_TO}([0-9]{{1,9}})", fold(part)):
            low, high = sorted(option.read(end) for end in span.groups())
            yield from (value for value in option.allowed if low <= value <= high)
        else:
            yield option.read(part.strip())


def share_in(flag: str, text: str) -> float:
    """`5` or `5%`, as 0.05."""
    if not (match := re.fullmatch(f"({_NUMBER}) ?(%?)", fold(text))):
        raise ValueError(f"{flag} takes a percentage, like 5%, not {excerpt(text)}")
    percent = float(match[1])
    if 0 < percent < 1 and not match[2]:
        raise ValueError(
            f"{flag} {match[1]} could mean {100 * percent:g}% or {percent:g}%; add a %"
        )
    if not 0 < percent < 100:
        raise ValueError(f"{flag} must be above 0% and below 100%, not {percent:g}%")
    return percent / 100


def range_in(flag: str, text: str) -> tuple[float, float]:
    """`20..45`, or `45` for at most that."""
    match = re.fullmatch(f"(?:({_NUMBER}){_TO})?({_NUMBER})", fold(text))
    if not match or float(match[1] or 0) >= float(match[2]):
        raise ValueError(f"{flag} takes a most, like 45, or a range, like 20..45: {excerpt(text)}")
    return float(match[1] or 0), float(match[2])
