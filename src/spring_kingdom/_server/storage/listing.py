"""A visitor's games, read without the engine."""

import json
from sqlite3 import Connection, Row

from pydantic import BaseModel

from spring_kingdom._play.table.model import SeatKind, TableStatus
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.storage.tables import seats_at

MAX_LISTED = 200


class SeatSummary(BaseModel):
    seat: int
    name: str
    kind: SeatKind
    level: str | None
    yours: bool


class Outcome(BaseModel):
    winner: int | None
    reason: str
    by_bot: bool


class Summary(BaseModel):
    id: str
    url: str
    edition: str
    status: TableStatus
    turn: int
    to_move: int | None
    your_turn: bool
    outcome: Outcome | None
    updated: float
    seats: list[SeatSummary]


def games_of(db: Connection, visitor: Visitor) -> list[Summary]:
    """Latest first. If there are too many, the oldest finished games are left out."""
    rows = db.execute(
        """SELECT * FROM tables
           WHERE id IN (SELECT table_id FROM listings WHERE holder IN (?, ?))
           ORDER BY status = 'over', updated DESC LIMIT ?""",
        (visitor.holder, visitor.browser, MAX_LISTED),
    ).fetchall()
    rows.sort(key=lambda row: row["updated"], reverse=True)
    return [summary(db, row, visitor) for row in rows]


def _edition(row: Row) -> str:
    try:
        return str(json.loads(row["rules"])["edition"])
    except (ValueError, KeyError, TypeError):
        return "unknown"  # one damaged row must not take the whole list away


def summary(db: Connection, row: Row, visitor: Visitor) -> Summary:
    seats = [
        SeatSummary(
            seat=seat.number,
            name=seat.shown_name,
            kind=seat.kind,
            level=seat.level,
            yours=seat.holder in visitor.holders,
        )
        for seat in seats_at(db, row["id"])
    ]
    return Summary(
        id=row["id"],
        url=f"/table/{row['id']}",
        edition=_edition(row),
        status=row["status"],
        turn=row["turn"],
        to_move=row["to_move"],
        your_turn=any(s.seat == row["to_move"] and s.yours and not s.level for s in seats),
        outcome=row["reason"]
        and Outcome(winner=row["winner"], reason=row["reason"], by_bot=row["won_by_bot"]),
        updated=row["updated"],
        seats=seats,
    )
