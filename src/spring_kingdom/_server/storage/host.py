"""What is remembered about the host: their browsers, and the reach that they chose."""

from sqlite3 import Connection


def browsers(db: Connection) -> set[str]:
    return {browser for (browser,) in db.execute("SELECT browser FROM host_browsers")}


def add_browser(db: Connection, browser: str) -> None:
    db.execute("INSERT OR IGNORE INTO host_browsers VALUES (?)", (browser,))


def choice(db: Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM host_choices WHERE name = ?", (name,)).fetchone()
    return None if row is None else str(row["value"])


def set_choice(db: Connection, name: str, value: str) -> None:
    db.execute("REPLACE INTO host_choices VALUES (?, ?)", (name, value))
