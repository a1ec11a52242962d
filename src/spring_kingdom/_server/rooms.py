"""The open tables of a server, with its limits on what joins them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from spring_kingdom._play import Busy, Refusal, Visitor
from spring_kingdom._play.room import AnyRequest, Backend, Chat, Maker, Room, Rooms, SetLevel
from spring_kingdom._play.table import Table
from spring_kingdom._server.bots import BotPool
from spring_kingdom._server.limits import FairQueue, Throttle
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.storage import tables
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.warmup import Warmup

log = logging.getLogger(__name__)


class LimitedRooms(Rooms):
    def __init__(
        self,
        settings: Settings,
        database: Database,
        bots: BotPool,
        warmup: Warmup,
        address: Callable[[], str],
    ) -> None:
        storage = tables.DatabaseStorage(database)
        super().__init__(
            Backend(storage, bots, address, settings.pace, settings.clock_speed, settings.chance)
        )
        self._database = database
        self._bots = bots
        self._limits = limits = settings.limits
        self._warmup = warmup
        # One table is made or replayed at a time, so that a crowd cannot starve running games.
        self._making = FairQueue(limits)
        # After a restart everyone comes back at once, and none may be turned away.
        self._replaying = FairQueue(replace(limits, waiting_guests=limits.sockets))
        self._by_each = Throttle(limits.new_tables, "new games")
        self._by_all = Throttle(limits.new_tables_in_all, "new games on this server")
        self._chat = Throttle(limits.chat, "lines of chat")
        warmup.on_change = self._tell_status
        bots.sockets = self.sockets

    def sockets(self) -> int:
        return sum(len(room.watchers) for room in self.open.values())

    def admit(self, room: Room, visitor: Visitor) -> None:
        """Refuse one socket too many. Spectators cannot crowd players out of their table."""
        limits = self._limits
        if sum(watcher.visitor == visitor for watcher in room.watchers) >= limits.tabs:
            raise Busy("You have this game open in too many tabs.")
        if visitor.is_host:
            return
        if not room.table.seats_of(visitor) and len(room.spectators()) >= limits.spectators:
            raise Busy("This table has all the spectators that it can take.")
        if self.sockets() >= limits.sockets:
            raise Busy("The server has all the visitors that it can take. Try again later.")

    def allow(self, request: AnyRequest, room: Room, visitor: Visitor) -> None:
        """Refuse one line of chat, or one bot, too many."""
        if isinstance(request, Chat):
            self._chat.spend(f"{room.table.id} {visitor.holder}")
        elif isinstance(request, SetLevel) and request.level in self._bots.levels:
            self._bots.require_time()

    def dismiss(self, browsers: Collection[str]) -> None:
        """Close these browsers' sockets, whose rights have changed."""
        for room in self.open.values():
            for watcher in room.watchers:
                if watcher.visitor.browser in browsers:
                    watcher.dismiss()

    async def run(self) -> None:
        """Open the tables that were not waiting for anybody, then keep clearing out idle ones."""
        for table_id in await self._database.read(tables.unprompted):
            try:
                await self.room(table_id)
            except Refusal as refusal:
                log.error("A game cannot go on. %s", refusal)
        while True:
            await asyncio.sleep(self._limits.idle_seconds / 10)
            self._clear_out(self._limits.idle_seconds)

    async def _make(self, visitor: Visitor, make: Maker) -> Table:
        if not visitor.is_host:
            self._by_each.spend(visitor.holder)
            self._by_all.spend()
            self._require_space()
            if await self._database.read(tables.count) >= self._limits.stored_tables:
                raise Busy("The server holds all the games that it can. Please tell the host.")
        await self._warmup.games_ready()
        table = await self._making.run(visitor, partial(make, self.backend.chance()))
        if table.turn_seconds or any(seat.level for seat in table.seats):
            self._bots.require_time()
        return table

    @asynccontextmanager
    async def _turn_to_open(self, visitor: Visitor | None) -> AsyncIterator[None]:
        await self._warmup.games_ready()
        async with self._replaying.turn(visitor):
            yield

    async def _reopen(self, table_id: str, visitor: Visitor | None) -> Room:
        if visitor is not None and not visitor.is_host:
            await self._database.read(tables.row_of, table_id)  # or `NotFound`
            self._require_space()
        return await super()._reopen(table_id, visitor)

    def _require_space(self) -> None:
        if len(self.open) >= self._limits.open_tables:
            self._clear_out(0)
        if len(self.open) >= self._limits.open_tables:
            raise Busy("The server has all the open tables that it can take. Try again later.")

    def _clear_out(self, idle_seconds: float) -> None:
        since = time.monotonic() - idle_seconds
        for table_id, room in list(self.open.items()):
            if room.is_idle and room.last_used <= since:
                self.open.pop(table_id).close()

    def _tell_status(self) -> None:
        message = self._warmup.status().message()
        for room in self.open.values():
            room.tell(message)
