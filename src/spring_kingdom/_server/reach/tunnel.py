"""A public address borrowed from an installed tunnel client."""

import asyncio
import logging
import re
import shutil
from contextlib import suppress

from spring_kingdom._server.refusals import Unavailable

log = logging.getLogger(__name__)

PROGRAM = "cloudflared"
HOW_TO_GET = (
    "Sharing needs the tunnel client cloudflared, which is not installed. Get it with "
    "`brew install cloudflared`, with `winget install Cloudflare.cloudflared`, or from "
    "https://github.com/cloudflare/cloudflared/releases."
)
PATIENCE = 30.0  # seconds

# Its output names other addresses too: its terms of use, and its API when that fails.
_ADDRESS = re.compile(
    r"https://(?!api\.)[\w-]+\.trycloudflare\.com|(?<=\|  )https?://[\w.:-]+(?= )"
)


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


class Tunnel:
    def __init__(self) -> None:
        self.url: str | None = None  # while it is open
        self._task: asyncio.Task[None] | None = None
        self._last_words = ""

    async def open(self, target: str) -> None:
        if self.url is not None:
            return
        program = shutil.which(PROGRAM)
        if program is None:
            raise Unavailable(HOW_TO_GET)
        settled = asyncio.Event()
        self._last_words = "it said nothing"
        self._task = asyncio.create_task(self._run(program, target, settled))
        with suppress(TimeoutError):
            await asyncio.wait_for(settled.wait(), PATIENCE)
        if self.url is None:
            await self.close()
            raise Unavailable(f"{PROGRAM} did not open a tunnel: {self._last_words}")

    async def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self, program: str, target: str, settled: asyncio.Event) -> None:
        client = None
        try:
            client = await asyncio.create_subprocess_exec(
                *(program, "tunnel", "--no-autoupdate", "--url", target),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            assert client.stdout is not None
            async for raw in client.stdout:  # to the end, or a full pipe would stall the client
                line = raw.decode(errors="replace").strip()
                self._last_words = line[:300] or self._last_words
                if self.url is None and (address := _ADDRESS.search(line)):
                    self.url = address[0]
                    settled.set()
            if self.url is not None:
                log.error("The tunnel has closed: %s", self._last_words)
        except OSError as error:
            self._last_words = str(error)
        finally:
            self.url = None
            settled.set()
            if client is not None:
                with suppress(ProcessLookupError):
                    client.kill()
                await client.wait()
