"""What differs between operating systems: child processes, signals and the event loop."""

import asyncio
import ctypes
import logging
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import psutil

# In a group of its own a child does not get the terminal's Ctrl+C, which would look like a failure.
_OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


_CONSOLE_CLOSED = 2  # Windows' events below this are Ctrl+C and Ctrl+Break, which come as signals
_handlers: list[object] = []  # Windows may call one at any time, so none may be collected


log = logging.getLogger(__name__)

_NETNAME_DELETED = 64  # a reset, as Windows reports it to an accept

Accepted = tuple[socket.socket, Any]


@asynccontextmanager
async def child_process(*command: str, **options: Any) -> AsyncIterator[asyncio.subprocess.Process]:
    """A running command, killed on leaving. Its output and its errors share one pipe by default."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    options = {**pipes, **_OWN_GROUP, **options}
    child = await asyncio.create_subprocess_exec(*command, **options)
    try:
        yield child
    finally:
        if child.returncode is None:
            # Package managers install some programs behind a small one that starts them.
            with suppress(psutil.Error):
                for descendant in psutil.Process(child.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        descendant.kill()
            with suppress(ProcessLookupError):
                child.kill()
        await child.wait()


async def lines_of(child: asyncio.subprocess.Process) -> AsyncIterator[str]:
    assert child.stdout is not None
    async for raw in child.stdout:
        yield raw.decode(errors="replace").strip()


@contextmanager
def stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Have Ctrl+C, `kill` and closing the terminal call `stop`, and wait for the block's end."""
    stopped = threading.Event()

    def on_console_event(event: int) -> bool:
        if event < _CONSOLE_CLOSED:
            return False
        stop()
        return stopped.wait()  # Windows ends the process as soon as this returns

    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks to outlive the terminal
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: stop())
    try:
        yield
    finally:
        stopped.set()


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
    """An event loop that outlasts clients who hang up.

    On Windows only the Proactor loop can run child processes or hold more than 512 sockets. Left to
    itself it closes a listening socket for good when one client aborts while being accepted, and
    prints a traceback when it shuts down a connection that the client has reset.
    """
    if sys.platform == "win32":
        proactor = asyncio.IocpProactor()
        accept = proactor.accept
        loop = asyncio.ProactorEventLoop(proactor)
        proactor.accept = lambda listener: loop.create_task(_next_client(accept, listener))
        loop.set_exception_handler(_report)
        return loop
    return asyncio.new_event_loop()
