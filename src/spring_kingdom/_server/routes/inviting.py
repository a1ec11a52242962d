"""Routes that let others in: a table's invitation, and the server's reach."""

import io
from urllib.parse import urlencode

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from spring_kingdom._play import Body, Forbidden
from spring_kingdom._server.reach.control import LABELS, REACHES, Reach, ReachControl
from spring_kingdom._server.routes.context import Asker, AtTable, Running

router = APIRouter()

_HELP = {
    "computer": "The link works only in browsers on the host’s computer.",
    "network": "The link works on phones and computers on the same Wi-Fi or network.",
    "anywhere": "The link works for anyone who has it.",
}


class Invitation(BaseModel):
    url: str
    reach: Reach
    label: str
    qr: str


class Choice(BaseModel):
    reach: Reach
    label: str
    available: bool
    help: str


class Reaches(BaseModel):
    reach: Reach
    label: str
    url: str
    choices: list[Choice]


class NewReach(Body):
    reach: Reach


@router.get("/tables/{table_id}/invitation")
async def get_invitation(room: AtTable, services: Running) -> Invitation:
    """The link that brings others to the table, and who can use it."""
    reach = services.reach
    # The query only keeps a page from showing the picture of an earlier address.
    picture = f"/api/tables/{room.table.id}/invitation.svg?{urlencode({'at': reach.url})}"
    return Invitation(
        url=f"{reach.url}/table/{room.table.id}",
        reach=reach.current,
        label=LABELS[reach.current],
        qr=picture,
    )


@router.get(
    "/tables/{table_id}/invitation.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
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
    return Reaches(
        reach=reach.current,
        label=LABELS[reach.current],
        url=reach.url,
        choices=[_choice(reach, each) for each in REACHES],
    )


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
