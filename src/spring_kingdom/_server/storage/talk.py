"""Chat and feedback as rows."""

from sqlite3 import Connection

from spring_kingdom._server.table.talk import KEPT_LINES, Line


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


def set_feedback(db: Connection, table_id: str, seat: int, answers: dict[str, object]) -> None:
    db.execute(
        "REPLACE INTO feedback VALUES (:table_id, :seat, :fun, :clarity, :length, :comment)",
        {"table_id": table_id, "seat": seat, **answers},
    )
