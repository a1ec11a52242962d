"""An event loop that outlasts clients who hang up.

On Windows only the Proactor loop can run child processes or hold more than 512 sockets. Left to
itself it closes a listening socket for good when one client aborts while being accepted, and
prints a traceback when it shuts down a connection that the client has reset.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

_NETNAME_DELETED = 64  # a reset, as Windows reports it to an accept

Accepted = tuple[socket.socket, Any]


class _Connection(socket.socket):
    def shutdown(self, how: int, /) -> None:
        with suppress(OSError):  # or the loop would never go on to close it
            super().shutdown(how)


def _is_hang_up(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _NETNAME_DELETED


async def _next_client(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            client, address = await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if not _is_hang_up(error):
                log.error("A connection could not be accepted: %s", error)
                await asyncio.sleep(1)
        else:
            connection = _Connection(client.family, client.type, client.proto, client.detach())
            connection.setblocking(False)
            return connection, address


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # Each accept also has a task of the proactor's own, whose failure nobody collects.
    if not _is_hang_up(context.get("exception")):
        loop.default_exception_handler(context)


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        accept = proactor.accept
        loop = asyncio.ProactorEventLoop(proactor)
        proactor.accept = lambda listener: loop.create_task(_next_client(accept, listener))
        loop.set_exception_handler(_report)
        return loop
    return asyncio.new_event_loop()
