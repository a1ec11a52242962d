"""The makings of what a client sends, and reading it. A fault is refused in a player's words."""

import json
import math
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from inspect import isfunction
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from annotated_types import Ge, GroupedMetadata, Le, Lt, MaxLen, MinLen

from spring_kingdom._play.refusals import Invalid
from spring_kingdom._util import counted, excerpt, listed, one_line

MAX_NAME = 24

Name = Annotated[str, MaxLen(MAX_NAME)]
MoveText = Annotated[str, MaxLen(200)]
Place = tuple[str | int, ...]  # of a value in a request, such as ("seats", 1, "name")

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "a JSON object",
}
# The fields that people fill in, where the page has other words for them.
_WORDS = {
    "games": "number of games",
    "start": "record",
    "text": "message",
    "turn_seconds": "number of seconds for a turn",
}


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Body:
    """Each subclass is a frozen dataclass, which `read` makes from JSON.

    A field's annotation may carry limits, and functions that tidy its value or raise `Invalid`.
    """

    __pydantic_config__: ClassVar = {"extra": "forbid", "use_attribute_docstrings": True}

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> object:
        """On a server pydantic describes it, but leaves the reading to `read`."""
        reader = {"type": "no-info", "function": lambda value, _: read(cls, value)}
        return {"type": "function-wrap", "function": reader, "schema": handler(source)}


def as_name(text: str) -> str:
    """What somebody typed, made fit to show to others."""
    return one_line(text)[:MAX_NAME].strip()


def parsed(data: str | bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Invalid("The request is not JSON.") from None


def as_json(answer: object) -> str:
    """An answer may hold a `Body`."""
    return json.dumps(answer, default=vars, separators=(",", ":"))


def read(hint: Any, value: Any, place: Place = ()) -> Any:
    """A JSON value as its annotation has it. Nothing is converted: "1" is not a number."""
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    hint = next((member for member in members if _is_kind(member, value)), MISSING)
    if hint is MISSING:
        wanted = listed(word for member in members for word in _wanted(member))
        raise fault(place, f"must be {wanted}")
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        for note in _flat(parts[1:]):  # before its items, of which there may be far too many
            _check(note, value, place)
        value = read(parts[0], value, place)
        for tidy in filter(isfunction, parts[1:]):
            value = tidy(value)
    elif origin is list:
        value = [read(parts[0], item, (*place, index)) for index, item in enumerate(value)]
    elif origin is dict:
        value = {read(str, k, place): read(parts[1], v, (*place, k)) for k, v in value.items()}
    elif hint is str and value.encode(errors="replace").decode() != value:
        raise fault(place, "must be text with no broken characters")
    elif _is_body(hint):
        value = _body(hint, value, place)
    return value


def fault(place: Place, words: str) -> Invalid:
    sentence = f"{_subject(place)} {words}.".encode(errors="replace").decode()
    return Invalid(sentence[0].upper() + sentence[1:])


def _body(shape: type, given: dict[str, Any], place: Place) -> object:
    hints, required = _fields(shape)
    values = {}
    for name, hint in hints.items():
        if name in given:
            values[name] = read(hint, given[name], (*place, name))
        elif name in required:
            raise fault(place, f"lacks {excerpt(name)}")
    for name in given:
        if name not in hints:
            raise fault(place, f"has an unknown field, {excerpt(name)}")
    return shape(**values)


@cache
def _fields(shape: type) -> tuple[dict[str, Any], set[str]]:
    """Their annotations, and the names of those with no default."""
    hints = get_type_hints(shape, include_extras=True)
    required = {f.name for f in fields(shape) if f.default is f.default_factory is MISSING}
    return {f.name: hints[f.name] for f in fields(shape)}, required


def _is_body(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Body)


def _kind(hint: Any) -> Any:
    """The type that JSON gives for it; or a `Literal`, as it is."""
    if get_origin(hint) is Annotated:
        return _kind(get_args(hint)[0])
    if get_origin(hint) is Literal:
        return hint
    return dict if _is_body(hint) else get_origin(hint) or hint


def _is_kind(hint: Any, value: object) -> bool:
    kind = _kind(hint)
    if get_origin(kind) is Literal:
        return any(type(each) is type(value) and each == value for each in get_args(kind))
    if kind is float:
        return type(value) is int or (type(value) is float and math.isfinite(value))
    return kind is Any or type(value) is kind


def _wanted(hint: Any) -> Iterable[str]:
    kind = _kind(hint)
    if get_origin(kind) is Literal:
        return map(repr, get_args(kind))
    return [] if kind is NoneType else [_KINDS[kind]]


def _flat(notes: Iterable[object]) -> list[object]:
    return [n for note in notes for n in (note if isinstance(note, GroupedMetadata) else [note])]


def _check(note: object, value: Any, place: Place) -> None:
    match note:
        case Ge(ge=least) if value < least:
            raise fault(place, f"must be at least {least:,}")
        case Le(le=most) if value > most:
            raise fault(place, f"must be at most {most:,}")
        case Lt(lt=limit) if value >= limit:
            raise fault(place, f"must be less than {limit:,}")
        case MaxLen(max_length=most) if len(value) > most and isinstance(value, str):
            raise fault(place, f"can have at most {most:,} characters")
        case MaxLen(max_length=most) if len(value) > most:
            raise Invalid(f"There can be at most {counted(most, _item(place))}.")
        case MinLen(min_length=least) if len(value) < least:
            item = "character" if isinstance(value, str) else _item(place)
            raise Invalid(f"There must be at least {counted(least, item)}.")


def _subject(place: Place) -> str:
    """`the name in seat 2`, from `("seats", 1, "name")`."""
    if not place:
        return "the request"
    if isinstance(last := place[-1], int):
        words, owner = f"{_item(place[:-1])} {last + 1}", place[:-1]
        owner = owner[:-1] if owner and isinstance(owner[-1], str) else owner
    else:
        words, owner = f"the {_WORDS.get(last) or last[:40].replace('_', ' ')}", place[:-1]
    return f"{words} in {_subject(owner)}"[:200] if owner else words


def _item(place: Place) -> str:
    """What a list holds: `rule set`, for `rule_sets`."""
    name = place[-1] if place else None
    is_plural = isinstance(name, str) and name.endswith("s")
    return str(name)[:-1].replace("_", " ") if is_plural else "value"
