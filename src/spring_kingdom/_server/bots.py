"""Where bots think: in threads, since compiled search frees the GIL."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import psutil

from spring_kingdom._game import Move, View
from spring_kingdom._play import BotFailed, Busy
from spring_kingdom._server.own_bots import OwnBot
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.warmup import Warmup
from spring_kingdom._util import usable_cores
from spring_kingdom.bots import LEVELS, make_bot

# From so many sockets on, bots get only the time that people's moves leave over. Not with fewer, or
# any other busy program would starve them.
CROWD = 100

T = TypeVar("T")


class BotPool:
    def __init__(self, warmup: Warmup, settings: Settings) -> None:
        self._warmup = warmup
        self._chance = settings.chance
        self._max_waiting = settings.limits.waiting_bots
        self._waiting = 0
        spare_cores = max(1, usable_cores() - 1)
        # Two pools, because a thread that has lowered its priority may not raise it again.
        self._threads = ThreadPoolExecutor(spare_cores, "bot")
        self._low_priority_threads = ThreadPoolExecutor(
            spare_cores, "low-priority-bot", initializer=_lower_priority
        )
        self.sockets: Callable[[], int] = lambda: 0  # how many are open
        self._own = {
            level: OwnBot(level, source, settings.time_limit)
            for level, source in settings.own_bots.items()
        }
        self.levels = LEVELS | dict.fromkeys(self._own, "The host's own bot.")

    async def choose(self, level: str, table_id: str, view: View) -> Move:
        if level not in self.levels:
            raise BotFailed(f"The bot {level} is not here. The host can bring it with --bot.")
        await self._warmup.bots_ready()
        seed = self._chance().getrandbits(64)
        self._waiting += 1
        try:
            if own := self._own.get(level):
                return await asyncio.wrap_future(own.choose(seed, table_id, view))
            return await self.work(lambda: _choose(level, seed, view))
        finally:
            self._waiting -= 1

    async def work(self, job: Callable[[], T]) -> T:
        """Run a job that searches, after those that are waiting already."""
        threads = self._low_priority_threads if self.sockets() >= CROWD else self._threads
        return await asyncio.wrap_future(threads.submit(job))

    def require_time(self) -> None:
        """Refuse a new bot while too many are waiting. Those already playing keep their turn."""
        if self._waiting >= self._max_waiting:
            raise Busy("The bots have all the games that they can play. Try again in a moment.")

    def close(self) -> None:
        for own in self._own.values():
            own.close()
        for threads in (self._threads, self._low_priority_threads):
            threads.shutdown(cancel_futures=True)


def _choose(level: str, seed: int, view: View) -> Move:
    move = make_bot(level, seed=seed).choose(view)
    return Move.parse(move) if isinstance(move, str) else move


def _lower_priority() -> None:
    """Let people's moves go first when cores are short. Only Linux can do so for one thread."""
    if sys.platform == "linux":
        with suppress(OSError, psutil.Error):
            psutil.Process(threading.get_native_id()).nice(19)
