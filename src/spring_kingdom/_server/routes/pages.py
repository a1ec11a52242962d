"""Pages, and the files that they load."""

import mimetypes
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import APIRouter, Depends, Request
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles

from spring_kingdom._pages import ART, CLIENT, render, rules_page
from spring_kingdom._play import NotFound
from spring_kingdom._rules import Rules
from spring_kingdom._server.routes.context import Asker, RulesInAddress, Running, host_only

router = APIRouter()

_PLAIN_PAGES = {
    "/": "home.html",
    "/table/{table_id}": "table.html",
    "/review": "review.html",
    "/review/{table_id}": "review.html",
    "/learn": "learn.html",
    "/puzzles": "learn.html",
    "/enter": "enter.html",
}
# A browser may keep a file but must ask whether it has changed, or an update would mix old and new.
_ASK_FIRST = {"cache-control": "no-cache"}


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        # Windows takes these from its registry, where they are often wrong; modules then fail.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        super().__init__(directory=CLIENT)

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_ASK_FIRST)
        return response


def page(
    request: HTTPConnection, template: str, status: int = 200, **values: object
) -> HTMLResponse:
    """A template of `_pages`, as the answer to this request."""
    # The raw path, since a browser does not count an escaped slash as a folder.
    return HTMLResponse(render(template, request.scope["raw_path"].decode(), **values), status)


def _always(template: str) -> Callable[[Request], Awaitable[Response]]:
    async def route(request: Request) -> Response:
        return page(request, template)

    return route


for _path, _template in _PLAIN_PAGES.items():
    router.add_api_route(_path, _always(_template), methods=["GET", "HEAD"])
router.add_api_route("/host", _always("host.html"), dependencies=[Depends(host_only)])


@router.get("/rules")
async def usual_rules() -> Response:
    return RedirectResponse(f"rules/{Rules().edition}")


@router.get("/rules/{edition}")
async def rulebook(
    request: Request, rules: RulesInAddress, services: Running, visitor: Asker
) -> Response:
    status = services.warmup.status()
    if status.compiling and not status.games_ready:
        return page(request, "wait.html")
    await services.warmup.games_ready()  # the engine draws the diagrams
    return HTMLResponse(await services.jobs.run(visitor, lambda: rules_page(rules)))


@router.get("/favicon.ico")
async def favicon() -> Response:
    return RedirectResponse("art/icon.svg")


@router.get("/art/{name}")
async def art(name: str) -> Response:
    if name not in ART:
        raise NotFound("There is no such picture.")
    draw, media_type = ART[name]
    return Response(draw(), media_type=media_type, headers=_ASK_FIRST)
