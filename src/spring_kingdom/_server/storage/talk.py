"""Chat and feedback as rows."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from spring_kingdom._play.table.model import Seat, Table
from spring_kingdom._play.table.talk import KEPT_LINES, Line


def lines(db: Connection, table_id: str) -> list[Line]:
    rows = db.execute(
        "SELECT number, seat, name, text, time FROM chat WHERE table_id = ? ORDER BY number",
        (table_id,),
    )
    return [Line(*row) for row in rows]


def add_line(db: Connection, table_id: str, line: Line) -> None:
    db.execute("INSERT INTO chat VALUES (?, ?, ?, ?, ?, ?)", (table_id, *line))
    db.execute(
        "DELETE FROM chat WHERE table_id = ? AND number <= ?", (table_id, line.number - KEPT_LINES)
    )


def answers_at(db: Connection, table_id: str) -> list[dict[str, Any]]:
    """The feedback of those who have the seats now."""
    rows = db.execute(
        """SELECT seat, fun, clarity, length, comment FROM feedback
           WHERE table_id = ? AND NOT former ORDER BY seat""",
        (table_id,),
    )
    return [dict(row) for row in rows]


def rate(db: Connection, table: Table, seat: Seat, answers: Mapping[str, object]) -> None:
    who = {"table_id": table.id, "seat": seat.number, "name": seat.name, "turn": table.public.turn}
    db.execute(
        """REPLACE INTO feedback (table_id, seat, name, turn, fun, clarity, length, comment)
           VALUES (:table_id, :seat, :name, :turn, :fun, :clarity, :length, :comment)""",
        {**who, **answers},
    )
