"""The process that plays one run. The system serves the live games before it."""

import asyncio
import logging
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from spring_kingdom.lab.experiments import WANTED

log = logging.getLogger(__name__)

_GRACE = 3.0  # seconds to stop by itself; killing it loses only the games in progress

# A group of its own keeps Ctrl+C from it. A session of its own would too, but Linux shares the
# processor evenly between sessions, whatever their priorities.
_APART: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _APART = {"creationflags": subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP}


async def play_in_child(folder: Path, workers: int, niceness: int) -> str | None:
    """Play a folder's plan, and say why it failed, if it did. Cancel this to stop it."""
    wanted = FileLock(folder / WANTED, thread_local=False)
    wanted.acquire(timeout=1)
    try:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "spring_kingdom.lab.background"),
            *(folder, str(workers), str(niceness)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            **_APART,
        )
        try:
            _, said = await child.communicate()
        except asyncio.CancelledError:
            wanted.release()
            await _ended(child)
            raise
    finally:
        wanted.release()
    if child.returncode == 0:
        return None
    complaint = said.decode(errors="replace").strip()
    log.warning("The run in %s failed: %s", folder, complaint)
    if child.returncode == 1 and complaint:
        return complaint.splitlines()[-1]
    return f"Its process was ended (status {child.returncode}), perhaps for lack of memory."


async def _ended(child: asyncio.subprocess.Process) -> None:
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(child.communicate(), _GRACE)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
