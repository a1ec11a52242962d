"""What the server's benchmarks share: a server in a process of its own, and clients for it."""

import asyncio
import os
import secrets
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import connect

INSTALLED = (sys.executable, "-m", "spring_kingdom")


def new_identity() -> dict[str, str]:
    """The headers of a browser that the server has not met."""
    return {"cookie": f"spring_kingdom={secrets.token_urlsafe(32)}"}


@dataclass
class Server:
    process: asyncio.subprocess.Process
    http: httpx.AsyncClient
    url: str

    async def create(self, identity: dict[str, str], **table: Any) -> str:
        response = await self.http.post(f"{self.url}/api/tables", json=table, headers=identity)
        return str(response.raise_for_status().json()["id"])

    def connect(self, identity: dict[str, str], table_id: str) -> connect:
        address = f"ws{self.url.removeprefix('http')}/api/tables/{table_id}/socket"
        return connect(address, additional_headers=identity, proxy=None, open_timeout=None)


@asynccontextmanager
async def serving(
    data_dir: Path, command: Sequence[str] = INSTALLED, **environment: str
) -> AsyncIterator[Server]:
    """Run `spring-kingdom serve` on loopback, and end it as `kill -9` does."""
    async with httpx.AsyncClient(timeout=None, trust_env=False) as http:
        process = await asyncio.create_subprocess_exec(
            *(*command, "serve", "--no-browser", "--port", "0"),
            *("--data-dir", data_dir),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | environment,
        )
        assert process.stdout is not None
        try:
            while "/enter#" not in (line := (await process.stdout.readline()).decode()):
                if not line:
                    raise RuntimeError("the server did not start")
            yield Server(process, http, line.strip().partition("/enter#")[0])
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
