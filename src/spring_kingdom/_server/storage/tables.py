"""Tables as rows, and back."""

import asyncio
import json
import time
from dataclasses import asdict, astuple, dataclass, replace
from sqlite3 import Connection, Row
from typing import cast

from spring_kingdom._game import Game
from spring_kingdom._play import DamagedGame, NotFound, Visitor
from spring_kingdom._play.room import KEPT_LINES, ChatLine, Feedback
from spring_kingdom._play.table import (
    Claim,
    Proposal,
    Seat,
    Table,
    as_seated,
    bot_to_move,
    moves_of,
    stood_in,
    tagged,
    undo_points_in,
    won_by_bot,
)
from spring_kingdom._server.storage.database import Database, column
from spring_kingdom._util import IllegalMove, RecordError

# The fields of a table that are columns of the same name and value.
_PLAIN = ("id", "owner", "opening", "position", "turn_seconds", "proposals_made", "rematch")
_SEAT = "number, name, holder, level, resigned, awaited, key"  # in the order of a `Seat`


@dataclass(frozen=True)
class StoredTable:
    """A table as it was read. Replaying it is kept apart, because that needs the engine."""

    row: Row
    seats: tuple[Seat, ...]
    listed_for: frozenset[str]
    moves: list[str]

    def restore(self) -> Table:
        try:
            return self._table()
        except (RecordError, IllegalMove, ValueError, KeyError, TypeError):
            # The engine's own words could name a hidden card.
            raise DamagedGame(
                "This game is damaged in the database; the host can restore it from a backup."
            ) from None

    def _table(self) -> Table:
        seed = int(self.row["seed"], 16)
        # Past deals are read, not dealt again, so a stored game depends on no generator.
        past = Game.from_record(self.row["record"], manual_deals=True)
        for move in self.moves:
            past.play(move)
        game = Game.from_record(past.to_record(), seed=seed)
        table = Table(
            **{name: self.row[name] for name in _PLAIN},
            seats=self.seats,
            game=game,
            seed=seed,
            listed_for=self.listed_for,
            quick_setup=bool(self.row["quick_setup"]),
            undo_points=undo_points_in(game, self.row["opening"]),
            proposal=_proposal(self.row["proposal"]) if self.row["proposal"] else None,
            help=None if self.row["help"] is None else bool(self.row["help"]),
            claims=tuple(Claim(*each) for each in json.loads(self.row["claims"])),
            paces=tuple(json.loads(self.row["paces"])),
        )
        # What schema 3 knew only from the seats. When a stand-in began, it did not store.
        players = as_seated(table)
        if self.row["won_by_bot"] and game.outcome and not won_by_bot(table.public, players):
            winner = table.seat(self.row["winner"])
            last = dict.fromkeys(moves_of(table.public, winner.number)[-1:], winner.level or "")
            players = replace(players, stand_ins=last)
        return tagged(table, players)


def row_of(db: Connection, table_id: str) -> Row:
    row: Row | None = db.execute(
        "SELECT * FROM tables JOIN games ON table_id = id WHERE id = ?", (table_id,)
    ).fetchone()
    if row is None:
        raise NotFound("There is no such game here. It may have been removed.")
    return row


def load(db: Connection, table_id: str) -> StoredTable:
    moves = column(db, "SELECT move FROM moves WHERE table_id = ? ORDER BY number", table_id)
    return StoredTable(
        row_of(db, table_id), seats_at(db, table_id), listed_for(db, table_id), moves
    )


def seats_at(db: Connection, table_id: str) -> tuple[Seat, ...]:
    query = f"SELECT {_SEAT} FROM seats WHERE table_id = ? ORDER BY number"
    seats = (Seat(*row) for row in db.execute(query, (table_id,)))
    return tuple(replace(s, resigned=bool(s.resigned), awaited=bool(s.awaited)) for s in seats)


def unprompted(db: Connection) -> list[str]:
    """The tables that go on without anybody."""
    return column(db, "SELECT id FROM tables WHERE unprompted")


def offering(db: Connection, key: str) -> list[str]:
    """The table, if any, with a seat for whoever brings the key of this hash."""
    return column(db, "SELECT table_id FROM seats WHERE key = ?", key)


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


