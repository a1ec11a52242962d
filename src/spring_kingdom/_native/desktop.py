"""The host that has Numba: code is compiled when it is first called, and kept on disk."""

import mmap
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from spring_kingdom._native import cache


def note(source: Callable[..., Any]) -> None:
    """Digest a function's layer now, while the files still say what has just been imported."""
    if layer := cache.layer_of(source.__module__):
        cache.sources_of(layer)


def machine_code(entry: Any) -> Callable[..., Any]:
    code: Callable[..., Any] = import_module(cache.COMPILER).machine_code(entry)
    return code


def data(make: Callable[[], bytes]) -> bytes:
    return make()


def pages(size: int) -> Any:
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    with suppress(AttributeError, OSError):  # only Linux has large pages for the asking
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory
