"""A table's socket: its life from greeting to goodbye."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from spring_kingdom._play import Refusal, TooLarge, Unavailable
from spring_kingdom._play.room import AnyRequest, Room, Watcher, carry_out
from spring_kingdom._server.limits import Throttle
from spring_kingdom._server.routes.context import Asker, Running
from spring_kingdom._server.routes.errors import invalid
from spring_kingdom._server.services import Services
from spring_kingdom._server.warmup import Warmup

log = logging.getLogger(__name__)

router = APIRouter()

MAX_MESSAGE = 8192  # characters
REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(Annotated[AnyRequest, Field(discriminator="type")])

_CONNECT_AGAIN = 1013  # the standard close code for "try again later"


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
