"""Every way of failing, answered in one shape."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from spring_kingdom._play import Invalid, InvalidRules, NotFound, Refusal, fault
from spring_kingdom._server.routes.pages import page
from spring_kingdom._util import RulesError, excerpt

HANDLED = (Refusal, RulesError, RequestValidationError, HTTPException)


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


def _invalid(error: Mapping[str, Any]) -> Invalid:
    """What FastAPI finds before a body is read, or in an address. Its words are for programmers."""
    place = error["loc"][1:2]
    match error["type"]:
        case "json_invalid":
            return fault((), "is not JSON")
        case "missing":
            return fault((), f"lacks {excerpt(place[0])}" if place else "is empty")
        case "enum" | "literal_error":
            return fault(place, f"must be {error['ctx']['expected']}")
    return fault(place, f"cannot be {excerpt(error['input'])}")


async def answer(request: Request, error: Exception) -> Response:
    """The handler for each of `HANDLED`."""
    match error:
        case Refusal():
            return refusal_response(request, error)
        case RulesError():
            return refusal_response(request, InvalidRules(error))
        case RequestValidationError():
            return refusal_response(request, _invalid(error.errors()[0]))
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return refusal_response(request, NotFound("There is nothing at this address."))
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            refusal = Invalid(f"This address does not take {request.method} requests.")
            return JSONResponse(refusal.to_json(), error.status_code, error.headers)
    return refusal_response(request, Invalid("The request could not be read."))
