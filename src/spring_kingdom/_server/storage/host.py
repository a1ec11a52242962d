"""What is remembered about the host: their browsers, their link and the network they chose."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from spring_kingdom._play import HOST, Unavailable, hashed, new_secret, private_link
from spring_kingdom._server.storage.database import FILE_NAME, column, connect, explained
from spring_kingdom._server.storage.folder import is_served


def browsers(db: Connection) -> set[str]:
    return set(column(db, "SELECT browser FROM host_browsers"))


def new_links(folder: Path) -> list[str]:
    """A new host's link to the server that is running on this folder, at each of its addresses."""
    urls, key = None, new_secret()
    if is_served(folder):
        with explained(), closing(connect(folder / FILE_NAME, "rw")) as db, db:
            db.execute("BEGIN IMMEDIATE")
            urls = choice(db, "urls")
            set_choice(db, "key", hashed(key))
    if urls is None:
        raise Unavailable(
            f"Spring Kingdom is not running with the games in {folder}. "
            "Start it, and it prints a link; or name its --data-dir."
        )
    return [private_link(url, key) for url in urls.split()]


def use_key(db: Connection, key: str, browser: str) -> None:
    """Spend the key on this browser, unless it has been spent."""
    spent = db.execute("DELETE FROM host_choices WHERE name = 'key' AND value = ?", (hashed(key),))
    if spent.rowcount:
        db.execute("INSERT OR IGNORE INTO host_browsers VALUES (?)", (browser,))


def keep_only(db: Connection, browser: str) -> None:
    db.execute("DELETE FROM host_browsers WHERE browser != ?", (browser,))
    set_choice(db, "key", None)


def offered_tables(db: Connection) -> list[str]:
    """The tables where an unused link would move a seat of the host's to another browser."""
    return column(db, "SELECT table_id FROM seats WHERE key IS NOT NULL AND holder = ?", HOST)


def choice(db: Connection, name: str) -> str | None:
    return next(iter(column(db, "SELECT value FROM host_choices WHERE name = ?", name)), None)


def set_choice(db: Connection, name: str, value: str | None) -> None:
    db.execute("DELETE FROM host_choices WHERE name = ?", (name,))
    if value is not None:
        db.execute("INSERT INTO host_choices VALUES (?, ?)", (name, value))
