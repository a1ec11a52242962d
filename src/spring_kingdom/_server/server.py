"""Running the server, from taking its folder and port to a clean stop."""

import asyncio
import gc
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress

import uvicorn

from spring_kingdom._play import StorageFailure, Unavailable, private_link
from spring_kingdom._play.room import MAX_MESSAGE
from spring_kingdom._server.reach.addresses import listen
from spring_kingdom._server.reach.control import ReachControl
from spring_kingdom._server.routes.app import create_app
from spring_kingdom._server.services import Services
from spring_kingdom._server.settings import CannotStart, Settings
from spring_kingdom._server.storage import host
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.storage.folder import open_folder
from spring_kingdom._server.system import new_loop, stopping_on_signals
from spring_kingdom._server.warmup import Warmup


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # there is one of these for each listener, so signals are handled by `serve`


class Server:
    def __init__(
        self, settings: Settings, database: Database, warmup: Warmup, listener: socket.socket
    ) -> None:
        reach = ReachControl(settings, listener.getsockname()[1], database, self._also_answering)
        self.services = Services(settings, database, warmup, reach)
        self.url = reach.local_url
        self.host_links: list[str] = []  # one key, at this computer's address and any public one
        self._starting: asyncio.Task[None] | None = None
        self._listener = listener
        self._config = uvicorn.Config(
            create_app(self.services),
            lifespan="off",
            log_config=None,
            access_log=False,  # a table's address is its invitation
            server_header=False,
            ws_max_size=4 * MAX_MESSAGE,  # below this the refusal is ours, and says why
            ws_ping_interval=10,  # a phone that has gone silent is soon shown as absent
            ws_per_message_deflate=False,  # sizes would hint at a hand, to a listener who can chat
            timeout_graceful_shutdown=2,
        )
        self._uvicorn = _Uvicorn(self._config)

    async def run(self, on_ready: Callable[["Server"], None]) -> None:
        """Serve until stopped."""
        async with AsyncExitStack() as running:
            self._starting = asyncio.create_task(self._start(running))
            await asyncio.wait([self._starting])
            if not self._starting.cancelled():
                self._starting.result()
                on_ready(self)  # the socket already listens, so the first request only has to wait
                await self._uvicorn.serve([self._listener])

    def stop(self) -> None:
        """From any thread."""
        self.services.coaching.closed = True  # or the server would wait for its streams
        self._uvicorn.should_exit = True
        if self._starting is not None and not self._starting.done():  # it may wait for a tunnel
            self._starting.get_loop().call_soon_threadsafe(self._starting.cancel)

    async def _start(self, running: AsyncExitStack) -> None:
        urls = list(filter(None, (self.url, self.services.reach.public_url)))
        try:
            await self.services.database.write(host.set_choice, "urls", " ".join(urls))
            key = await self.services.sign_in.new_host_key()
        except StorageFailure as failure:
            raise CannotStart(failure) from None
        self.host_links = [private_link(url, key) for url in urls]
        await running.enter_async_context(self.services.running())

    @asynccontextmanager
    async def _also_answering(self, listener: socket.socket) -> AsyncIterator[None]:
        """Serve on a second socket. Leaving ends the connections that came through it."""
        second = _Uvicorn(self._config)
        serving = asyncio.create_task(second.serve([listener]))
        try:
            yield
        finally:
            second.should_exit = True
            await serving


@contextmanager
def open_server(settings: Settings, warmup: Warmup | None = None) -> Iterator[Server]:
    """A server that has its folder and its port, or else `CannotStart`."""
    with (
        open_folder(settings.data_dir) as database,
        listen(settings.host, settings.port) as listener,
    ):
        yield Server(settings, database, warmup or Warmup(), listener)


def serve(settings: Settings, on_ready: Callable[[Server], None]) -> None:
    """Run a server as this process's one job, until it is interrupted."""
    _allow_files(settings.limits.sockets + 1024)
    with ExitStack() as signals, open_server(settings) as server:
        signals.enter_context(stopping_on_signals(server.stop))  # left after the database is closed
        with asyncio.Runner(loop_factory=new_loop) as runner:
            # The runner cancels this task when the server has stopped.
            runner.get_loop().create_task(_shorten_pauses(server.services.warmup))
            runner.run(server.run(on_ready))


async def _shorten_pauses(warmup: Warmup) -> None:
    """Whatever holds up the event loop holds up every table."""
    with suppress(Unavailable):
        await warmup.games_ready()
    gc.freeze()  # no collection needs to walk Numba's objects again
    gc.set_threshold(*gc.get_threshold()[:2], 200)  # and a full one is seldom worth its pause
    sys.setswitchinterval(0.001)  # the loop and the database's threads wait for each other's GIL


def _allow_files(wanted: int) -> None:
    """Each socket is a file, and a process may open only 256 or 1024 unless it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
