"""Every game as a record, and all feedback as CSV. It stops no server."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection, Row
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from spring_kingdom._game import with_made_up_cards
from spring_kingdom._play import DamagedGame, NotFound
from spring_kingdom._play.table import Seat, Table
from spring_kingdom._rules import COMPONENTS, OPTIONS, spell
from spring_kingdom._server.storage import tables
from spring_kingdom._server.storage.folder import snapshot
from spring_kingdom._server.storage.schema import migrate
from spring_kingdom._util import write_bytes

_ANSWERS = ("fun", "clarity", "length", "comment")
_COLUMNS = (
    *("record", "started", "seat", "name", *_ANSWERS, "winner", "reason", "turns", "seats"),
    *("resigned", "won_by_bot", "rated_at_turn", "left_seat"),
    *(option.name for option in OPTIONS),
)
# A spreadsheet that splits at another separator ignores our quotes, so a cell may begin after any.
_FORMULA = re.compile(r'(?:^|[,;|\t\r\n])[\s"]*(?=[=+\-@＝＋－＠])|\s"*(?==\S)')  # noqa: RUF001


class Exported(NamedTuple):
    records: int = 0
    unfinished: int = 0
    feedback: int = 0
    damaged: int = 0


def export(data_dir: Path, out: Path) -> Exported:
    def write(name: str, content: bytes) -> None:
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, content)
        if path.parent == out / "records":  # an earlier export may have it as it was then
            (out / "unfinished" / path.name).unlink(missing_ok=True)

    with snapshot(data_dir) as db:
        (out / "records").mkdir(parents=True, exist_ok=True)
        return _export(db, write)


def export_as_zip(data_dir: Path) -> bytes:
    packed = io.BytesIO()
    with snapshot(data_dir) as db, ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        _export(db, archive.writestr)
    return packed.getvalue()


def _export(db: Connection, write: Callable[[str, bytes], None]) -> Exported:
    migrate(db)
    counts: Counter[str] = Counter()
    feedback = []
    for row in db.execute("SELECT * FROM tables ORDER BY created, id"):
        answers = db.execute(
            "SELECT * FROM feedback WHERE table_id = ? ORDER BY seat, former DESC", (row["id"],)
        ).fetchall()
        started = datetime.fromtimestamp(row["created"], UTC)
        about, is_over = _about(row, started), row["status"] == "over"
        try:
            stored = tables.load(db, row["id"])
            # An older record does not say that a bot took a person's place.
            is_plain = not any(seat.holder and seat.level for seat in stored.seats)
            if is_over and is_plain and not answers:
                record = stored.row["record"]  # most games need no replay
            else:
                table = stored.restore()
                game = table.game if is_over else with_made_up_cards(table.game)
                record = replace(table, game=game).to_record()
                about |= _who_played(table)
        except (DamagedGame, NotFound):
            counts["damaged"] += 1
        else:
            folder = "records" if is_over else "unfinished"
            # Only part of the id: the whole is the table's address, and these files get passed on.
            stem = f"{started:%Y-%m-%d}-{about.get('edition', 'game')}-{row['id'][:10]}"
            about["record"] = name = f"{folder}/{stem}.txt"
            write(name, record.encode())
            counts[folder] += 1
        feedback += [about | _answer(answer) for answer in answers]
    write("feedback.csv", _as_csv(feedback))
    return Exported(**counts, feedback=len(feedback))


def _about(row: Row, started: datetime) -> dict[str, object]:
    about = {
        "started": started.isoformat(timespec="seconds"),
        "winner": row["winner"],
        "reason": row["reason"] or "unfinished",
        "turns": row["turn"],
        "won_by_bot": bool(row["won_by_bot"]),
    }
    with suppress(ValueError, TypeError):  # people's words outlive a damaged game
        about |= json.loads(row["rules"])
    return about


def _who_played(table: Table) -> dict[str, object]:
    players, seats = table.players, table.seats
    movers = {
        seat.number: [seat.level if seat.kind == "bot" else seat.kind, seat.level] for seat in seats
    }
    for index, event in enumerate(table.public.events()):
        if index in players.stand_ins and event.seat in movers:
            movers[event.seat].append(players.stand_ins[index])
    return {
        "seats": " ".join("+".join(dict.fromkeys(filter(None, who))) for who in movers.values()),
        "resigned": " ".join(str(seat.number) for seat in seats if seat.resigned),
    }


def _answer(row: Row) -> dict[str, object]:
    return {
        **{column: row[column] for column in ("seat", *_ANSWERS)},
        "name": Seat(row["seat"], row["name"]).shown_name,
        "rated_at_turn": row["turn"],
        "left_seat": bool(row["former"]),
    }


def _as_csv(rows: list[dict[str, object]]) -> bytes:
    text = io.StringIO()
    own = [option.name for option in COMPONENTS if any(option.name in row for row in rows)]
    writer = csv.DictWriter(text, [*_COLUMNS, *own], extrasaction="ignore")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")  # the mark tells a spreadsheet that it is UTF-8


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return spell(value)
    return _FORMULA.sub(r"\g<0>'", value) if isinstance(value, str) else value
