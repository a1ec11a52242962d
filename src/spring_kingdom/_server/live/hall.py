"""All the open tables of one server."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.live.bots import BotPool
from spring_kingdom._server.live.room import Room
from spring_kingdom._server.refusals import Forbidden, Refusal
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.storage import tables
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.table import founding
from spring_kingdom._server.table.model import Table
from spring_kingdom._server.table.play import unlist
from spring_kingdom._server.warmup import Warmup

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, settings: Settings, database: Database, warmup: Warmup) -> None:
        self._settings = settings
        self._database = database
        self._warmup = warmup
        self._bots = BotPool(warmup, settings.chance)
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()
        warmup.on_change = self._tell_status

    async def found(self, make: Callable[[Random], Table]) -> Table:
        """Open a new table, as soon as the engine is ready to make it."""
        await self._warmup.games_ready()
        table = await asyncio.to_thread(make, self._settings.chance)
        await self._database.write(partial(tables.insert, table=table))
        self._open(table)
        return table

    async def room(self, table_id: str) -> Room:
        """The table's one room, opened from the database if need be."""
        if table_id not in self._rooms:
            await self._warmup.games_ready()
            async with self._opening:
                if table_id not in self._rooms:
                    stored = await self._database.read(partial(tables.load, table_id=table_id))
                    self._open(await asyncio.to_thread(stored.restore))
        return self._rooms[table_id]

    async def rematch(self, room: Room, visitor: Visitor) -> str:
        if not room.table.is_private_to(visitor):
            raise Forbidden("You are only watching this game.")
        return (await self.found(partial(founding.rematch, room.table))).id

    async def remove(self, table_id: str, visitor: Visitor) -> None:
        room = await self.room(table_id)
        await room.change(lambda table: unlist(table, visitor))
        if room.removed:
            self._rooms.pop(table_id, None)

    async def resume(self) -> None:
        """After a restart, open the tables that were not waiting for anybody."""
        for table_id in await self._database.read(tables.unprompted):
            try:
                await self.room(table_id)
            except Refusal as refusal:
                log.error("A game cannot go on. %s", refusal)

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self._bots.close()

    def _open(self, table: Table) -> None:
        self._rooms[table.id] = Room(table, self._database, self._bots, self._settings.pace)

    def _tell_status(self) -> None:
        message = self._warmup.status().message()
        for room in self._rooms.values():
            room.tell(message)
