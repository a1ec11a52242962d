"""An open table. Every change goes one way: decide, save, adopt, tell everyone."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from spring_kingdom._game import View
from spring_kingdom._play.refusals import NotFound
from spring_kingdom._play.room.autoplay import Autoplay
from spring_kingdom._play.room.clock import Absences, TurnClock
from spring_kingdom._play.room.envelope import envelope
from spring_kingdom._play.room.watcher import Watcher
from spring_kingdom._play.scene import SharedScene
from spring_kingdom._play.table.model import Company, Table
from spring_kingdom._play.table.talk import KEPT_LINES, Line, rating_seat, speaker
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.limits import Throttle
from spring_kingdom._server.live.bots import BotPool
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.storage import tables, talk
from spring_kingdom._server.storage.database import Database, Write

Command = Callable[[Table], Table]

_REMOVED = "This game has been removed."


@dataclass(frozen=True)
class House:
    """What all rooms share."""

    settings: Settings
    database: Database
    bots: BotPool


class Room:
    def __init__(self, house: House, table: Table, chat: Iterable[Line] = ()) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self.removed = False
        self.last_used = time.monotonic()
        self.rematching = asyncio.Lock()
        self.clock = TurnClock(self._time_out, house.settings.clock_speed)
        self._absences = Absences(self._carry_on, house.settings.clock_speed)
        self.chance = house.settings.chance
        self._house = house
        self._autoplay = Autoplay(self, house.bots, house.settings.pace)
        self._chat = deque(chat, KEPT_LINES)
        self._chatter = Throttle(house.settings.limits.chat, "lines of chat")
        self._changing = asyncio.Lock()
        self._under_way: set[asyncio.Task[None]] = set()
        self._carry_on()

    @property
    def is_idle(self) -> bool:
        """Whether nothing would be lost or stopped if the room left memory."""
        return not (self.watchers or self._under_way or self._autoplay.running)

    async def change(self, command: Command, along_with: Write | None = None) -> None:
        """Apply a command; when this returns, the change is on disk and on its way to everyone."""
        await self._in_turn(partial(self._change, command, along_with))

    async def say(self, visitor: Visitor, text: str, name: str) -> None:
        self._chatter.spend(visitor.holder)
        await self._in_turn(partial(self._say, visitor, text, name))

    async def rate(self, visitor: Visitor, seat: int | None, answers: Mapping[str, object]) -> None:
        await self._in_turn(partial(self._rate, visitor, seat, answers))

    def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self._absences.notice(watcher.visitor.holders)
        self._carry_on()
        watcher.send(_chat_message(self._chat))

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.last_used = time.monotonic()
        self._keep_time()
        self.show()

    def notice(self, visitor: Visitor) -> None:
        """Take a sign that the visitor is at their screen."""
        if self._absences.notice(visitor.holders):
            self._carry_on()

    def company(self) -> Company:
        connected = {holder for watcher in self.watchers for holder in watcher.visitor.holders}
        spectators = len({visitor.holder for visitor in self.spectators()})
        here = connected - self._absences.away
        return Company(connected, here, spectators, self._autoplay.failed)

    def spectators(self) -> list[Visitor]:
        """One for each socket of somebody without a seat."""
        return [w.visitor for w in self.watchers if not self.table.seats_of(w.visitor)]

    def tell(self, message: Mapping[str, object]) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def close(self) -> None:
        self.clock.stop()
        self._absences.stop()
        self._autoplay.stop()
        for watcher in self.watchers:
            watcher.dismiss()

    async def _in_turn(self, step: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            async with self._changing:
                if self.removed:
                    raise NotFound(_REMOVED)
                await step()

        task = asyncio.create_task(run())
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        # Shielded, or a caller who gave up between saving and adopting would leave the two apart.
        await asyncio.shield(task)

    async def _change(self, command: Command, along_with: Write | None) -> None:
        before, after = self.table, command(self.table)

        def save(db: Connection) -> None:
            tables.update(db, before, after)
            if along_with is not None:
                along_with(db)

        if after is before:
            return
        if not after.listed_for and not await self._house.database.read(
            partial(tables.is_kept, table_id=after.id)
        ):
            await self._remove()
            return
        await self._house.database.write(save)
        self.table = after
        self._carry_on()

    async def _remove(self) -> None:
        await self._house.database.write(partial(tables.delete, table_id=self.table.id))
        self.removed = True
        self.tell(NotFound(_REMOVED).message())
        self.close()

    async def _say(self, visitor: Visitor, text: str, name: str) -> None:
        number = self._chat[-1].number + 1 if self._chat else 1
        line = Line(number, *speaker(self.table, visitor, name), text, time.time())
        await self._house.database.write(partial(talk.add_line, table_id=self.table.id, line=line))
        self._chat.append(line)
        self.tell(_chat_message([line]))

    async def _rate(self, visitor: Visitor, at: int | None, answers: Mapping[str, object]) -> None:
        seat = rating_seat(self.table, visitor, at)
        await self._house.database.write(lambda db: talk.rate(db, self.table, seat, answers))

    def _carry_on(self) -> None:
        self._keep_time()
        self._autoplay.wake()
        self.show()

    def _keep_time(self) -> None:
        company = self.company()
        self._absences.follow(self.table, company)
        self.clock.follow(self.table, company)

    def _time_out(self) -> None:
        if self.table.mover and self.table.mover.holder:
            self._absences.away.add(self.table.mover.holder)
        self._carry_on()

    def show(self) -> None:
        if not self.watchers:
            return
        table = self.table
        common = SharedScene(table.public, table.players, table.game.resigned)
        company, timer = self.company(), self.clock.timer(table)
        views: dict[int | None, View] = {None: table.public}
        for watcher in self.watchers:
            seat = table.viewpoint(watcher.visitor)
            if seat not in views:
                views[seat] = table.game.view(seat)
            view = views[seat]
            watcher.show(envelope(table, watcher.visitor, view, company, timer), view, common)


def _chat_message(lines: Iterable[Line]) -> dict[str, object]:
    return {"type": "chat", "lines": [line._asdict() for line in lines]}
