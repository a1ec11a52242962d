"""The database as the `Storage` of rooms."""

import asyncio
from dataclasses import asdict
from sqlite3 import Connection
from typing import cast

from spring_kingdom._play import Visitor
from spring_kingdom._play.room import KEPT_LINES, ChatLine, Feedback, Summary
from spring_kingdom._play.table import Seat, Table
from spring_kingdom._server.storage import listing, tables
from spring_kingdom._server.storage.database import Database


class DatabaseStorage:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    async def add(self, table: Table) -> None:
        await self._write(lambda db: tables.insert(db, table))

    async def load(self, table_id: str) -> tuple[Table, list[ChatLine]]:
        query = "SELECT number, seat, name, text, time FROM chat WHERE table_id = ? ORDER BY number"
        stored, chat = await self._read(
            lambda db: (tables.load(db, table_id), db.execute(query, (table_id,)).fetchall())
        )
        return await asyncio.to_thread(stored.restore), [cast(ChatLine, dict(row)) for row in chat]

    async def save(self, before: Table, after: Table, rematch: Table | None) -> None:
        def write(db: Connection) -> None:
            tables.update(db, before, after)
            if rematch is not None:
                tables.insert(db, rematch)

        await self._write(write)

    async def delete(self, table_id: str) -> None:
        await self._write(lambda db: tables.delete(db, table_id))

    async def is_kept(self, table_id: str) -> bool:
        return await self._read(lambda db: tables.is_kept(db, table_id))

    async def games_of(self, visitor: Visitor) -> list[Summary]:
        return await self._read(lambda db: listing.games_of(db, visitor))

    async def unlist_unopened(self, table_id: str, visitor: Visitor) -> None:
        await self._write(lambda db: tables.unlist_unopened(db, table_id, visitor))

    async def add_line(self, table_id: str, line: ChatLine) -> None:
        def write(db: Connection) -> None:
            row = {**line, "id": table_id, "kept": KEPT_LINES}
            db.execute("INSERT INTO chat VALUES (:id, :number, :seat, :name, :text, :time)", row)
            db.execute("DELETE FROM chat WHERE table_id = :id AND number <= :number - :kept", row)

        await self._write(write)

    async def rate(self, table: Table, seat: Seat, feedback: Feedback) -> None:
        who = {"id": table.id, "seat": seat.number, "name": seat.name, "turn": table.public.turn}
        query = """REPLACE INTO feedback (table_id, seat, name, turn, fun, clarity, length, comment)
                   VALUES (:id, :seat, :name, :turn, :fun, :clarity, :length, :comment)"""
        await self._write(lambda db: db.execute(query, asdict(feedback) | who))

    async def feedback(self, table_id: str) -> list[Feedback]:
        query = """SELECT seat, fun, clarity, length, comment FROM feedback
                   WHERE table_id = ? AND former IS NULL ORDER BY seat"""
        return await self._read(lambda db: [Feedback(**r) for r in db.execute(query, (table_id,))])
