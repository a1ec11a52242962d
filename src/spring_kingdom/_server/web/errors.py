"""Every way of failing, answered in one shape."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from html import escape
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response

from spring_kingdom import RulesError
from spring_kingdom._server.refusals import Invalid, NotFound, Refusal

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Spring Kingdom</title>
<link rel="icon" href="/art/icon.svg">
<script src="/static/theme.js"></script>
<link rel="stylesheet" href="/static/css/base.css">
<link rel="stylesheet" href="/static/css/notice.css">
<main class="notice"><h1>Spring Kingdom</h1><p>{message}</p><a href="/">Go to your games</a>
<theme-switch class="cornered"></theme-switch></main>
"""


class Error(BaseModel):
    """A refusal. The code is stable; the message is written for a player."""

    code: str
    message: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused"},
    "5XX": {"model": Error, "description": "Not possible just now"},
}


def refusal_response(connection: HTTPConnection, refusal: Refusal) -> Response:
    """JSON for a program, and a page for a person who has followed a link."""
    is_api = connection.scope["path"].startswith("/api/")
    if not is_api and "text/html" in connection.headers.get("accept", ""):
        return HTMLResponse(_PAGE.format(message=escape(str(refusal))), refusal.status)
    return JSONResponse(refusal.to_json(), refusal.status)


def invalid(errors: Sequence[Mapping[str, Any]]) -> Invalid:
    """The first of pydantic's complaints, short enough to show."""
    first = errors[0]
    if first["type"] == "json_invalid":
        return Invalid("The request is not JSON.")
    where = ".".join(str(part) for part in first["loc"] if part != "body") or "The request"
    complaint = first["msg"].removeprefix("Value error, ")
    return Invalid(f"{where[:80]}: {complaint[:300]}".encode(errors="replace").decode())


async def _refused(request: Request, refusal: Refusal) -> Response:
    return refusal_response(request, refusal)


async def _bad_rules(request: Request, error: RulesError) -> Response:
    return refusal_response(request, Invalid(f"These rules cannot be played: {error}"))


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return refusal_response(request, invalid(error.errors()))


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == NotFound.status:
        return refusal_response(request, NotFound("There is nothing at this address."))
    return JSONResponse(Invalid(error.detail).to_json(), error.status_code, error.headers)


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: _refused,
    RulesError: _bad_rules,
    RequestValidationError: _malformed,
    HTTPException: _unrouted,
}
