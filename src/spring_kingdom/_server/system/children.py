"""Child processes that only the server stops."""

import asyncio
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import psutil

# In a group of its own a child does not get the terminal's Ctrl+C, which would look like a failure.
_OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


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
            _kill_descendants(child.pid)
            with suppress(ProcessLookupError):
                child.kill()
        await child.wait()


def _kill_descendants(pid: int) -> None:
    """Package managers install some programs behind a small one that starts them."""
    with suppress(psutil.Error):
        for descendant in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                descendant.kill()