def insert(db: Connection, table: Table) -> None:
    row = _state(table) | {
        "quick_setup": table.quick_setup,
        "rules": json.dumps(table.game.rules.options()),
        "created": time.time(),
    }
    db.execute(f"INSERT INTO tables ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    _write_seats(db, table)
    _write_listings(db, table)
    _write_record(db, table)


def update(db: Connection, before: Table, after: Table, rematch: Table | None) -> None:
    """Write what has changed. For an ordinary move that is two small statements."""
    row = _state(after)
    changes = ", ".join(f"{name} = :{name}" for name in row if name != "id")
    db.execute(f"UPDATE tables SET {changes} WHERE id = :id", row)
    if rematch is not None:
        insert(db, rematch)
    if after.listed_for != before.listed_for:
        _write_listings(db, after)
    if after.seats != before.seats:
        _write_seats(db, after)
        _follow_feedback(db, before, after)
    known, history = len(before.game.history), after.game.history
    rewritten = after.seed != before.seed or after.game.tags != before.game.tags
    if rewritten or len(history) < known or after.status == "over":
        _write_record(db, after)
    else:
        db.executemany(
            "INSERT INTO moves VALUES (?, ?, ?)",
            [(after.id, n, str(history[n])) for n in range(known, len(history))],
        )


def is_kept(db: Connection, table_id: str) -> bool:
    """Whether a table is finished or rated, and so stays for the host when nobody lists it."""
    query = """SELECT 1 FROM tables WHERE id = ?
               AND (status = 'over' OR EXISTS (SELECT 1 FROM feedback WHERE table_id = id))"""
    return db.execute(query, (table_id,)).fetchone() is not None


def delete(db: Connection, table_id: str) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def unlist(db: Connection, table_id: str, holders: frozenset[str]) -> None:
    """Like any other, a game that cannot be opened goes when it leaves the last list."""
    listings = [(table_id, holder) for holder in holders]
    db.executemany("DELETE FROM listings WHERE table_id = ? AND holder = ?", listings)
    if not listed_for(db, table_id) and not is_kept(db, table_id):
        delete(db, table_id)


def listed_for(db: Connection, table_id: str) -> frozenset[str]:
    return frozenset(column(db, "SELECT holder FROM listings WHERE table_id = ?", table_id))


def _proposal(text: str) -> Proposal:
    saved = json.loads(text)
    return Proposal(**saved | {"agreed": frozenset(saved["agreed"])})


def _state(table: Table) -> dict[str, object]:
    outcome = table.game.outcome
    return {name: getattr(table, name) for name in (*_PLAIN, "status", "help")} | {
        "updated": time.time(),
        "turn": table.public.turn,
        "to_move": table.mover and table.mover.number,
        "winner": outcome and outcome.winner,
        "reason": outcome and str(outcome.reason),
        "unprompted": bot_to_move(table) is not None,
        "claims": json.dumps(table.claims),
        "paces": json.dumps(table.paces),
        "proposal": table.proposal and json.dumps(asdict(table.proposal), default=sorted),
    }


def _write_seats(db: Connection, table: Table) -> None:
    rows = [(table.id, *astuple(seat)) for seat in table.seats]
    db.executemany(f"REPLACE INTO seats (table_id, {_SEAT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def _follow_feedback(db: Connection, before: Table, after: Table) -> None:
    """The next to sit in a seat neither reads nor replaces its answer, unless it is their own."""
    query = "UPDATE feedback SET former = ? WHERE table_id = ? AND seat = ? AND former IS ?"
    for old, new in zip(before.seats, after.seats, strict=True):
        if (old.holder is None) != (new.holder is None):
            db.execute(query, (old.holder, after.id, new.number, new.holder))


def _write_listings(db: Connection, table: Table) -> None:
    db.execute("DELETE FROM listings WHERE table_id = ?", (table.id,))
    db.executemany(
        "INSERT INTO listings VALUES (?, ?)", [(table.id, holder) for holder in table.listed_for]
    )


def _write_record(db: Connection, table: Table) -> None:
    db.execute(
        "REPLACE INTO games VALUES (?, ?, ?)", (table.id, f"{table.seed:x}", table.to_record())
    )
    db.execute("DELETE FROM moves WHERE table_id = ?", (table.id,))
    view, players = table.public, table.players
    db.execute(
        "UPDATE tables SET stood_in = ?, won_by_bot = ? WHERE id = ?",
        (json.dumps(stood_in(view, players)), won_by_bot(view, players), table.id),
    )


class DatabaseStorage:
    """The database as the `Storage` of rooms."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    async def add(self, table: Table) -> None:
        await self._write(insert, table)

    async def save(self, before: Table, after: Table, rematch: Table | None) -> None:
        await self._write(update, before, after, rematch)

    async def delete(self, table_id: str) -> None:
        await self._write(delete, table_id)

    async def is_kept(self, table_id: str) -> bool:
        return await self._read(is_kept, table_id)

    async def load(self, table_id: str) -> tuple[Table, list[ChatLine]]:
        query = "SELECT number, seat, name, text, time FROM chat WHERE table_id = ? ORDER BY number"
        stored, chat = await self._read(
            lambda db: (load(db, table_id), db.execute(query, (table_id,)).fetchall())
        )
        return await asyncio.to_thread(stored.restore), [cast(ChatLine, dict(row)) for row in chat]

    async def unlist_unopened(self, table_id: str, visitor: Visitor) -> None:
        if visitor.holders.isdisjoint(await self._read(listed_for, table_id)):
            raise NotFound("This game is not in your list.")
        await self._write(unlist, table_id, visitor.holders)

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
        await self._write(Connection.execute, query, asdict(feedback) | who)

    async def feedback(self, table_id: str) -> list[Feedback]:
        query = """SELECT seat, fun, clarity, length, comment FROM feedback
                   WHERE table_id = ? AND former IS NULL ORDER BY seat"""
        return await self._read(lambda db: [Feedback(**r) for r in db.execute(query, (table_id,))])
