"""Where compiled code is kept between runs. This module must not import Numba."""

import hashlib
import os
import platform
import shutil
import sys
import tempfile
import time
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent
# Numba notices an edit only in a function's own file, though it builds in all that it calls.
# So a layer's folder is named after its sources and those of the layers before it.
_LAYERS = ("_native", "_engine", "bots/_evaluation", "bots/_search", "adapters/_encoding")
_FLAGS = ("NUMBA_BOUNDSCHECK", "NUMBA_DISABLE_JIT", "NUMBA_OPT", "NUMBA_CPU_NAME")
_UNUSED_SECONDS = 30 * 24 * 3600


def layer_of(module: str) -> str | None:
    """The layer that a module belongs to, if any."""
    path = module.removeprefix("spring_kingdom.").replace(".", "/")
    return next((layer for layer in _LAYERS if path.startswith(f"{layer}/")), None)


@cache
def folder(layer: str) -> Path:
    """The cache folder of a layer, for these sources, this Numba and these flags."""
    index = _LAYERS.index(layer)
    digest = hashlib.sha256(folder(_LAYERS[index - 1]).name.encode() if index else _toolchain())
    for source in sorted((_PACKAGE / layer).glob("*.py")):
        digest.update(source.read_bytes())
    return _root() / f"{Path(layer).name.lstrip('_')}-{digest.hexdigest()[:16]}"


def is_complete(layer: str) -> bool:
    """Whether all of a layer has been compiled."""
    return (folder(layer) / "complete").exists()


def mark_complete(layer: str) -> None:
    """Note that all of a layer has been compiled, and is still in use."""
    folder(layer).mkdir(exist_ok=True)
    (folder(layer) / "complete").touch()
    os.utime(folder(layer))


def remove_unused() -> None:
    """Delete the folders that no run has touched for a month, such as earlier releases'."""
    in_use = {folder(layer) for layer in _LAYERS}
    for other in _root().iterdir():
        try:
            if other not in in_use and time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
        except OSError:
            continue  # another process got there first, or still has it open


def _toolchain() -> bytes:
    flags = [os.environ.get(flag) for flag in _FLAGS]
    return repr((version("numba"), sys.version_info[:2], platform.machine(), flags)).encode()


@cache
def _root() -> Path:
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
