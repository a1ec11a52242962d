"""Routes about the server: its status, who may reach it, signing in, and the host's own."""

import asyncio
import io
from datetime import UTC, datetime
from typing import Annotated, Literal
from urllib.parse import urlencode

import segno
from annotated_types import MaxLen
from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from spring_kingdom._play import Body, Forbidden, private_link
from spring_kingdom._server.reach.control import LABELS, REACHES, Reach, ReachControl
from spring_kingdom._server.routes.context import (
    Asker,
    AtTable,
    Running,
    attachment,
    file_of,
    host_only,
)
from spring_kingdom._server.storage.export import export_as_zip
from spring_kingdom._server.storage.listing import Overview, overview
from spring_kingdom._server.warmup import Status

router = APIRouter()


_HELP = {
    "computer": "The link works only in browsers on the host’s computer.",
    "network": "The link works on phones and computers on the same Wi-Fi or network.",
    "anywhere": "The link works for anyone who has it.",
}


for_host = APIRouter(prefix="/host", dependencies=[Depends(host_only)])


class Key(Body):
    key: Annotated[str, MaxLen(200)]


@router.get("/status")
async def get_status(services: Running) -> Status:
    """How far the one-time compiling has come."""
    return services.warmup.status()


@router.get("/me")
async def get_me(visitor: Asker) -> dict[Literal["host"], bool]:
    """Whether you are the host."""
    return {"host": visitor.is_host}


@router.post("/enter")
async def enter(body: Key, services: Running, visitor: Asker) -> dict[Literal["next"], str]:
    """Use the key of a private link."""
    return {"next": await services.sign_in.enter(visitor, body.key)}


class Address(BaseModel):
    url: str
    reach: Reach
    label: str


class Invitation(Address):
    qr: str


class Choice(BaseModel):
    reach: Reach
    label: str
    available: bool
    help: str


class Reaches(Address):
    choices: list[Choice]


class NewReach(Body):
    reach: Reach


@router.get("/tables/{table_id}/invitation")
async def get_invitation(room: AtTable, services: Running) -> Invitation:
    """The link that brings others to the table, and who can use it."""
    reach = services.reach
    # The query only keeps a page from showing the picture of an earlier address.
    picture = f"/api/tables/{room.table.id}/invitation.svg?{urlencode({'at': reach.url})}"
    url = f"{reach.url}/table/{room.table.id}"
    return Invitation(url=url, reach=reach.current, label=LABELS[reach.current], qr=picture)


@router.get("/tables/{table_id}/invitation.svg", **file_of("image/svg+xml"))
async def get_invitation_picture(room: AtTable, services: Running) -> Response:
    """The invitation's link as a QR code."""
    picture = io.BytesIO()
    code = segno.make_qr((await get_invitation(room, services)).url, error="m")
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/reach")
async def get_reach(services: Running) -> Reaches:
    """Who can reach the server, and what the host could choose instead."""
    reach = services.reach
    choices = [_choice(reach, each) for each in REACHES]
    return Reaches(url=reach.url, reach=reach.current, label=LABELS[reach.current], choices=choices)


@router.put("/reach")
async def set_reach(body: NewReach, request: Request, services: Running, visitor: Asker) -> Reaches:
    """Change who can reach the server. For the host only."""
    if not visitor.is_host:
        raise Forbidden("Only the host can change who may reach the game.")
    await services.reach.choose(body.reach, request.url.hostname)
    return await get_reach(services)


def _choice(control: ReachControl, reach: Reach) -> Choice:
    obstacle = control.obstacle(reach)
    return Choice(
        reach=reach, label=LABELS[reach], available=not obstacle, help=obstacle or _HELP[reach]
    )


class HostLink(BaseModel):
    url: str
    reach: Reach


@for_host.get("/tables")
async def list_every_table(
    services: Running,
    visitor: Asker,
    page: Annotated[int, Query(ge=1, le=1_000_000)] = 1,
    rated: bool = False,
) -> Overview:
    """Every table, or only those that were rated, latest first."""
    return await services.database.read(overview, visitor, page, only_rated=rated)


@for_host.get("/export.zip", **file_of("application/zip"))
async def download_export(services: Running) -> Response:
    """What the `export` command writes, as one file."""
    await services.warmup.games_ready()
    async with services.exporting:
        packed = await asyncio.to_thread(export_as_zip, services.data_dir)
    name = f"spring-kingdom-{datetime.now(UTC):%Y-%m-%d}.zip"
    return attachment(packed, name, "application/zip")


@for_host.get("/browsers")
async def count_browsers(services: Running, visitor: Asker) -> dict[Literal["others"], int]:
    """How many other browsers are signed in as the host."""
    return {"others": len(services.sign_in.host_browsers - {visitor.browser})}


@for_host.delete("/browsers", status_code=204)
async def sign_others_out(services: Running, visitor: Asker) -> None:
    """Sign them out, close their sockets, and void the host's unused links."""
    await services.sign_in.sign_others_out(visitor)


@for_host.post("/link", status_code=201)
async def make_host_link(services: Running) -> HostLink:
    """A link that signs one more browser in as the host. It replaces any that is still unused."""
    key = await services.sign_in.new_host_key()
    return HostLink(url=private_link(services.reach.url, key), reach=services.reach.current)
