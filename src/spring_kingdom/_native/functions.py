"""Decorators that mark a function to be compiled, for the signature that its annotations give."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

from spring_kingdom._native import host
from spring_kingdom._native.cache import layer_of

F = TypeVar("F", bound=Callable[..., Any])


class Function:
    """One that compiled code can call."""

    def __init__(self, source: Callable[..., Any], options: dict[str, bool]) -> None:
        self.source = source
        self.options = options

    def __call__(self, *_arguments: Any) -> Any:
        raise TypeError(f"{self.source.__name__} is not an entry: only compiled code can call it")


class Shared(Function):
    """One that Python runs from its source."""

    def __call__(self, *arguments: Any) -> Any:
        return self.source(*arguments)


class Entry(Function):
    """One that Python can call too."""

    _code: Callable[..., Any] | None = None

    def load(self) -> Callable[..., Any]:
        self._code = host.machine_code(self)
        return self._code

    def __call__(self, *arguments: Any) -> Any:
        # Numba's own dispatch would spend microseconds working out types that are already known.
        return (self._code or self.load())(*arguments)


entries: list[Entry] = []  # all that have been imported so far


def compiled(function: F) -> F:
    """Compile a function that only compiled code calls. Without a wrapper it compiles faster."""
    return _mark(Function, function, no_cpython_wrapper=True)


def inlined(function: F) -> F:
    """Like `compiled`, for a small function in an inner loop: it is built into each caller."""
    return _mark(Function, function, no_cpython_wrapper=True, forceinline=True)


def shared(function: F) -> F:
    """Like `inlined`, for arithmetic that Python may call too, and does for itself."""
    return _mark(Shared, function, no_cpython_wrapper=True, forceinline=True)


def entry(function: F) -> F:
    """Compile a function that Python calls too. Its caller vouches for the arguments."""
    return _mark(Entry, function)


def long_entry(function: F) -> F:
    """An entry that frees the GIL. A short one must not: it would queue to get the GIL back."""
    return _mark(Entry, function, nogil=True)


def compile_layer(layer: str) -> None:
    """Compile, or load from the cache, every entry of a layer that has been imported."""
    for each in entries:
        if layer_of(each.source.__module__) == layer:
            each.load()


def _mark(kind: type[Function], source: F, **options: bool) -> F:
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return source
    host.note(source)
    function = kind(source, options)
    if isinstance(function, Entry):
        entries.append(function)
    return cast("F", function)
