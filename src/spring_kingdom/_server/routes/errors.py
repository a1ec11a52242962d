"""Every way of failing, answered in one shape."""

import re
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from spring_kingdom._play import Invalid, InvalidRules, NotFound, Refusal
from spring_kingdom._server.routes.pages import page
from spring_kingdom._util import RulesError, counted, excerpt, listed

HANDLED = (Refusal, RulesError, RequestValidationError, HTTPException)

Fault = Mapping[str, Any]
Place = tuple[str | int, ...]

_WHOLE_NUMBER, _OBJECT = "a whole number", "a JSON object"
_WANTED = {
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), _WHOLE_NUMBER),
    **dict.fromkeys(("float_type", "float_parsing", "finite_number"), "a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "true or false"),
    **dict.fromkeys(("list_type", "tuple_type"), "a list"),
    **dict.fromkeys(
        ("dict_type", "dataclass_type", "model_type", "model_attributes_type"), _OBJECT
    ),
    "int_parsing_size": "a smaller number",
    "string_type": "text",
    "string_unicode": "text with no broken characters",
    "literal_error": "{expected}",
    "enum": "{expected}",
    "greater_than": "more than {gt:,}",
    "greater_than_equal": "at least {ge:,}",
    "less_than": "less than {lt:,}",
    "less_than_equal": "at most {le:,}",
}
# The fields that people fill in, where the page has other words for them.
_WORDS = {
    "games": "number of games",
    "start": "record",
    "text": "message",
    "turn_seconds": "number of seconds for a turn",
}
# Pydantic ends a place with the member of a union that it was trying.
_MEMBER = re.compile(r"bool|float|int|str|constrained-.*|.*\[.*\]")


class Error(BaseModel):
    """A refusal. The code is stable; the message is written for a player."""

    code: str
    message: str
    about: dict[str, str | int | None] | None = None  # of bad rules: option, reason and tile


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused"},
    "5XX": {"model": Error, "description": "Not possible just now"},
}


def refusal_response(connection: HTTPConnection, refusal: Refusal) -> Response:
    """JSON for a program, and a page for a person who has followed a link."""
    is_api = connection.scope["path"].startswith("/api/")
    if not is_api and "text/html" in connection.headers.get("accept", ""):
        return page(connection, "notice.html", refusal.status, message=str(refusal))
    return JSONResponse(refusal.to_json(), refusal.status)


def invalid(faults: Sequence[Fault]) -> Invalid:
    """The first fault, worded from its code, since pydantic's own English is for programmers."""
    sentence = _sentence(faults).encode(errors="replace").decode()
    return Invalid(f"{sentence[0].upper()}{sentence[1:].removesuffix('.')}.")


def _sentence(faults: Sequence[Fault]) -> str:
    first = faults[0]
    place, context = _place(first), first.get("ctx", {})
    subject = _subject(place)
    match first["type"]:
        case "json_invalid":
            return "the request is not JSON"
        case "value_error":  # raised by one of our own checks
            return str(context["error"])
        case "missing" if place:
            return f"{_subject(place[:-1])} lacks {excerpt(place[-1])}"
        case "missing":
            return "the request is empty"
        case "extra_forbidden" | "unexpected_keyword_argument":
            *owner, name = first["loc"][1:]
            return f"{_subject(tuple(owner))} has an unknown field, {excerpt(name)}"
        case "union_tag_not_found":
            return f'{subject} lacks "type"'
        case "union_tag_invalid":
            return f"there is no request of the type {excerpt(context['tag'])}"
        case "string_too_long":
            return f"{subject} can have at most {context['max_length']:,} characters"
        case "string_too_short":
            return f"{subject} needs at least {counted(context['min_length'], 'character')}"
        case "too_long":
            return f"there can be at most {counted(context['max_length'], _item(place))}"
        case "too_short":
            return f"there must be at least {counted(context['min_length'], _item(place))}"
    # A union has a fault for each thing that it could have been.
    wanted = [
        _WANTED[fault["type"]].format_map(fault.get("ctx", {}))
        for fault in faults
        if fault["type"] in _WANTED and _place(fault) == place
    ]
    if wanted:
        return f"{subject} must be {listed(wanted)}"
    return f"{subject} cannot be {excerpt(first['input'])}"


def _place(fault: Fault) -> Place:
    """Without its first part, which is `body`, `query`, `path` or a socket message's type."""
    return tuple(part for part in fault["loc"][1:] if not _MEMBER.fullmatch(str(part)))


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


async def answer(request: Request, error: Exception) -> Response:
    """The handler for each of `HANDLED`."""
    match error:
        case Refusal():
            return refusal_response(request, error)
        case RulesError():
            return refusal_response(request, InvalidRules(error))
        case RequestValidationError():
            return refusal_response(request, invalid(error.errors()))
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return refusal_response(request, NotFound("There is nothing at this address."))
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            refusal = Invalid(f"This address does not take {request.method} requests.")
            return JSONResponse(refusal.to_json(), error.status_code, error.headers)
    return refusal_response(request, Invalid("The request could not be read."))
