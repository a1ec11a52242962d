"""How much one server takes on. docs/hosting.md states these figures."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass

from spring_kingdom._server.refusals import TooFast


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
    waiting_advice: int = 32
    reviews: int = 8  # being analysed at once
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
