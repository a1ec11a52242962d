"""Long work as a generator, so that a single thread can do it a slice at a time, or give it up."""

from collections.abc import Callable, Generator
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

# It yields every few milliseconds, and returns its result, which is the same however it is sliced.
# Sending it a number makes its next slice so many times as long.
Work = Generator[None, int | None, T]

# After each slice a thread queues for the GIL, so a caller who will wait anyway takes long ones.
_UNHURRIED = 100


# For a caller who has one thread, and must let others use it in the middle of a long function.
between_slices: ContextVar[Callable[[], None] | None] = ContextVar("between_slices", default=None)


def finish(work: Work[T]) -> T:
    """Do all of the work now."""
    pause, size = between_slices.get(), None
    try:
        while True:
            if pause:
                pause()
            work.send(size)
            size = None if pause else _UNHURRIED
    except StopIteration as end:
        result: T = end.value
        return result


class Sliced(Protocol[P, T_co]):
    """A function that can also be had as `Work`."""

    def __call__(self, *arguments: P.args, **keywords: P.kwargs) -> T_co: ...
    def in_slices(self, *arguments: P.args, **keywords: P.kwargs) -> Work[T_co]: ...


def sliced(start: Callable[P, Work[T]]) -> Sliced[P, T]:
    """Make a generator function one that returns its result. The original is its `in_slices`."""

    @wraps(start)
    def whole(*arguments: P.args, **keywords: P.kwargs) -> T:
        return finish(start(*arguments, **keywords))

    cast("Any", whole).in_slices = start
    return cast("Sliced[P, T]", whole)
