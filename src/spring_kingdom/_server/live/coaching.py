"""Where hints and reviews wait their turn.

They think on the bots' threads, but one short job at a time. So however many people ask, a bot at
a table waits for one job at most.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from typing import TypeVar

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.limits import Limits, Throttle
from spring_kingdom._server.live.bots import BotPool
from spring_kingdom._server.refusals import Busy, Unavailable

T = TypeVar("T")


class Coaching:
    def __init__(self, bots: BotPool, limits: Limits) -> None:
        self.reviews = 0  # under way
        self.closed = False
        self._bots = bots
        self._limits = limits
        self._by_each = Throttle(limits.advice, "requests for advice")
        self._waiting = 0
        self._turn = asyncio.Lock()

    async def advise(self, visitor: Visitor, job: Callable[[], T]) -> T:
        if not visitor.is_host:
            self._by_each.spend(visitor.holder)
            if self._waiting >= self._limits.waiting_advice:
                raise Busy("Many people are asking for advice. Try again in a moment.")
        return await self._run(job)

    async def review(self, visitor: Visitor, messages: Iterator[T]) -> AsyncGenerator[T, None]:
        """Make each message as a job of its own, and only while somebody reads them."""
        if not visitor.is_host:
            self._by_each.spend(visitor.holder)
            if self.reviews >= self._limits.reviews:
                raise Busy("The server is analysing all the games that it can. Try again soon.")
        self.reviews += 1
        try:
            while (message := await self._run(lambda: next(messages, None))) is not None:
                yield message
        finally:
            self.reviews -= 1

    async def _run(self, job: Callable[[], T]) -> T:
        self._waiting += 1
        try:
            async with self._turn:
                if self.closed:
                    raise Unavailable("The server is stopping.")
                return await self._bots.work(job)
        finally:
            self._waiting -= 1
