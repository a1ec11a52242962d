"""Running the server, from taking its folder and port to a clean stop."""

import asyncio
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn

from spring_kingdom._server.addresses import listen, url_of
from spring_kingdom._server.services import Services
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.storage.folder import open_folder
from spring_kingdom._server.warmup import Warmup
from spring_kingdom._server.web.app import create_app
from spring_kingdom._server.web.bodies import MAX_MESSAGE


class Server:
    def __init__(self, settings: Settings, services: Services, listener: socket.socket) -> None:
        self.services = services
        self.url = url_of(settings.host, listener.getsockname()[1])
        self.host_link = f"{self.url}/enter#{services.door.host_key}"
        self._listener = listener
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                create_app(services),
                lifespan="off",
                log_config=None,
                access_log=False,  # a table's address is its invitation
                server_header=False,
                ws_max_size=4 * MAX_MESSAGE,  # below this the refusal is ours, and says why
                timeout_graceful_shutdown=2,
            )
        )

    async def run(self, on_ready: Callable[["Server"], None]) -> None:
        """Serve until stopped or interrupted."""
        async with self.services.running():
            on_ready(self)  # the socket already listens, so the first request only has to wait
            await self._uvicorn.serve([self._listener])

    def stop(self) -> None:
        self._uvicorn.should_exit = True


@contextmanager
def open_server(settings: Settings, warmup: Warmup | None = None) -> Iterator[Server]:
    """A server that has its folder and its port, or else `CannotStart`."""
    with (
        open_folder(settings.data_dir) as database,
        listen(settings.host, settings.port) as listener,
    ):
        yield Server(settings, Services(settings, database, warmup or Warmup()), listener)


def serve(settings: Settings, on_ready: Callable[[Server], None]) -> None:
    with open_server(settings) as server:
        # Uvicorn passes a signal on once it has stopped, which must not cut short our own stop.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: server.stop())
        asyncio.run(server.run(on_ready))
