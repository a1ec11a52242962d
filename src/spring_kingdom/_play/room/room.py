"""An open table. Every change goes one way: decide, save, adopt, tell everyone."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import cache
from typing import Concatenate, ParamSpec

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import (
    BotFailed,
    Forbidden,
    NotFound,
    Refusal,
    Stale,
    StorageFailure,
    Unavailable,
)
from spring_kingdom._play.room.backend import Backend
from spring_kingdom._play.room.clock import Absences, TurnClock
from spring_kingdom._play.room.messages import KEPT_LINES, ChatLine, Feedback, Message
from spring_kingdom._play.room.watcher import Watcher
from spring_kingdom._play.scene import SharedScene
from spring_kingdom._play.table.model import Presence, Table
from spring_kingdom._play.table.play import bot_to_move, own_seat, play_for_bot
from spring_kingdom._play.table.players import timed
from spring_kingdom._play.table.seating import arrive
from spring_kingdom._util import one_line

log = logging.getLogger(__name__)

P = ParamSpec("P")
Command = Callable[[Table], Table]
Step = Callable[Concatenate["Room", P], Awaitable[None]]

RETRY_SECONDS = 3.0  # before a bot tries again to have its move saved

# There is nothing on the board to follow in these, so they get a part of the usual pause.
_SHORT_PAUSES = {"pass": 0.3, "draw": 0.5, "release": 0.5, "take": 0.5}
_REPLY_PAUSE = 0.5  # and so does the answer to a person, who need not study their own move
_REMOVED = "This game has been removed."


def _in_turn(step: Step[P]) -> Step[P]:
    """Makes a method wait for the room's earlier steps, and finish whatever its caller does."""

    async def in_turn(room: "Room", /, *args: P.args, **kwargs: P.kwargs) -> None:
        async def run() -> None:
            async with room._changing:
                if room.removed:
                    raise NotFound(_REMOVED)
                await step(room, *args, **kwargs)

        task = asyncio.create_task(run())
        room._under_way.add(task)
        task.add_done_callback(room._under_way.discard)
        # Shielded, or a caller who gave up between saving and adopting would leave the two apart.
        await asyncio.shield(task)

    return in_turn


