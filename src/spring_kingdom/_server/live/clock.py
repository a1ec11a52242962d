"""The turn timer. It lives in memory only, so after a restart the mover has a whole turn again."""

import asyncio
from collections.abc import Callable

from spring_kingdom._server.table.model import Table


class TurnClock:
    def __init__(self, on_expiry: Callable[[], None], speed: float = 1) -> None:
        self.expired = False
        self._on_expiry = on_expiry
        self._speed = speed
        self._timing: tuple[int, int] | None = None  # whose go in which turn
        self._alarm: asyncio.TimerHandle | None = None

    def follow(self, table: Table) -> None:
        """Start afresh if it has become another person's go; stop if it is no person's."""
        mover = table.mover
        if not table.turn_seconds or mover is None or mover.level is not None:
            self.stop()
        elif (go := (mover.number, table.public.turn)) != self._timing:
            self.stop()
            self._timing = go
            self._alarm = asyncio.get_running_loop().call_later(
                table.turn_seconds / self._speed, self._expire
            )

    def left(self) -> float | None:
        """Seconds, or None if nobody is on the clock."""
        if self._alarm is None:
            return None
        seconds = (self._alarm.when() - asyncio.get_running_loop().time()) * self._speed
        return 0 if self.expired else round(max(seconds, 0.1), 1)

    def stop(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        self._timing, self._alarm, self.expired = None, None, False

    def _expire(self) -> None:
        self.expired = True
        self._on_expiry()
