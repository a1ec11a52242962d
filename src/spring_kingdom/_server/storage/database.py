"""SQLite off the event loop, with many writes sharing one wait for the disk."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import quote

from spring_kingdom._play import StorageFailure
from spring_kingdom._server.storage.schema import migrate, version_of

log = logging.getLogger(__name__)

T = TypeVar("T")
P = ParamSpec("P")
Query = Callable[Concatenate[sqlite3.Connection, P], T]

FILE_NAME = "games.sqlite3"
LOCK_PATIENCE = 2.0  # seconds
IDLE_SECONDS = 1.0  # without a write, after which the log is folded into the file
_SMALLEST_FILE = 512  # bytes: one page of the least size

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


def connect(path: Path | str, mode: str = "rwc") -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"file:{quote(os.fsencode(path), safe='')}?mode={mode}",
        uri=True,
        timeout=LOCK_PATIENCE,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.row_factory = sqlite3.Row
    return connection


def column(db: sqlite3.Connection, query: str, *values: object) -> list[str]:
    return [text for (text,) in db.execute(query, values)]


def has_log(path: Path) -> bool:
    """Whether there are writes beside the file that may not be in it."""
    try:
        return path.with_name(f"{path.name}-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


@contextmanager
def inspected(path: Path) -> Iterator[sqlite3.Connection]:
    """A sound database at one moment, to read. One that is refused stays as it was found."""
    # SQLite takes a file that is missing or this short for a new one, and deletes its log.
    if not path.exists():
        raise StorageFailure(
            f"The database is missing, but its latest changes are in {path.name}-wal. "
            "Put it back, or restore a backup."
        )
    if path.stat().st_size < _SMALLEST_FILE:
        raise StorageFailure(_DAMAGED)
    # On closing, a connection that may write folds the log into the file, sound or not.
    mode = "ro" if has_log(path) else "rw"
    with explained(), closing(connect(path, mode)) as connection:
        connection.execute("BEGIN")
        version_of(connection)
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StorageFailure(_DAMAGED)
        yield connection


class Database:
    """One thread writes and one reads, so a write that is waiting holds up no page."""

    def __init__(self, path: Path) -> None:
        with explained(), ExitStack() as opened:
            self._writer = opened.enter_context(closing(connect(path)))
            self._writer.execute("PRAGMA journal_mode = WAL")
            self._writer.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut
            self._writer.execute("PRAGMA fullfsync = ON")  # on macOS too
            self._writer.execute("PRAGMA foreign_keys = ON")
            migrate(self._writer)
            self._reader = connect(path)
            opened.pop_all()
        self._writing = ThreadPoolExecutor(1, "database-writer")
        self._reading = ThreadPoolExecutor(1, "database-reader")
        self._waiting: list[Callable[[], object]] = []
        self._committing = asyncio.Lock()
        self._idle: asyncio.Task[None] | None = None
        self._is_closed = False

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The query's result, from one consistent state of the database."""

        def run() -> T:
            with explained(), self._reader:
                self._reader.execute("BEGIN")
                return query(self._reader, *args, **kwargs)

        return await asyncio.wrap_future(self._reading.submit(run))

    async def write(self, change: Query[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Return once the change is on disk. If this raises, none of it is.

        A change must not raise a refusal: that would undo the others that share its commit.
        """
        if not self._waiting:
            self._next_commit = asyncio.create_task(self._commit_waiting())
        self._waiting.append(lambda: change(self._writer, *args, **kwargs))
        await asyncio.shield(self._next_commit)

    def close(self) -> None:
        self._is_closed = True
        self._writing.shutdown()
        self._reading.shutdown()
        self._reader.close()
        self._writer.close()

    async def _commit_waiting(self) -> None:
        """Commit together all the writes that arrived during the commit before."""
        async with self._committing:
            changes, self._waiting = self._waiting, []
            try:
                await asyncio.wrap_future(self._writing.submit(self._commit, changes))
            except StorageFailure as failure:
                log.error("%s", failure)
                raise
        if self._idle is not None:
            self._idle.cancel()
        self._idle = asyncio.create_task(self._checkpoint_when_idle())

    async def _checkpoint_when_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS)
            if self._is_closed or await asyncio.wrap_future(self._writing.submit(self._checkpoint)):
                return

    def _checkpoint(self) -> bool:
        """Fold the log into the file, so that the file alone is whole. Say whether it is."""
        self._writer.execute("PRAGMA busy_timeout = 0")  # no move should wait for a backup's read
        try:
            return not self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.Error:  # the log keeps it all, and the next write reports the cause
            return False
        finally:
            self._writer.execute(f"PRAGMA busy_timeout = {LOCK_PATIENCE * 1000:.0f}")

    def _commit(self, changes: list[Callable[[], object]]) -> None:
        with explained("Nothing was changed."), self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for change in changes:
                change()
