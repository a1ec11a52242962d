"""The host's page: every table with its feedback, the export, and the host's browsers."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from spring_kingdom._play import private_link
from spring_kingdom._server.reach.control import Reach
from spring_kingdom._server.routes.context import Asker, Running, host_only
from spring_kingdom._server.routes.pages import page
from spring_kingdom._server.storage.export import export_as_zip
from spring_kingdom._server.storage.listing import Overview, overview

router = APIRouter(prefix="/host", dependencies=[Depends(host_only)])
pages = APIRouter(prefix="/host", dependencies=[Depends(host_only)])


class Browsers(BaseModel):
    others: int


class HostLink(BaseModel):
    url: str
    reach: Reach


@router.get("/tables")
async def list_every_table(
    services: Running,
    visitor: Asker,
    page: Annotated[int, Query(ge=1, le=1_000_000)] = 1,
    rated: bool = False,
) -> Overview:
    """Every table, or only those that were rated, latest first."""
    return await services.database.read(
        partial(overview, visitor=visitor, page=page, only_rated=rated)
    )


@router.get(
    "/export.zip", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def download_export(services: Running) -> Response:
    """What the `export` command writes, as one file."""
    await services.warmup.games_ready()
    async with services.exporting:
        packed = await asyncio.to_thread(export_as_zip, services.data_dir)
    name = f"spring-kingdom-{datetime.now(UTC):%Y-%m-%d}.zip"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(packed, media_type="application/zip", headers=headers)


@router.get("/browsers")
async def count_browsers(services: Running, visitor: Asker) -> Browsers:
    """How many other browsers are signed in as the host."""
    return Browsers(others=len(services.sign_in.host_browsers - {visitor.browser}))


@router.delete("/browsers", status_code=204)
async def sign_others_out(services: Running, visitor: Asker) -> None:
    """Sign them out, close their sockets, and void the host's unused links."""
    await services.sign_in.sign_others_out(visitor)


@router.post("/link", status_code=201)
async def make_host_link(services: Running) -> HostLink:
    """A link that signs one more browser in as the host. It replaces any that is still unused."""
    key = await services.sign_in.new_host_key()
    return HostLink(url=private_link(services.reach.url, key), reach=services.reach.current)


@pages.get("")
async def host_page(request: Request) -> Response:
    return page(request, "host.html")
