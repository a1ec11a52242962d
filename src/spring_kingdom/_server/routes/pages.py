"""Pages, and the files that they load."""

import mimetypes
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles

from spring_kingdom import _art
from spring_kingdom._play.refusals import NotFound
from spring_kingdom._rulebook import rules_page
from spring_kingdom._rules import Rules
from spring_kingdom._server.routes.context import Asker, RulesInAddress, Running

router = APIRouter()

_WEB = Path(_art.__file__).parent.with_name("_client")
_ART = {
    "sprite.svg": (_art.sprite, "image/svg+xml"),
    "icon.svg": (_art.favicon, "image/svg+xml"),
    "palette.css": (_art.stylesheet, "text/css"),
}
# A browser may keep a file but must ask whether it has changed, or an update would mix old and new.
_ASK_FIRST = {"cache-control": "no-cache"}


class _Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(_ASK_FIRST)
        return response


def static_files() -> StaticFiles:
    # Windows takes these from its registry, where they are often wrong; modules then do not load.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return _Files(directory=_WEB)


def page_file(name: str) -> Response:
    return FileResponse(_WEB / name)


def screen_page(script: str, *styles: str) -> Response:
    """The game screen's page, run by another script than a table's and with more styles."""
    table_script = '<script type="module" src="/static/play/main.js">'
    links = "".join(f'<link rel="stylesheet" href="/static/css/{name}">' for name in styles)
    own_script = table_script.replace("play/main.js", script)
    page = (_WEB / "table.html").read_text(encoding="utf-8")
    return HTMLResponse(page.replace(table_script, links + own_script))


@router.api_route("/", methods=["GET", "HEAD"])
async def home() -> Response:
    return FileResponse(_WEB / "index.html")


@router.api_route("/table/{table_id}", methods=["GET", "HEAD"])
async def table() -> Response:
    return FileResponse(_WEB / "table.html")


@router.get("/review")
@router.get("/review/{table_id}")
async def review() -> Response:
    return screen_page("review/main.js", "review.css", "what-if.css")


@router.get("/learn")
@router.get("/puzzles")
async def exercises() -> Response:
    return screen_page("learn/main.js", "learn.css")


@router.get("/enter")
async def enter() -> Response:
    return FileResponse(_WEB / "enter.html")


@router.get("/rules")
async def usual_rules() -> Response:
    return RedirectResponse(f"/rules/{Rules().edition}")


@router.get("/rules/{edition}")
async def rulebook(rules: RulesInAddress, services: Running, visitor: Asker) -> Response:
    status = services.warmup.status()
    if status.compiling and not status.games_ready:
        return FileResponse(_WEB / "wait.html", headers={"cache-control": "no-store"})
    await services.warmup.games_ready()  # the engine draws the diagrams
    return HTMLResponse(await services.jobs.run(visitor, lambda: rules_page(rules)))


@router.get("/favicon.ico")
async def favicon() -> Response:
    return RedirectResponse("/art/icon.svg")


@router.get("/art/{name}")
async def art(name: str) -> Response:
    if name not in _ART:
        raise NotFound("There is no such picture.")
    draw, media_type = _ART[name]
    return Response(draw(), media_type=media_type, headers=_ASK_FIRST)
