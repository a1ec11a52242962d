"""Where bots, hints and reviews think: in threads, since compiled search frees the GIL."""

import asyncio
import logging
import sys
import threading
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Hashable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import psutil

from spring_kingdom._game import Move, View
from spring_kingdom._play import BotFailed, Busy, Unavailable, Visitor
from spring_kingdom._server.limits import FairQueue, Limits, Throttle
from spring_kingdom._server.settings import CannotStart, Settings
from spring_kingdom._server.warmup import Warmup
from spring_kingdom._util import usable_cores
from spring_kingdom.bots import (
    LEVELS,
    BotFailure,
    BotProcess,
    Own,
    UnplayableRules,
    make_bot,
    parse,
)

# From so many sockets on, bots get only the time that people's moves leave over. Not with fewer, or
# any other busy program would starve them.
CROWD = 100

T = TypeVar("T")


log = logging.getLogger(__name__)

_TAKEN = {*LEVELS, "me", "open"}  # the other words for who has a seat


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
        self.playable = settings.playable

    async def choose(self, level: str, table_id: str, view: View) -> Move:
        if level not in self.levels:
            raise BotFailed(f"The bot {level} is not here. The host can bring it with --bot.")
        await self._warmup.bots_ready()
        seed = self._chance().getrandbits(64)
        self._waiting += 1
        try:
            if own := self._own.get(level):
                return await own.choose(seed, table_id, view)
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


def by_level(sources: Iterable[str]) -> dict[str, str]:
    """The bots that the host named with `--bot`. A client knows each only by its class's name."""
    levels: dict[str, str] = {}
    for source in sources:
        level = None
        with suppress(ValueError):
            level = bot.class_name if isinstance(bot := parse(source), Own) else None
        if level is None:
            raise CannotStart(f"--bot takes file.py:Class or module:Class, not {source}")
        if level in _TAKEN or levels.setdefault(level, source) != source:
            raise CannotStart(f"The name {level} is taken. Give the class of {source} another.")
    return levels


class OwnBot:
    """One process for all of its tables, and one thread, so that a slow bot holds up no other."""

    def __init__(self, level: str, source: str, time_limit: float) -> None:
        self._level = level
        self._source = source
        self._time_limit = time_limit
        self._thread = ThreadPoolExecutor(1, "own-bot")
        self._starting = threading.Lock()
        self._closed = False
        self._process: BotProcess | None = None
        self._place: Hashable = None  # the table and seat that the instance is playing

    async def choose(self, seed: int, table_id: str, view: View) -> Move:
        return await asyncio.wrap_future(self._thread.submit(self._choose, seed, table_id, view))

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()
        self._thread.shutdown(cancel_futures=True)
        if self._process:
            self._process.close()

    def _choose(self, seed: int, table_id: str, view: View) -> Move:
        try:
            process = self._running()
            if self._place != (place := (table_id, view.seat)):
                process.begin(seed)
                self._place = place
            return process.choose(view)[0]
        except UnplayableRules:
            raise BotFailed(f"The bot {self._level} cannot play these rules.") from None
        except BotFailure as failure:
            if not self._closed:
                log.error("%s", failure.about(self._source))
            # The cause may give away the bot's cards or the host's files, so it stays here.
            raise BotFailed(
                f"The bot {self._level} has failed. The host's terminal says why."
            ) from None

    def _running(self) -> BotProcess:
        with self._starting:
            if self._closed:
                raise BotFailure("was stopped")
            if not (self._process and self._process.is_open):
                # A new process reads the file again, so a fixed bot plays on.
                self._process, self._place = BotProcess(self._source, self._time_limit), None
            return self._process


class Coaching:
    """Hints and reviews go one short job at a time, so a bot at a table waits for one at most."""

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
