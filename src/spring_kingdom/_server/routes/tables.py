"""Routes that make, list and remove tables, their records and feedback, and a table's socket."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from spring_kingdom._play import Refusal, TooLarge, Unavailable
from spring_kingdom._play.room import (
    AnyRequest,
    Created,
    Feedback,
    Room,
    Summary,
    Watcher,
    carry_out,
)
from spring_kingdom._play.table import NewTable
from spring_kingdom._server.limits import Throttle
from spring_kingdom._server.routes.context import (
    FILE_BODY,
    Asker,
    AtTable,
    Running,
    attachment,
    file_of,
)
from spring_kingdom._server.routes.errors import invalid
from spring_kingdom._server.services import Services
from spring_kingdom._server.storage.listing import games_of
from spring_kingdom._server.warmup import Warmup

router = APIRouter()


log = logging.getLogger(__name__)


MAX_MESSAGE = 8192  # characters
REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(Annotated[AnyRequest, Field(discriminator="type")])

_CONNECT_AGAIN = 1013  # the standard close code for "try again later"


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, services: Running, visitor: Asker) -> Created:
    """Start a game. On a first run this waits until the rules are compiled."""
    return await services.rooms.create(visitor, body)


@router.get("/tables")
async def list_tables(services: Running, visitor: Asker) -> dict[Literal["tables"], list[Summary]]:
    """Your games, latest first."""
    return {"tables": await services.database.read(games_of, visitor)}


@router.delete("/tables/{table_id}", status_code=204)
async def remove_table(table_id: str, services: Running, visitor: Asker) -> None:
    """Take a game off your list."""
    await services.rooms.remove(table_id, visitor)


@router.get("/tables/{table_id}/record", **file_of("text/plain"))
async def download_record(room: AtTable, visitor: Asker) -> Response:
    """The game's record: for anyone once it is over, and before that for its only person."""
    return attachment(*room.record_for(visitor))


@router.put("/tables/{table_id}/feedback", status_code=204)
async def give_feedback(body: Feedback, room: AtTable, visitor: Asker) -> None:
    """Rate a game of yours, finished or not. Each seat has one answer, which this replaces."""
    await room.rate(visitor, body)


@router.get("/tables/{table_id}/feedback")
async def get_feedback(room: AtTable, visitor: Asker) -> dict[Literal["answers"], list[Feedback]]:
    """What your own seats have answered."""
    return {"answers": await room.feedback_of(visitor)}


@router.post("/records", status_code=201, openapi_extra=FILE_BODY)
async def open_record(
    request: Request,
    services: Running,
    visitor: Asker,
    seats: Annotated[str | None, Query(max_length=100, examples=["me,hard"])] = None,
) -> Created:
    """Open a record as a new table. `seats` says who plays on; without it, you and its bots."""
    return await services.rooms.open_record(visitor, await request.body(), seats)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, services: Running, visitor: Asker) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _report_until_ready(socket, services.warmup)
            room = await services.rooms.room(table_id, visitor)
            services.rooms.admit(room, visitor)
        except Refusal as refusal:
            await socket.send_json(refusal.message())
            await socket.close(4000 + refusal.status)
            return
        watcher = Watcher(visitor)
        watcher.send(services.warmup.status().message())
        sending = asyncio.create_task(_send(socket, watcher))
        try:
            await room.enter(watcher)
            await _receive(socket, services, room, watcher)
        finally:
            sending.cancel()
            room.leave(watcher)


async def _report_until_ready(socket: WebSocket, warmup: Warmup) -> None:
    while not (status := warmup.status()).games_ready:
        await socket.send_json(status.message())
        with suppress(TimeoutError):
            await asyncio.wait_for(warmup.games_ready(), 0.5)


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect):
        while (message := await watcher.next_message()) is not None:
            await socket.send_text(to_json(message).decode())
        await socket.close(_CONNECT_AGAIN)


async def _receive(socket: WebSocket, services: Services, room: Room, watcher: Watcher) -> None:
    messages = Throttle(services.limits.messages, "messages")
    while (event := await socket.receive())["type"] == "websocket.receive":
        if watcher.is_dismissed:
            continue  # its visitor may have lost the right to act
        data = event.get("text") or event.get("bytes") or ""
        try:
            messages.spend()
            request = _parse(data)
            services.rooms.allow(request, room, watcher.visitor)
            result = await carry_out(request, services.rooms, room, watcher.visitor)
            watcher.send({"type": "reply", "id": request.id, **result})
        except Refusal as refusal:
            watcher.send(refusal.message(_id_in(data)))
        except Exception:
            log.exception("A request failed")
            failed = Unavailable("The server has failed at this. Its log says more.")
            watcher.send(failed.message(_id_in(data)))


def _parse(data: str | bytes) -> AnyRequest:
    if len(data) > MAX_MESSAGE:
        raise TooLarge(f"A message may have at most {MAX_MESSAGE} characters.")
    try:
        return REQUESTS.validate_json(data)
    except ValidationError as error:
        raise invalid(error.errors()) from None


def _id_in(data: str | bytes) -> int | str | None:
    """The id of a request that may be malformed in any other way."""
    with suppress(ValueError):
        match from_json(data):
            case {"id": int() | str() as found}:
                return found
    return None
