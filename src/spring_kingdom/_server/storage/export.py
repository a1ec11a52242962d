"""Finished games as records, and their feedback as CSV. Needs no engine and stops no server."""

import csv
import json
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._options import spell
from spring_kingdom._rules import COMPONENTS, OPTIONS
from spring_kingdom._server.storage.folder import snapshot
from spring_kingdom._server.storage.schema import migrate
from spring_kingdom._server.storage.tables import seats_at
from spring_kingdom._server.table.model import Seat

_ANSWERS = ("fun", "clarity", "length", "comment")
_COLUMNS = (
    *("record", "started", "seat", "name", *_ANSWERS, "winner", "reason", "turns", "seats"),
    *(option.name for option in OPTIONS),
)


class Exported(NamedTuple):
    records: int
    feedback: int


def export(data_dir: Path, out: Path) -> Exported:
    with snapshot(data_dir) as db:
        migrate(db)
        (out / "records").mkdir(parents=True, exist_ok=True)
        return Exported(_write_records(db, out), _write_feedback(db, out / "feedback.csv"))


def _write_records(db: sqlite3.Connection, out: Path) -> int:
    written = 0
    for row in db.execute("SELECT * FROM tables JOIN games ON table_id = id WHERE status = 'over'"):
        (out / _record_path(row)).write_text(row["record"], encoding="utf-8", newline="\n")
        written += 1
    return written


def _write_feedback(db: sqlite3.Connection, path: Path) -> int:
    rows = list(_feedback(db))
    # The byte order mark is how spreadsheets know that the file is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        own = [option.name for option in COMPONENTS if any(option.name in row for row in rows)]
        writer = csv.DictWriter(file, [*_COLUMNS, *own])
        writer.writeheader()
        writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return len(rows)


def _feedback(db: sqlite3.Connection) -> Iterator[dict[str, object]]:
    for row in db.execute(
        "SELECT * FROM feedback JOIN tables ON table_id = id ORDER BY created, id, seat"
    ):
        seats = seats_at(db, row["id"])
        yield {
            "record": _record_path(row),
            "started": _started(row).isoformat(timespec="seconds"),
            "name": seats[row["seat"] - 1].shown_name,
            **{column: row[column] for column in ("seat", *_ANSWERS, "winner", "reason")},
            "turns": row["turn"],
            "seats": " ".join(map(_who, seats)),
            **json.loads(row["rules"]),
        }


def _who(seat: Seat) -> str:
    return "+".join(filter(None, (seat.holder and "person", seat.level))) or "open"


def _started(row: sqlite3.Row) -> datetime:
    return datetime.fromtimestamp(row["created"], UTC)


def _record_path(row: sqlite3.Row) -> str:
    # Only part of the id: the whole is the table's address, and these files get passed around.
    edition = json.loads(row["rules"])["edition"]
    return f"records/{_started(row):%Y-%m-%d}-{edition}-{row['id'][:10]}.txt"


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return spell(value)
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run it as a formula
    return value
