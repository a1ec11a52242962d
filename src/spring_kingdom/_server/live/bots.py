"""Where bots think: in threads, since compiled search frees the GIL."""

from __future__ import annotations

import asyncio
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from spring_kingdom import Move
from spring_kingdom._server.refusals import Busy
from spring_kingdom._server.warmup import Warmup

if TYPE_CHECKING:
    from spring_kingdom import View


class BotPool:
    def __init__(self, warmup: Warmup, chance: Random, max_waiting: int) -> None:
        self._warmup = warmup
        self._chance = chance
        self._max_waiting = max_waiting
        self._waiting = 0
        spare_cores = max(1, (os.cpu_count() or 1) - 1)
        self._threads = ThreadPoolExecutor(spare_cores, "bot", initializer=_give_way)

    async def choose(self, level: str, view: View) -> Move:
        await self._warmup.bots_ready()
        seed = self._chance.getrandbits(64)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(_choose, level, seed, view))
        finally:
            self._waiting -= 1

    def require_time(self) -> None:
        """Refuse a new bot while too many are waiting. Those already playing keep their turn."""
        if self._waiting >= self._max_waiting:
            raise Busy("The bots have all the games that they can play. Try again in a moment.")

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


def _choose(level: str, seed: int, view: View) -> Move:
    from spring_kingdom.bots import make_bot

    move = make_bot(level, seed=seed).choose(view)
    return Move.parse(move) if isinstance(move, str) else move


def _give_way() -> None:
    """Let people's moves go first when cores are short. Only Linux can do so for one thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 5)
