"""Where hints and reviews wait their turn.

They think on the bots' threads, but one short job at a time. So however many people ask, a bot at
a table waits for one job at most.
"""

from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator
from typing import TypeVar

from spring_kingdom._play import Busy, Unavailable, Visitor
from spring_kingdom._server.bots import BotPool
from spring_kingdom._server.limits import FairQueue, Limits, Throttle

T = TypeVar("T")


class Coaching:
    def __init__(self, bots: BotPool, limits: Limits) -> None:
        self.reviews: Counter[str] = Counter()  # under way, by visitor
        self.closed = False
        self._bots = bots
        self._limits = limits
        self._by_each = Throttle(limits.advice, "requests for advice")
        self._queue = FairQueue(limits)

    async def advise(self, visitor: Visitor, job: Callable[[], T]) -> T:
        if not visitor.is_host:
            self._by_each.spend(visitor.holder)
        return await self._run(visitor, job)

    async def review(self, visitor: Visitor, messages: Iterator[T]) -> AsyncGenerator[T, None]:
        """Make each message as a job of its own, and only while somebody reads them."""
        key = visitor.holder
        if not visitor.is_host:
            self._by_each.spend(key)
            if self.reviews[key] >= self._limits.reviews:
                raise Busy("Your other reviews are still being analysed. Wait, or close one.")
            if key not in self.reviews and len(self.reviews) >= self._limits.reviewers:
                raise Busy("The server is analysing all the games that it can. Try again soon.")
        self.reviews[key] += 1
        try:
            while (message := await self._run(visitor, lambda: next(messages, None))) is not None:
                yield message
        finally:
            self.reviews -= Counter([key])

    async def _run(self, visitor: Visitor, job: Callable[[], T]) -> T:
        async with self._queue.turn(visitor):
            if self.closed:
                raise Unavailable("The server is stopping.")
            return await self._bots.work(job)
