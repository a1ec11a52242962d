"""The user's cache folder, for what can always be made again."""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

_UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder(name: str) -> Path:
    """A folder within it, which need not exist yet. Asking for one counts as using it."""
    folder = _root() / name
    with suppress(OSError):
        os.utime(folder)
    return folder


def remove_unused() -> None:
    """Delete the folders that no run has used for a month, such as earlier releases'."""
    for folder in _root().iterdir():
        with suppress(OSError):  # another process got there first, or still has it open
            if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(folder)


@cache
def _root() -> Path:
    from platformdirs import user_cache_path  # late, since a browser has none

    chosen = os.environ.get("NUMBA_CACHE_DIR")
    base = Path(chosen, "spring-kingdom") if chosen else user_cache_path("spring-kingdom", False)
    root = base / "compiled"
    try:
        root.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root).close()
    except OSError:
        # Without a writable home the game still runs, but compiles at each start.
        os.environ["NUMBA_CACHE_DIR"] = tempfile.mkdtemp()  # child processes share it
        return _root()
    return root
