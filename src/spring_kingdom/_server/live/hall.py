"""All the open tables of one server, and the limits on what joins them."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from spring_kingdom._play.refusals import Busy, Conflict, DamagedGame, Forbidden, NotFound, Refusal
from spring_kingdom._play.room.room import House, Room
from spring_kingdom._play.table import founding, seating
from spring_kingdom._play.table.model import Table
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.limits import FairQueue, Throttle
from spring_kingdom._server.storage import tables, talk
from spring_kingdom._server.warmup import Warmup

log = logging.getLogger(__name__)

Maker = Callable[[Random], Table]


class Hall:
    def __init__(self, house: House, warmup: Warmup) -> None:
        self.rooms: dict[str, Room] = {}
        self._house = house
        self._database = house.database
        self._limits = house.settings.limits
        self._warmup = warmup
        # One table is made or replayed at a time, so that a crowd cannot starve running games.
        self._making = FairQueue(self._limits)
        self._opening = FairQueue(self._limits)
        self._by_each = Throttle(self._limits.new_tables, "new games")
        self._by_all = Throttle(self._limits.new_tables_in_all, "new games on this server")
        warmup.on_change = self._tell_status
        house.bots.sockets = self.sockets

    async def found(self, visitor: Visitor, make: Maker) -> Table:
        """Open a new table, as soon as the engine is ready to make it."""
        table = await self._make(visitor, make)
        await self._database.write(partial(tables.insert, table=table))
        await self._open_new(table)
        return table

    async def room(self, table_id: str, visitor: Visitor | None = None) -> Room:
        """The table's one room, opened from the database if need be."""
        if table_id not in self.rooms:
            await self._warmup.games_ready()
            async with self._opening.turn(visitor):
                if table_id not in self.rooms:
                    await self._reopen(table_id, visitor)
        room = self.rooms[table_id]
        room.last_used = time.monotonic()
        return room

    def sockets(self) -> int:
        return sum(len(room.watchers) for room in self.rooms.values())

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

    def dismiss(self, browsers: Collection[str]) -> None:
        """Close these browsers' sockets, whose rights have changed."""
        for room in self.rooms.values():
            for watcher in room.watchers:
                if watcher.visitor.browser in browsers:
                    watcher.dismiss()

    async def rematch(self, room: Room, visitor: Visitor) -> str:
        """The id of the table's one rematch."""
        if room.table.status != "over":
            raise Conflict("A rematch has to wait until this game is over.")
        if not seating.may_ask_rematch(room.table, visitor):
            raise Forbidden("You are only watching this game.")
        async with room.rematching:
            if room.table.rematch is not None:
                with suppress(NotFound):
                    return (await self.room(room.table.rematch, visitor)).table.id
            table = await self._make(
                visitor, partial(founding.rematch, room.table, visitor, self._house.bots.levels)
            )
            await room.change(
                lambda old: replace(old, rematch=table.id), partial(tables.insert, table=table)
            )
            await self._open_new(table)
            return table.id

    async def remove(self, table_id: str, visitor: Visitor) -> None:
        try:
            room = await self.room(table_id, visitor)
        except (DamagedGame, NotFound):
            await self._database.write(
                partial(tables.unlist_unopened, table_id=table_id, visitor=visitor)
            )
            return
        await room.change(lambda table: seating.unlist(table, visitor))
        if room.removed:
            self.rooms.pop(table_id, None)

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

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()

    async def _make(self, visitor: Visitor, make: Maker) -> Table:
        if not visitor.is_host:
            self._by_each.spend(visitor.holder)
            self._by_all.spend()
            self._require_space()
            if await self._database.read(tables.count) >= self._limits.stored_tables:
                raise Busy("The server holds all the games that it can. Please tell the host.")
        await self._warmup.games_ready()
        table = await self._making.run(visitor, partial(make, self._house.settings.chance()))
        if table.turn_seconds or any(seat.level for seat in table.seats):
            self._house.bots.require_time()
        return table

    async def _open_new(self, table: Table) -> None:
        async with self._opening.turn(None):  # it is on disk, so somebody may have been quicker
            if table.id not in self.rooms:
                self.rooms[table.id] = Room(self._house, table)

    async def _reopen(self, table_id: str, visitor: Visitor | None) -> None:
        stored = await self._database.read(partial(tables.load, table_id=table_id))
        if visitor is not None and not visitor.is_host:
            self._require_space()
        chat = await self._database.read(partial(talk.lines, table_id=table_id))
        self.rooms[table_id] = Room(self._house, await asyncio.to_thread(stored.restore), chat)

    def _require_space(self) -> None:
        if len(self.rooms) >= self._limits.open_tables:
            self._clear_out(0)
        if len(self.rooms) >= self._limits.open_tables:
            raise Busy("The server has all the open tables that it can take. Try again later.")

    def _clear_out(self, idle_seconds: float) -> None:
        since = time.monotonic() - idle_seconds
        for table_id, room in list(self.rooms.items()):
            if room.is_idle and room.last_used <= since:
                self.rooms.pop(table_id).close()

    def _tell_status(self) -> None:
        message = self._warmup.status().message()
        for room in self.rooms.values():
            room.tell(message)
