"""The browsers that have opened the host's link."""

from sqlite3 import Connection


def browsers(db: Connection) -> set[str]:
    return {browser for (browser,) in db.execute("SELECT browser FROM host_browsers")}


def add(db: Connection, browser: str) -> None:
    db.execute("INSERT OR IGNORE INTO host_browsers VALUES (?)", (browser,))
