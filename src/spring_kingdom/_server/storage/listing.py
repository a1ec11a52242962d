"""A visitor's games, and every table for the host. They are read without the engine."""

import json
from contextlib import suppress
from sqlite3 import Connection, Row
from typing import cast

from typing_extensions import TypedDict

from spring_kingdom._play import Visitor, title_of
from spring_kingdom._play.room import Outcome, Summary
from spring_kingdom._play.table import Seat
from spring_kingdom._rules import Rules, Value, changes_of
from spring_kingdom._server.storage.tables import seats_at

MAX_LISTED = 200
PAGE_SIZE = 30  # of the host's list

_IS_RATED = "EXISTS (SELECT 1 FROM feedback WHERE table_id = id)"


class HostedFeedback(TypedDict):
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
    feedback: list[HostedFeedback]


class Totals(TypedDict):
    tables: int
    finished: int
    rated: int
    answers: int
    fun: float | None  # the mean, like the next two
    clarity: float | None
    length: float | None


class Overview(TypedDict):
    totals: Totals
    pages: int
    tables: list[HostedTable]


def games_of(db: Connection, visitor: Visitor) -> list[Summary]:
    """Latest first. If there are too many, the oldest finished games are left out."""
    claimed = " OR claims != '[]'" if visitor.is_host else ""  # only the host can answer
    rows = db.execute(
        f"""SELECT * FROM tables
           WHERE id IN (SELECT table_id FROM listings WHERE holder IN (?, ?)){claimed}
           ORDER BY status = 'over', updated DESC LIMIT ?""",
        (visitor.holder, visitor.browser, MAX_LISTED),
    ).fetchall()
    rows.sort(key=lambda row: row["updated"], reverse=True)
    return [_summary(db, row, visitor) for row in rows]


def _summary(db: Connection, row: Row, visitor: Visitor) -> Summary:
    edition, title = "unknown", "Unknown"
    with suppress(ValueError, KeyError, TypeError):  # one damaged row must not hide the whole list
        options = json.loads(row["rules"])
        edition, title = str(options["edition"]), title_of(Rules(**options))
    seats = [seat.summary(visitor) for seat in seats_at(db, row["id"])]
    own = [seat["seat"] for seat in seats if seat["yours"] and not seat["level"]]
    outcome = Outcome(winner=row["winner"], reason=row["reason"], by_bot=bool(row["won_by_bot"]))
    return Summary(
        id=row["id"],
        url=f"/table/{row['id']}",
        edition=edition,
        title=title,
        status=row["status"],
        turn=row["turn"],
        to_move=row["to_move"],
        your_turn=row["to_move"] in own,
        claimed=visitor.is_host and row["claims"] != "[]",
        outcome=outcome if row["reason"] else None,
        updated=row["updated"],
        seats=seats,
    )


def overview(db: Connection, visitor: Visitor, page: int, *, only_rated: bool) -> Overview:
    """The latest to begin come first, so that a move does not shift the pages."""
    counts = db.execute(
        """SELECT (SELECT count(*) FROM tables) AS tables,
                  (SELECT count(*) FROM tables WHERE status = 'over') AS finished,
                  count(DISTINCT table_id) AS rated, count(*) AS answers,
                  avg(fun) AS fun, avg(clarity) AS clarity, avg(length) AS length
           FROM feedback"""
    ).fetchone()
    totals = cast(Totals, dict(counts))
    rows = db.execute(
        f"SELECT * FROM tables WHERE NOT ? OR {_IS_RATED} ORDER BY created DESC LIMIT ? OFFSET ?",
        (only_rated, PAGE_SIZE, (page - 1) * PAGE_SIZE),
    ).fetchall()
    return Overview(
        totals=totals,
        pages=-(-totals["rated" if only_rated else "tables"] // PAGE_SIZE),
        tables=[_hosted(db, row, visitor) for row in rows],
    )


def _hosted(db: Connection, row: Row, visitor: Visitor) -> HostedTable:
    changes, stood_in = {}, []
    with suppress(ValueError, TypeError):  # one damaged row must not take the whole list away
        stood_in = json.loads(row["stood_in"])
        changed = changes_of(Rules(**json.loads(row["rules"])))
        changes = {name: changed[name] for name in changed if name not in ("edition", "players")}
    return {
        **_summary(db, row, visitor),
        "created": row["created"],
        "changes": changes,
        "stood_in": stood_in,
        "resigned": [seat.number for seat in seats_at(db, row["id"]) if seat.resigned],
        "feedback": _feedback(db, row["id"]),
    }


def _feedback(db: Connection, table_id: str) -> list[HostedFeedback]:
    query = """SELECT seat, name, turn, fun, clarity, length, comment FROM feedback
               WHERE table_id = ? ORDER BY seat, former DESC"""
    rows = db.execute(query, (table_id,))
    named = [{**row, "name": Seat(row["seat"], row["name"]).shown_name} for row in rows]
    return cast(list[HostedFeedback], named)
