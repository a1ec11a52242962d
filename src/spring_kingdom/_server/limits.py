"""How much one server takes on. docs/hosting.md states these figures."""

import asyncio
import time
from collections import Counter, OrderedDict, defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from spring_kingdom._play import Busy, TooFast, Visitor

T = TypeVar("T")


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    requests: Rate = Rate(1000, 100)  # from one address, static files aside
    messages: Rate = Rate(600, 60)  # on one socket
    chat: Rate = Rate(10, 1)  # by one visitor at one table
    new_tables: Rate = Rate(30, 0.2)  # by one guest
    # An identity costs nothing, so guests are also limited as a whole.
    new_tables_in_all: Rate = Rate(300, 2)
    stored_tables: int = 100_000
    open_tables: int = 1000
    sockets: int = 2000
    tabs: int = 16  # of one visitor at one table
    spectators: int = 50  # sockets at one table
    waiting_bots: int = 32
    advice: Rate = Rate(120, 4)  # hints, chances and reviews, by one guest
    waiting_jobs: int = 32  # of one guest, in one queue
    waiting_guests: int = 200  # in one queue
    reviews: int = 4  # being analysed at once for one guest
    reviewers: int = 8  # guests whose games are being analysed
    kits: Rate = Rate(12, 0.1)  # print-and-play kits made for all guests
    waiting_kits: int = 4
    idle_seconds: float = 300


class Throttle:
    """A token bucket for each key."""

    _MAX_KEYS = 10_000  # beyond this the quietest are forgotten

    def __init__(self, rate: Rate, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._what = what
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, key: str = "") -> None:
        now = self._clock()
        tokens, then = self._buckets.get(key, (self._rate.burst, now))
        tokens = min(self._rate.burst, tokens + (now - then) * self._rate.per_second)
        if tokens < 1:
            raise TooFast(f"Too many {self._what} in a short time. Wait a moment and try again.")
        self._buckets[key] = tokens - 1, now
        self._buckets.move_to_end(key)
        if len(self._buckets) > self._MAX_KEYS:
            self._buckets.popitem(last=False)


class FairQueue:
    """So many jobs at once, with visitors taking turns.

    Each has one place in the line, and their other jobs wait behind it. So however much one of
    them asks for, another waits for a single job of theirs at most.
    """

    def __init__(self, limits: Limits, at_once: int = 1) -> None:
        self.waiting: Counter[str] = Counter()  # jobs by visitor, the running one included
        self._limits = limits
        self._places: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._line = asyncio.Semaphore(at_once)  # which is first come, first served

    async def run(self, visitor: Visitor | None, job: Callable[[], T]) -> T:
        """On a thread. Each that runs takes time from the tables, since they share the GIL."""
        async with self.turn(visitor):
            return await asyncio.to_thread(job)

    @asynccontextmanager
    async def turn(self, visitor: Visitor | None) -> AsyncIterator[None]:
        """Only a guest can be refused. None stands for the server itself."""
        key = visitor.holder if visitor else ""
        if visitor and not visitor.is_host:
            if self.waiting[key] >= self._limits.waiting_jobs:
                raise TooFast("Too many of your requests are waiting. Try again in a moment.")
            if key not in self.waiting and len(self.waiting) >= self._limits.waiting_guests:
                raise Busy("Many people are waiting for the server. Try again in a moment.")
        self.waiting[key] += 1
        try:
            async with self._places[key], self._line:
                yield
        finally:
            self.waiting[key] -= 1
            if not self.waiting[key]:
                del self.waiting[key], self._places[key]
