"""SQLite off the event loop, with many writes sharing one wait for the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from spring_kingdom._server.refusals import StorageFailure
from spring_kingdom._server.storage.schema import migrate, version_of

log = logging.getLogger(__name__)

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]

FILE_NAME = "games.sqlite3"
LOCK_PATIENCE = 2.0  # seconds

_DAMAGED = "The database is damaged; the host can restore it from a backup."
_CAUSES = {
    sqlite3.SQLITE_FULL: "The server's disk is full.",
    sqlite3.SQLITE_IOERR: "The server's disk is full or failing.",
    sqlite3.SQLITE_BUSY: "The database is locked by another program.",
    sqlite3.SQLITE_LOCKED: "The database is locked by another program.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_READONLY: "The database may not be written to.",
    sqlite3.SQLITE_CANTOPEN: "The database cannot be opened.",
}


@contextmanager
def explained(consequence: str = "") -> Iterator[None]:
    """Turn SQLite's errors into words that a player can act on."""
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        cause = _CAUSES.get(primary_code, f"The database failed: {error}.")
        raise StorageFailure(f"{cause} {consequence}".strip()) from error


def connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=LOCK_PATIENCE, isolation_level=None, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    # Look before writing anything: a file that is refused stays as it was found.
    version_of(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise StorageFailure(_DAMAGED)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
    connection.execute("PRAGMA fullfsync = ON")  # on macOS too
    connection.execute("PRAGMA foreign_keys = ON")
    migrate(connection)


class Database:
    """One thread writes and one reads, so a write that is waiting holds up no page."""

    def __init__(self, path: Path) -> None:
        with explained(), ExitStack() as opened:
            self._writer = connect(path)
            opened.callback(self._writer.close)
            _prepare(self._writer)
            self._reader = connect(path)
            opened.pop_all()
        self._writing = ThreadPoolExecutor(1, "database-writer")
        self._reading = ThreadPoolExecutor(1, "database-reader")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """The query's result, from one consistent state of the database."""
        return await asyncio.wrap_future(self._reading.submit(self._query, query))

    async def write(self, change: Write) -> None:
        """Return once the change is on disk. If this raises, none of it is."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    def close(self) -> None:
        self._writing.shutdown()
        self._reading.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        """Commit together all the writes that arrived during the commit before."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            commit = asyncio.wrap_future(self._writing.submit(self._commit, changes))
            await asyncio.wait([commit])
            failure = commit.exception()
            if failure is not None:
                log.error("%s", failure)
            for _, done in batch:
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)

    def _commit(self, changes: list[Write]) -> None:
        with explained("Nothing was changed."), self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for change in changes:
                change(self._writer)

    def _query(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with explained(), self._reader:
            self._reader.execute("BEGIN")
            return query(self._reader)