class Room:
    def __init__(self, backend: Backend, table: Table, chat: Iterable[ChatLine] = ()) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self.removed = False
        self.last_used = time.monotonic()
        self._turn_began: float | None = None  # unknown for the turn that it opens in
        self.rematching = asyncio.Lock()
        self.clock = TurnClock(self._time_out, backend.clock_speed)
        self._absences = Absences(self._carry_on, backend.clock_speed)
        self._storage = backend.storage
        self._backend = backend
        # One task at most plays for bots, which bounds the work that a table can queue.
        self._autoplay: asyncio.Task[None] | None = None
        self._bot_failure: tuple[int, str] | None = None  # the position and the level
        self._chat = deque(chat, KEPT_LINES)
        self._changing = asyncio.Lock()
        self._under_way: set[asyncio.Task[None]] = set()
        self._carry_on()

    @property
    def is_idle(self) -> bool:
        """Whether nothing would be lost or stopped if the room left memory."""
        return not (self.watchers or self._under_way or self._is_autoplaying())

    @_in_turn
    async def change(self, command: Command, rematch: Table | None = None) -> None:
        """Apply a command; when this returns, the change is stored and on its way to everyone."""
        before, after = self.table, command(self.table)
        if after is before:
            return
        if after.listed_for or await self._storage.is_kept(after.id):
            is_next_turn = after.public.turn != before.public.turn
            if self._turn_began and after.public.turn == before.public.turn + 1:
                after = timed(before, after, time.monotonic() - self._turn_began)
            await self._storage.save(before, after, rematch)
            self.table = after
            self._turn_began = time.monotonic() if is_next_turn else self._turn_began
            self._carry_on()
        else:
            await self._storage.delete(after.id)
            self.removed = True
            self.tell(NotFound(_REMOVED).message())
            self.close()

    @_in_turn
    async def say(self, visitor: Visitor, text: str, name: str) -> None:
        number = self._chat[-1]["number"] + 1 if self._chat else 1
        seat, name = None, name or "Spectator"
        if own := self.table.seats_of(visitor):
            seat = self.table.viewpoint(visitor) or own[0].number
            name = self.table.seat(seat).shown_name
        line = ChatLine(number=number, seat=seat, name=name, text=text, time=time.time())
        await self._storage.add_line(self.table.id, line)
        self._chat.append(line)
        self.tell({"type": "chat", "lines": [line]})

    @_in_turn
    async def rate(self, visitor: Visitor, feedback: Feedback) -> None:
        own = self.table.seats_of(visitor)
        if not own and not feedback.seat:
            raise Forbidden("That is for this game's players.")
        seat = own[0] if feedback.seat is None else own_seat(self.table, visitor, feedback.seat)
        comment = "\n".join(map(one_line, feedback.comment.splitlines())).strip()
        await self._storage.rate(self.table, seat, replace(feedback, comment=comment))

    async def feedback_of(self, visitor: Visitor) -> list[Feedback]:
        given = await self._storage.feedback(self.table.id)
        own = {seat.number for seat in self.table.seats_of(visitor)}
        return [each for each in given if each.seat in own]

    def record_for(self, visitor: Visitor) -> tuple[str, str]:
        """The record, and a name for its file."""
        if not self.table.shows_record_to(visitor):
            raise Forbidden(
                "A record shows everyone's cards, so you can have it once the game is over."
            )
        name = f"spring-kingdom-{self.table.game.rules.edition}-{self.table.id[:6]}.txt"
        return self.table.to_record(), name

    async def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self._absences.notice(watcher.visitor.holders)
        self._carry_on()
        watcher.send({"type": "chat", "lines": list(self._chat)})
        try:
            await self.change(lambda table: arrive(table, watcher.visitor))
        except Refusal as refusal:
            watcher.send(refusal.message())

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self.last_used = time.monotonic()
        self._keep_time()
        self._show()

    def notice(self, visitor: Visitor) -> None:
        """Take a sign that the visitor is at their screen."""
        if self._absences.notice(visitor.holders):
            self._carry_on()

    def presence(self) -> Presence:
        connected = {holder for watcher in self.watchers for holder in watcher.visitor.holders}
        spectators = len({visitor.holder for visitor in self.spectators()})
        here = connected - self._absences.away
        bot_failed = self._bot_failure == (self.table.position, self._level_to_move())
        return Presence(connected, here, spectators, bot_failed)

    def spectators(self) -> list[Visitor]:
        """One for each page of somebody without a seat."""
        return [w.visitor for w in self.watchers if not self.table.seats_of(w.visitor)]

    def tell(self, message: Message) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def close(self) -> None:
        self.clock.stop()
        self._absences.stop()
        if self._autoplay is not None:
            self._autoplay.cancel()
        for watcher in self.watchers:
            watcher.dismiss()

    def _carry_on(self) -> None:
        self._keep_time()
        if self._level_to_move() and not self._is_autoplaying():
            self._autoplay = asyncio.create_task(self._play_for_bots())
        self._show()

    def _keep_time(self) -> None:
        presence = self.presence()
        self._absences.follow(self.table, presence)
        self.clock.follow(self.table, presence)

    def _time_out(self) -> None:
        if self.table.mover and self.table.mover.holder:
            self._absences.away.add(self.table.mover.holder)
        self._carry_on()

    def _show(self) -> None:
        if not self.watchers:
            return
        table = self.table
        shared = SharedScene(table.public, table.players, table.game.resigned)
        presence, timer = self.presence(), self.clock.timer(table)
        view_of = cache(table.game.view)
        for watcher in self.watchers:
            seat = table.viewpoint(watcher.visitor)
            watcher.show(table, view_of(seat) if seat else table.public, shared, presence, timer)

    def _is_autoplaying(self) -> bool:
        return self._autoplay is not None and not self._autoplay.done()

    def _level_to_move(self) -> str | None:
        mover = self.table.mover
        if mover and mover.plays_on and not self.watchers:
            return None  # nobody is kept waiting, and the player may yet come back
        return bot_to_move(self.table, timed_out=self.clock.expired)

    async def _play_for_bots(self) -> None:
        """A bot's own moves, and those of a turn whose time has run out."""
        is_reply = True
        while level := self._level_to_move():
            try:
                await self._play_one(level, is_reply)
                is_reply = False
            except Stale:
                continue
            except StorageFailure as failure:
                self.tell(failure.message())
                await asyncio.sleep(RETRY_SECONDS)
            except Unavailable:
                return  # the status has told everyone why
            except Exception as error:
                if isinstance(error, BotFailed):
                    self.tell(error.message())
                else:
                    log.exception("A bot failed")
                    self.tell(BotFailed("The bot has failed. The server's log says why.").message())
                # No more tries until somebody connects, or the table changes.
                self._bot_failure = self.table.position, level
                self._show()
                return

    async def _play_one(self, level: str, is_reply: bool) -> None:
        asked, now = self.table, asyncio.get_running_loop().time
        began = now()
        move = await self._backend.bots.choose(level, asked.id, asked.game.view(asked.game.to_move))
        pause = min(_SHORT_PAUSES.get(move.kind, 1.0), _REPLY_PAUSE if is_reply else 1.0)
        await asyncio.sleep(began + self._backend.pace * pause - now())

        def play(table: Table) -> Table:
            if table.game is not asked.game or self._level_to_move() != level:
                raise Stale("The game or the seat changed, or a vote began, while the bot thought.")
            return play_for_bot(table, level, move)

        await self.change(play)
