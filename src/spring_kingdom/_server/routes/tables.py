"""A visitor's list of tables, and a table's socket."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from spring_kingdom._play import Refusal
from spring_kingdom._play.room import AnyRequest, Room, Summary, Watcher, read_request, reply_to
from spring_kingdom._server.limits import Throttle
from spring_kingdom._server.routes.context import Asker, Running
from spring_kingdom._server.services import Services
from spring_kingdom._server.storage.listing import games_of
from spring_kingdom._server.warmup import Warmup

router = APIRouter()

_CONNECT_AGAIN = 1013  # the standard close code for "try again later"


@router.get("/tables")
async def list_tables(services: Running, visitor: Asker) -> dict[Literal["tables"], list[Summary]]:
    """Your games, latest first."""
    return {"tables": await services.database.read(games_of, visitor)}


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

    def admit(data: str | bytes) -> AnyRequest:
        messages.spend()
        request = read_request(data)
        services.rooms.allow(request, room, watcher.visitor)
        return request

    while (event := await socket.receive())["type"] == "websocket.receive":
        if not watcher.is_dismissed:  # or its visitor may have lost the right to act
            data = event.get("text") or event.get("bytes") or ""
            watcher.send(await reply_to(data, services.rooms, room, watcher.visitor, admit))
