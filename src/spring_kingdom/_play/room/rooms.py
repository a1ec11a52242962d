"""All the open tables: making, reopening, rematches and removal."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace
from functools import partial
from random import Random

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Conflict, DamagedGame, Forbidden, NotFound
from spring_kingdom._play.room.backend import Backend
from spring_kingdom._play.room.messages import Created
from spring_kingdom._play.room.room import Room
from spring_kingdom._play.table import NewTable, Table, creating, seating

Maker = Callable[[Random], Table]


class Rooms:
    """It sets no limits. A server adds its own by overriding the last three methods."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.open: dict[str, Room] = {}
        self._storage = backend.storage
        self._opening = asyncio.Lock()

    async def create(self, visitor: Visitor, wanted: NewTable) -> Created:
        rules, wishes = wanted.rules_and_seats()
        make = partial(
            creating.new_table,
            visitor.holder,
            rules,
            creating.seated(wishes, visitor, self.backend.bots, rules),
            quick_setup=wanted.quick_setup,
            turn_seconds=wanted.turn_seconds,
            help=wanted.help,
        )
        return await self._add(visitor, make)

    async def open_record(self, visitor: Visitor, record: bytes, seats: str | None) -> Created:
        """`seats` says who plays on, such as `me,hard`."""
        wishes = creating.seats_named(seats) if seats else None
        make = partial(creating.from_record, visitor, record, wishes, self.backend.bots)
        return await self._add(visitor, make)

    async def room(self, table_id: str, visitor: Visitor | None = None) -> Room:
        """The table's one room, opened from storage if need be."""
        if table_id not in self.open:
            async with self._turn_to_open(visitor):
                if table_id not in self.open:
                    self.open[table_id] = await self._reopen(table_id, visitor)
        room = self.open[table_id]
        room.last_used = time.monotonic()
        return room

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
            make = partial(creating.rematch, room.table, visitor, self.backend.bots)
            table = await self._make(visitor, make)
            await room.change(lambda old: replace(old, rematch=table.id), table)
            await self._open_new(table)
            return table.id

    async def remove(self, table_id: str, visitor: Visitor) -> None:
        """Take a table off the visitor's list."""
        try:
            room = await self.room(table_id, visitor)
        except (DamagedGame, NotFound):
            await self._storage.unlist_unopened(table_id, visitor)
            return
        await room.change(lambda table: seating.unlist(table, visitor))
        if room.removed:
            self.open.pop(table_id, None)

    def close(self) -> None:
        for room in self.open.values():
            room.close()

    async def _add(self, visitor: Visitor, make: Maker) -> Created:
        table = await self._make(visitor, make)
        await self._storage.add(table)
        await self._open_new(table)
        return {"id": table.id, "url": f"/table/{table.id}"}

    async def _open_new(self, table: Table) -> None:
        async with self._turn_to_open(None):  # it is stored, so somebody may have been quicker
            if table.id not in self.open:
                self.open[table.id] = Room(self.backend, table)

    async def _make(self, visitor: Visitor, make: Maker) -> Table:
        return make(self.backend.chance())

    def _turn_to_open(self, visitor: Visitor | None) -> AbstractAsyncContextManager[None]:
        return self._opening

    async def _reopen(self, table_id: str, visitor: Visitor | None) -> Room:
        return Room(self.backend, *await self._storage.load(table_id))
