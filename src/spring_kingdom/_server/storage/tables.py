"""Tables as rows, and back."""

import json
import time
from dataclasses import asdict, astuple, dataclass, replace
from sqlite3 import Connection, Row

from spring_kingdom._game import Game
from spring_kingdom._play import DamagedGame, NotFound, Visitor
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
from spring_kingdom._util import IllegalMove, RecordError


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
        game = self._replay(seed)
        table = Table(
            id=self.row["id"],
            owner=self.row["owner"],
            seats=self.seats,
            game=game,
            seed=seed,
            listed_for=self.listed_for,
            quick_setup=bool(self.row["quick_setup"]),
            opening=self.row["opening"],
            undo_points=undo_points_in(game, self.row["opening"]),
            position=self.row["position"],
            turn_seconds=self.row["turn_seconds"],
            proposal=_read_proposal(self.row["proposal"]),
            proposals_made=self.row["proposals_made"],
            rematch=self.row["rematch"],
            help=None if self.row["help"] is None else bool(self.row["help"]),
            claims=tuple(Claim(*each) for each in json.loads(self.row["claims"])),
        )
        # What schema 3 knew only from the seats. When a stand-in began, it did not store.
        players = as_seated(table)
        if self.row["won_by_bot"] and game.outcome and not won_by_bot(table.public, players):
            winner = table.seat(self.row["winner"])
            last = dict.fromkeys(moves_of(table.public, winner.number)[-1:], winner.level or "")
            players = replace(players, stand_ins=last)
        return tagged(table, players)

    def _replay(self, seed: int) -> Game:
        # Past deals are read, not dealt again, so a stored game depends on no generator.
        game = Game.from_record(self.row["record"], manual_deals=True)
        for move in self.moves:
            game.play(move)
        return Game.from_record(game.to_record(), seed=seed)


def row_of(db: Connection, table_id: str) -> Row:
    row: Row | None = db.execute(
        "SELECT * FROM tables JOIN games ON table_id = id WHERE id = ?", (table_id,)
    ).fetchone()
    if row is None:
        raise NotFound("There is no such game here. It may have been removed.")
    return row


def load(db: Connection, table_id: str) -> StoredTable:
    row = row_of(db, table_id)
    listings = db.execute("SELECT holder FROM listings WHERE table_id = ?", (table_id,))
    moves = db.execute("SELECT move FROM moves WHERE table_id = ? ORDER BY number", (table_id,))
    return StoredTable(
        row,
        seats_at(db, table_id),
        frozenset(holder for (holder,) in listings),
        [move for (move,) in moves],
    )


def seats_at(db: Connection, table_id: str) -> tuple[Seat, ...]:
    rows = db.execute("SELECT * FROM seats WHERE table_id = ? ORDER BY number", (table_id,))
    return tuple(
        Seat(
            row["number"],
            row["name"],
            row["holder"],
            row["level"],
            bool(row["resigned"]),
            bool(row["awaited"]),
            row["key"],
        )
        for row in rows
    )


def unprompted(db: Connection) -> list[str]:
    """The tables that go on without anybody."""
    return [table_id for (table_id,) in db.execute("SELECT id FROM tables WHERE unprompted")]


def offering(db: Connection, key: str) -> str | None:
    """The table with a seat for whoever brings the key of this hash."""
    row = db.execute("SELECT table_id FROM seats WHERE key = ?", (key,)).fetchone()
    return None if row is None else str(row["table_id"])


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


def insert(db: Connection, table: Table) -> None:
    db.execute(
        """INSERT INTO tables (id, owner, quick_setup, opening, rules, turn_seconds, created,
                               position, updated, status, turn, unprompted)
           VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, '', 0, 0)""",
        (
            table.id,
            table.owner,
            table.quick_setup,
            table.opening,
            json.dumps(table.game.rules.options()),
            table.turn_seconds,
            time.time(),
        ),
    )
    _write_state(db, table)
    _write_seats(db, table)
    _write_listings(db, table)
    _write_record(db, table)


def update(db: Connection, before: Table, after: Table) -> None:
    """Write what has changed. For an ordinary move that is two small statements."""
    _write_state(db, after)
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


def unlist_unopened(db: Connection, table_id: str, visitor: Visitor) -> None:
    """Take a game that cannot be opened off a list. Like any other, it goes with the last."""
    listings = [(table_id, holder) for holder in visitor.holders]
    if not db.executemany(
        "DELETE FROM listings WHERE table_id = ? AND holder = ?", listings
    ).rowcount:
        raise NotFound("This game is not in your list.")
    is_listed = db.execute("SELECT 1 FROM listings WHERE table_id = ?", (table_id,)).fetchone()
    if not is_listed and not is_kept(db, table_id):
        delete(db, table_id)


def _read_proposal(text: str | None) -> Proposal | None:
    if text is None:
        return None
    saved = json.loads(text)
    return Proposal(**saved | {"agreed": frozenset(saved["agreed"])})


def _write_state(db: Connection, table: Table) -> None:
    outcome, mover = table.game.outcome, table.mover
    db.execute(
        """UPDATE tables SET position = ?, updated = ?, status = ?, turn = ?, to_move = ?,
                             winner = ?, reason = ?, unprompted = ?, claims = ?,
                             owner = ?, proposal = ?, proposals_made = ?, rematch = ?, help = ?
           WHERE id = ?""",
        (
            table.position,
            time.time(),
            table.status,
            table.public.turn,
            mover and mover.number,
            outcome and outcome.winner,
            outcome and str(outcome.reason),
            bot_to_move(table) is not None,
            json.dumps(table.claims),
            table.owner,
            table.proposal and json.dumps(asdict(table.proposal), default=sorted),
            table.proposals_made,
            table.rematch,
            table.help,
            table.id,
        ),
    )


def _write_seats(db: Connection, table: Table) -> None:
    db.executemany(
        """REPLACE INTO seats (table_id, number, name, holder, level, resigned, awaited, key)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        [(table.id, *astuple(seat)) for seat in table.seats],
    )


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
