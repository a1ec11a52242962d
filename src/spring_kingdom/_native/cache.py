"""Where compiled code is kept between runs. This module must not import Numba.

A layer is a package of compiled functions. Numba notices an edit only in a function's own file,
though it builds in all that the function uses. So a layer's folder is named after all of that.
"""

import os
import sys
from functools import cache
from pathlib import Path

from spring_kingdom._util import cache_folder, code_of, digest, importers

COMPILER = f"{__package__}.compiler"
_DECORATORS = f"{__package__}.functions"
_PLUMBING = __name__, f"{__package__}.host"  # they find compiled code, and shape none of it
_FLAGS = ("NUMBA_BOUNDSCHECK", "NUMBA_DISABLE_JIT", "NUMBA_OPT", "NUMBA_CPU_NAME")


def layer_of(module: str) -> str | None:
    """The layer that a module belongs to, if it is one of ours."""
    return module.rpartition(".")[0] if module.startswith("spring_kingdom.") else None


@cache
def sources_of(layer: str) -> str:
    """The digest of all that a layer's compiled functions are made from."""
    modules = *importers(layer, _DECORATORS), COMPILER
    return digest(code_of(*modules, follow=lambda module: module not in _PLUMBING))


@cache
def folder(layer: str) -> Path:
    """The cache folder of a layer, for these sources, this Numba and these flags."""
    import platform
    from importlib.metadata import version  # slow to import, and a browser never gets here

    code = sources_of(layer)
    flags = [os.environ.get(flag) for flag in _FLAGS]
    tools = version("numba"), version("llvmlite"), sys.version_info[:2], platform.machine(), flags
    return cache_folder(f"{layer.rpartition('.')[2].lstrip('_')}-{digest([code, tools])}")


def is_complete(layer: str) -> bool:
    """Whether all of a layer has been compiled."""
    return (folder(layer) / "complete").exists()


def mark_complete(layer: str) -> None:
    """Note that all of a layer has been compiled."""
    folder(layer).mkdir(exist_ok=True)
    (folder(layer) / "complete").touch()
