"""An open table. Every change goes one way: decide, save, adopt, tell everyone."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial

from spring_kingdom._game import View
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import NotFound, Refusal
from spring_kingdom._play.room.autoplay import Autoplay
from spring_kingdom._play.room.backend import Backend
from spring_kingdom._play.room.clock import Absences, TurnClock
from spring_kingdom._play.room.messages import KEPT_LINES, ChatLine, Feedback, Message
from spring_kingdom._play.room.watcher import Watcher
from spring_kingdom._play.scene import SharedScene
from spring_kingdom._play.table.model import Presence, Table
from spring_kingdom._play.table.permissions import download, rating_seat, speaker
from spring_kingdom._play.table.seating import arrive
from spring_kingdom._util import one_line

Command = Callable[[Table], Table]

_REMOVED = "This game has been removed."


class Room:
    def __init__(self, backend: Backend, table: Table, chat: Iterable[ChatLine] = ()) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self.removed = False
        self.last_used = time.monotonic()
        self.rematching = asyncio.Lock()
        self.clock = TurnClock(self._time_out, backend.clock_speed)
        self._absences = Absences(self._carry_on, backend.clock_speed)
        self._storage = backend.storage
        self._autoplay = Autoplay(self, backend)
        self._chat = deque(chat, KEPT_LINES)
        self._changing = asyncio.Lock()
        self._under_way: set[asyncio.Task[None]] = set()
        self._carry_on()

    @property
    def is_idle(self) -> bool:
        """Whether nothing would be lost or stopped if the room left memory."""
        return not (self.watchers or self._under_way or self._autoplay.running)

    async def change(self, command: Command, rematch: Table | None = None) -> None:
        """Apply a command; when this returns, the change is stored and on its way to everyone."""
        await self._in_turn(partial(self._change, command, rematch))

    async def say(self, visitor: Visitor, text: str, name: str) -> None:
        await self._in_turn(partial(self._say, visitor, text, name))

    async def rate(self, visitor: Visitor, feedback: Feedback) -> None:
        comment = "\n".join(map(one_line, feedback.comment.splitlines())).strip()
        await self._in_turn(partial(self._rate, visitor, replace(feedback, comment=comment)))

    async def feedback_of(self, visitor: Visitor) -> list[Feedback]:
        given = await self._storage.feedback(self.table.id)
        own = {seat.number for seat in self.table.seats_of(visitor)}
        return [each for each in given if each.seat in own]

    def record_for(self, visitor: Visitor) -> tuple[str, str]:
        """The record, and a name for its file."""
        name = f"spring-kingdom-{self.table.game.rules.edition}-{self.table.id[:6]}.txt"
        return download(self.table, visitor), name

    async def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self._absences.notice(watcher.visitor.holders)
        self._carry_on()
        watcher.send(_chat_message(self._chat))
        try:
            await self.change(lambda table: arrive(table, watcher.visitor))
        except Refusal as refusal:
            watcher.send(refusal.message())

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.last_used = time.monotonic()
        self._keep_time()
        self.show()

    def notice(self, visitor: Visitor) -> None:
        """Take a sign that the visitor is at their screen."""
        if self._absences.notice(visitor.holders):
            self._carry_on()

    def presence(self) -> Presence:
        connected = {holder for watcher in self.watchers for holder in watcher.visitor.holders}
        spectators = len({visitor.holder for visitor in self.spectators()})
        here = connected - self._absences.away
        return Presence(connected, here, spectators, self._autoplay.failed)

    def spectators(self) -> list[Visitor]:
        """One for each page of somebody without a seat."""
        return [w.visitor for w in self.watchers if not self.table.seats_of(w.visitor)]

    def tell(self, message: Message) -> None:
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

    async def _change(self, command: Command, rematch: Table | None) -> None:
        before, after = self.table, command(self.table)
        if after is before:
            return
        if not after.listed_for and not await self._storage.is_kept(after.id):
            await self._remove()
            return
        await self._storage.save(before, after, rematch)
        self.table = after
        self._carry_on()

    async def _remove(self) -> None:
        await self._storage.delete(self.table.id)
        self.removed = True
        self.tell(NotFound(_REMOVED).message())
        self.close()

    async def _say(self, visitor: Visitor, text: str, name: str) -> None:
        number = self._chat[-1]["number"] + 1 if self._chat else 1
        seat, name = speaker(self.table, visitor, name)
        line = ChatLine(number=number, seat=seat, name=name, text=text, time=time.time())
        await self._storage.add_line(self.table.id, line)
        self._chat.append(line)
        self.tell(_chat_message([line]))

    async def _rate(self, visitor: Visitor, feedback: Feedback) -> None:
        seat = rating_seat(self.table, visitor, feedback.seat)
        await self._storage.rate(self.table, seat, feedback)

    def _carry_on(self) -> None:
        self._keep_time()
        self._autoplay.wake()
        self.show()

    def _keep_time(self) -> None:
        presence = self.presence()
        self._absences.follow(self.table, presence)
        self.clock.follow(self.table, presence)

    def _time_out(self) -> None:
        if self.table.mover and self.table.mover.holder:
            self._absences.away.add(self.table.mover.holder)
        self._carry_on()

    def show(self) -> None:
        if not self.watchers:
            return
        table = self.table
        shared = SharedScene(table.public, table.players, table.game.resigned)
        presence, timer = self.presence(), self.clock.timer(table)
        views: dict[int | None, View] = {None: table.public}
        for watcher in self.watchers:
            seat = table.viewpoint(watcher.visitor)
            if seat not in views:
                views[seat] = table.game.view(seat)
            watcher.show(table, views[seat], shared, presence, timer)


def _chat_message(lines: Iterable[ChatLine]) -> Message:
    return {"type": "chat", "lines": list(lines)}
