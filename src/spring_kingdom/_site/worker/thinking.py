"""Long searches on the only thread. Between slices, whatever the page has asked comes first."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing
from random import Random
from typing import TypeVar

from spring_kingdom._game import Move, View
from spring_kingdom._play import BotFailed
from spring_kingdom._util import Work, between_slices
from spring_kingdom.bots import LEVELS, Playable, choose_in_slices

T = TypeVar("T")

_SLICE_SECONDS = 0.01


class SlicedBots:
    levels = LEVELS

    def __init__(self, chance: Callable[[], Random]) -> None:
        self._chance = chance
        self.playable: dict[str, Playable] = {}

    async def choose(self, level: str, table_id: str, view: View) -> Move:
        if level not in self.levels:
            raise BotFailed(f"The bot {level} is not here.")
        return await in_slices(choose_in_slices(level, self._chance().getrandbits(64), view))


async def in_slices(work: Work[T]) -> T:
    """Cancelling the task gives the work up."""
    with closing(work):
        while True:
            await asyncio.sleep(0)
            until = time.monotonic() + _SLICE_SECONDS
            try:
                while time.monotonic() < until:
                    next(work)
            except StopIteration as end:
                result: T = end.value
                return result


def giving_way(job: Callable[[], T], pause: Callable[[], None]) -> T:
    """Do a job that searches many times, and call `pause` every few milliseconds of searching."""
    until = time.monotonic() + _SLICE_SECONDS

    def pause_if_due() -> None:
        nonlocal until
        if time.monotonic() >= until:
            pause()
            until = time.monotonic() + _SLICE_SECONDS

    token = between_slices.set(pause_if_due)
    try:
        return job()
    finally:
        between_slices.reset(token)
