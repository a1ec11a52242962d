"""The host that is Pyodide: code and data were made when the site was built, and lie in `BUILT`."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from spring_kingdom._native.spaces import Spaces

BUILT = Path(__file__).with_name("built")
LIBRARY = "library.wasm"
_PAGE = 4096
_WORD = (1 << 64) - 1
_NUMBERS = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool}
_RETURNED = 0, -2  # Numba's statuses for a value, and for None


def name_of(function: Callable[..., Any]) -> str:
    """What an entry is called in the library, and data in `BUILT`."""
    return f"{function.__module__}.{function.__name__}"


def note(source: Callable[..., Any]) -> None:
    """There is no source here to go out of date."""


def machine_code(entry: Any) -> Callable[..., Any]:
    """By Numba's convention, which is `status = entry(&result, &error, *arguments)`."""
    hints = dict(entry.source.__annotations__)
    returns = hints.pop("return")
    code = _library()[name_of(entry.source)]
    code.argtypes = [ctypes.c_void_p] * 2 + [c for hint in hints.values() for c in _passed(hint)]
    slot, error = (ctypes.c_uint64 * 2)(), ctypes.c_void_p()
    places = ctypes.addressof(slot), ctypes.addressof(error)
    number: Any = _NUMBERS[returns].from_buffer(slot) if returns in _NUMBERS else None
    splitters = [_splitter(hint) for hint in hints.values()]

    def call(*arguments: Any) -> Any:
        words = [w for split, each in zip(splitters, arguments, strict=True) for w in split(each)]
        if code(*places, *words) not in _RETURNED:
            raise RuntimeError(f"{entry.source.__name__} failed, with the error at {error.value}")
        if returns is Spaces:
            return Spaces(slot[1] << 64 | slot[0])
        return None if number is None else number.value

    return call


def _passed(hint: Any) -> list[Any]:
    return [ctypes.c_uint64] * 2 if hint is Spaces else [_NUMBERS.get(hint, ctypes.c_void_p)]


def _splitter(hint: Any) -> Callable[[Any], tuple[Any, ...]]:
    if hint is Spaces:
        return lambda spaces: (int(spaces) & _WORD, spaces >> 64)
    if hint in _NUMBERS:
        return lambda number: (number,)
    return lambda record: (ctypes.addressof(ctypes.c_char.from_buffer(record)),)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(BUILT / LIBRARY))


def data(make: Callable[[], bytes]) -> bytes:
    return (BUILT / name_of(make)).read_bytes()


def pages(size: int) -> Any:
    """Never given back. New heap is zeros already, where `calloc` and `mmap` would write them."""
    sbrk = ctypes.CDLL(None).sbrk
    sbrk.restype = ctypes.c_size_t
    start = sbrk(ctypes.c_ssize_t(_whole_pages(size) + _PAGE))
    if start == ctypes.c_size_t(-1).value:
        raise MemoryError("the browser has no more memory to give")
    return (ctypes.c_char * size).from_address(_whole_pages(start))


def _whole_pages(size: int) -> int:
    return -(-size // _PAGE) * _PAGE
