"""A public address borrowed from an installed tunnel client."""

import asyncio
import logging
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from spring_kingdom._play import Unavailable
from spring_kingdom._server.system import child_process, lines_of

log = logging.getLogger(__name__)

PROGRAM = "cloudflared"
HOW_TO_GET = (
    "Sharing needs the tunnel client cloudflared, which is not installed. Get it with "
    "`brew install cloudflared`, with `winget install Cloudflare.cloudflared`, or from "
    "https://github.com/cloudflare/cloudflared/releases."
)
PATIENCE = 30.0  # seconds
_FLAGS = "--no-autoupdate", "--protocol", "http2"  # its own choice needs UDP, often blocked

# Its output names other addresses too: its terms of use, and its API when that fails.
_ADDRESS = re.compile(
    r"https://(?!api\.)[\w-]+\.trycloudflare\.com|(?<=\|  )https?://[\w.:-]+(?= )"
)
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")  # new, old


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


class Tunnel:
    def __init__(self) -> None:
        self.url: str | None = None  # once it has connected, and while it is open
        self._task: asyncio.Task[None] | None = None
        self._address: str | None = None  # it prints this before it has connected
        self._last_words = ""

    async def open(self, target: str) -> None:
        if self.url is not None:
            return
        program = shutil.which(PROGRAM)
        if program is None:
            raise Unavailable(HOW_TO_GET)
        settled = asyncio.Event()
        self._address, self._last_words = None, "it said nothing"
        self._task = asyncio.create_task(self._run(program, target, settled))
        with suppress(TimeoutError):
            await asyncio.wait_for(settled.wait(), PATIENCE)
        if self.url is None:
            await self.close()
            if self._address is None:
                raise Unavailable(f"{PROGRAM} did not open a tunnel: {self._last_words}")
            raise Unavailable(
                f"{PROGRAM} could not connect to Cloudflare. This network may block TCP port 7844. "
                f"It said: {self._last_words}"
            )

    async def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self, program: str, target: str, settled: asyncio.Event) -> None:
        # The user's config file and variables outrank `--url`, and could publish another service.
        clean = {name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")}
        try:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                config = Path(folder, "config.yml")
                config.write_text("{}\n")  # it logs an error for a file with nothing in it
                command = program, "tunnel", "--config", str(config), *_FLAGS, "--url", target
                async with child_process(*command, env=clean) as client:
                    async for line in lines_of(client):  # to the end, or a full pipe stalls it
                        self._hear(line)
                        if self.url is not None:
                            settled.set()
            if self.url is not None:
                log.error("The tunnel has closed: %s", self._last_words)
        except OSError as error:
            self._last_words = str(error)
        finally:
            self.url = None
            settled.set()

    def _hear(self, line: str) -> None:
        # After an error it says that it will retry, which tells less.
        if line and not (" INF " in line and " ERR " in self._last_words):
            self._last_words = line[:300]
        if self._address is None and (address := _ADDRESS.search(line)):
            self._address = address[0]
        if _CONNECTED.search(line):
            self.url = self._address
