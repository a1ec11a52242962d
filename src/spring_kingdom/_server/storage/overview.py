"""Every table with its feedback, for the host. It is read without the engine, and has no card."""

import json
from contextlib import suppress
from sqlite3 import Connection, Row

from pydantic import BaseModel

from spring_kingdom._play.table.model import Seat
from spring_kingdom._rules import Rules, Value, changes_of
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.storage.listing import Summary, summary
from spring_kingdom._server.storage.tables import seats_at

PAGE_SIZE = 30

_IS_RATED = "EXISTS (SELECT 1 FROM feedback WHERE table_id = id)"


class Answer(BaseModel):
    seat: int
    name: str
    turn: int
    fun: int | None
    clarity: int | None
    length: int | None
    comment: str


class HostedTable(Summary):
    created: float
    changes: dict[str, Value]  # the options that are not standard
    stood_in: list[int]  # seats in which somebody else made moves
    resigned: list[int]
    feedback: list[Answer]


class Totals(BaseModel):
    tables: int
    finished: int
    rated: int
    answers: int
    fun: float | None  # the mean, like the next two
    clarity: float | None
    length: float | None


class Overview(BaseModel):
    totals: Totals
    pages: int
    tables: list[HostedTable]


def overview(db: Connection, visitor: Visitor, page: int, *, only_rated: bool) -> Overview:
    """The latest to begin come first, so that a move does not shift the pages."""
    totals = Totals(
        **db.execute(
            """SELECT (SELECT count(*) FROM tables) AS tables,
                      (SELECT count(*) FROM tables WHERE status = 'over') AS finished,
                      count(DISTINCT table_id) AS rated, count(*) AS answers,
                      avg(fun) AS fun, avg(clarity) AS clarity, avg(length) AS length
               FROM feedback"""
        ).fetchone()
    )
    rows = db.execute(
        f"SELECT * FROM tables WHERE NOT ? OR {_IS_RATED} ORDER BY created DESC LIMIT ? OFFSET ?",
        (only_rated, PAGE_SIZE, (page - 1) * PAGE_SIZE),
    ).fetchall()
    return Overview(
        totals=totals,
        pages=-(-(totals.rated if only_rated else totals.tables) // PAGE_SIZE),
        tables=[_hosted(db, row, visitor) for row in rows],
    )


def _hosted(db: Connection, row: Row, visitor: Visitor) -> HostedTable:
    changes, stood_in = {}, []
    with suppress(ValueError, TypeError):  # one damaged row must not take the whole list away
        stood_in = json.loads(row["stood_in"])
        changed = changes_of(Rules(**json.loads(row["rules"])))
        changes = {name: changed[name] for name in changed if name not in ("edition", "players")}
    answers = db.execute(
        "SELECT * FROM feedback WHERE table_id = ? ORDER BY seat, former DESC", (row["id"],)
    )
    return HostedTable(
        **dict(summary(db, row, visitor)),
        created=row["created"],
        changes=changes,
        stood_in=stood_in,
        resigned=[seat.number for seat in seats_at(db, row["id"]) if seat.resigned],
        feedback=[
            Answer.model_validate(
                {**answer, "name": Seat(answer["seat"], answer["name"]).shown_name}
            )
            for answer in answers
        ],
    )
