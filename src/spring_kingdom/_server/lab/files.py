"""Using the lab's files without holding up the tables."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from spring_kingdom._play import StorageFailure

T = TypeVar("T")


async def on_disk(work: Callable[[], T]) -> T:
    try:
        return await asyncio.to_thread(work)
    except OSError as error:
        what, why = error.filename or "its files", error.strerror or error
        raise StorageFailure(f"The lab cannot use {what}: {why}.") from None
