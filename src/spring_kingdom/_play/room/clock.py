"""The turn timer, and who has walked away. Neither is stored: a restart gives a whole turn."""

import asyncio
from collections.abc import Callable, Iterable

from spring_kingdom._play.room.messages import Timer
from spring_kingdom._play.table.model import Presence, Table
from spring_kingdom._play.table.proposals import waiting_for

AWAY_SECONDS = 90  # waited for so long without a sign of life, a person counts as away


class TurnClock:
    def __init__(self, on_expiry: Callable[[], None], speed: float = 1) -> None:
        self.expired = False
        self._on_expiry = on_expiry
        self._speed = speed
        self._timing: tuple[int, int] | None = None  # the mover, and the turn
        self._played = 0  # moves
        self._left = 0.0  # seconds, while no alarm is set
        self._alarm: asyncio.Handle | None = None
        self._due = 0.0  # when it rings, which a browser's alarm cannot be asked

    def follow(self, table: Table, presence: Presence) -> None:
        """Give a person the whole time once in a turn, and pause for a vote or an empty table."""
        mover = table.mover
        if not table.turn_seconds or mover is None or mover.level is not None:
            self.stop()
            return
        timing, played = (mover.number, table.public.turn), len(table.game.history)
        if timing != self._timing or played < self._played:
            self.stop()
            self._timing, self._left = timing, table.turn_seconds
        self._played = played
        attended = any(seat.plays_on and seat.holder in presence.here for seat in table.seats)
        if table.proposal or not attended:
            self._pause()
        elif self._alarm is None and not self.expired:
            loop = asyncio.get_running_loop()
            delay = max(self._left, 0) / self._speed
            self._alarm, self._due = loop.call_later(delay, self._expire), loop.time() + delay

    def timer(self, table: Table) -> Timer | None:
        if not table.turn_seconds:
            return None
        left = None if self._timing is None else round(max(self._seconds_left(), 0.1), 1)
        paused = self._timing is not None and self._alarm is None and not self.expired
        return {
            "seconds": table.turn_seconds,
            "left": 0 if self.expired else left,
            "paused": paused,
        }

    def stop(self) -> None:
        self._pause()
        self._timing, self.expired = None, False

    def _seconds_left(self) -> float:
        if self._alarm is None:
            return self._left
        return (self._due - asyncio.get_running_loop().time()) * self._speed

    def _pause(self) -> None:
        if self._alarm is not None:
            self._left = self._seconds_left()
            self._alarm.cancel()
            self._alarm = None

    def _expire(self) -> None:
        self._pause()
        self.expired = True
        self._on_expiry()


class Absences:
    """An open tab does not show that somebody is there."""

    def __init__(self, on_change: Callable[[], None], speed: float = 1) -> None:
        self.away: set[str] = set()  # holders
        self._on_change = on_change
        self._seconds = AWAY_SECONDS / speed
        self._alarms: dict[str, asyncio.TimerHandle] = {}

    def follow(self, table: Table, presence: Presence) -> None:
        """Watch those whom the table is waiting for."""
        watched = _awaited(table).intersection(presence.here)
        for holder in self._alarms.keys() - watched:
            self._alarms.pop(holder).cancel()
        for holder in watched - self._alarms.keys():
            self._watch(holder)

    def notice(self, holders: Iterable[str]) -> bool:
        """Take a sign of life, and say whether it is news."""
        for holder in self._alarms.keys() & holders:
            self._alarms[holder].cancel()
            self._watch(holder)
        back = self.away.intersection(holders)
        self.away -= back
        return bool(back)

    def stop(self) -> None:
        while self._alarms:
            self._alarms.popitem()[1].cancel()

    def _watch(self, holder: str) -> None:
        def give_up() -> None:
            self.away.add(holder)
            self._on_change()

        self._alarms[holder] = asyncio.get_running_loop().call_later(self._seconds, give_up)


def _awaited(table: Table) -> set[str]:
    """The holders who can move the table on. A mover with a timer has until that runs out."""
    if table.status == "waiting":
        return {table.owner}
    if table.proposal is not None:
        seats = [table.seat(number) for number in waiting_for(table, table.proposal)]
    else:
        seats = [table.mover] if table.mover and not table.turn_seconds else []
    return {seat.holder for seat in seats if seat.holder and not seat.level}
