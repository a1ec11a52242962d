"""The data folder, which one server at a time may use, and its backup as one zip file."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from filelock import FileLock, Timeout

from spring_kingdom._play import StorageFailure
from spring_kingdom._server.settings import CannotStart
from spring_kingdom._server.storage.database import (
    FILE_NAME,
    Database,
    connect,
    explained,
    has_log,
    inspected,
)
from spring_kingdom._server.storage.schema import migrate, version_of
from spring_kingdom._util import replacing

LAB = "lab"
_LOCK = "server.lock"


_MISREAD = "The backup does not read back as it was written. Check the disk."


@contextmanager
def open_folder(folder: Path) -> Iterator[Database]:
    """The folder's database. The system frees the lock when a server dies, however it dies."""
    path = folder / FILE_NAME
    with ExitStack() as opened:
        try:
            # Only its owner may look in: the database holds every hand and every seed.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            opened.enter_context(FileLock(folder / _LOCK, timeout=0))
            if not path.exists() and not has_log(path):
                _create(path)
            with inspected(path), suppress(OSError):
                path.chmod(path.stat().st_mode & 0o700)  # an unpacked backup may be open to all
            database = opened.enter_context(closing(Database(path)))
        except Timeout:
            raise CannotStart(
                f"Spring Kingdom is already running with the games in {folder}. "
                "Use that one (the command host-link gives you a new link to it), stop it, "
                "or choose another folder with --data-dir."
            ) from None
        except FileExistsError:
            raise CannotStart(f"Cannot keep games in {folder}: it is not a folder.") from None
        except OSError as error:
            raise CannotStart(f"Cannot keep games in {folder}: {error.strerror}.") from None
        except StorageFailure as failure:
            raise CannotStart(f"Cannot use {path}. {failure}") from None
        yield database


def is_served(folder: Path) -> bool:
    if not (folder / FILE_NAME).is_file():
        return False  # and no lock is left in a folder that is not ours
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except Timeout:
        return True


@contextmanager
def snapshot(folder: Path, path: Path | str = "") -> Iterator[Connection]:
    """A copy of the folder's database at one moment, by default temporary. It stops no server."""
    original = folder / FILE_NAME
    nothing = StorageFailure(f"There are no games in {folder}. Is that the server's --data-dir?")
    if not folder.is_dir() or not (original.exists() or has_log(original)):
        raise nothing
    with explained(), closing(connect(path)) as copy:
        try:
            with inspected(original) as connection:
                connection.backup(copy)
        except StorageFailure as failure:
            raise StorageFailure(f"Cannot copy {original}. {failure}") from None
        if not version_of(copy):
            raise nothing
        yield copy


@contextmanager
def private_file(path: Path) -> Iterator[Path]:
    """A draft that only its owner can read, and that takes the path only when it is whole."""
    with replacing(path) as draft:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600, exist_ok=False)
        yield draft


def _create(path: Path) -> None:
    # An empty file counts as damaged, so a first start that is killed must not leave one.
    with private_file(path) as draft, explained(), closing(connect(draft)) as connection:
        migrate(connection)


class BackedUp(NamedTuple):
    games: int
    lab_files: int


def back_up(folder: Path, out: Path) -> BackedUp:
    """Unpacked, it is a data folder again. If this raises, an earlier backup is as it was."""
    if out.is_dir():
        raise StorageFailure(f"{out} is a folder. Name a file, such as {out / 'backup.zip'}.")
    if not out.parent.is_dir():
        raise StorageFailure(f"There is no folder {out.parent} to put the backup in.")
    if out.suffix.lower() != ".zip":
        raise StorageFailure(f"A backup is a zip file, so its name must end in .zip, unlike {out}.")
    with TemporaryDirectory() as scratch:
        database = Path(scratch, FILE_NAME)
        with snapshot(folder, database) as db:
            if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise StorageFailure(f"{folder / FILE_NAME} is damaged, so it was not copied.")
            (games,) = db.execute("SELECT count(*) FROM tables").fetchone()
        database.chmod(0o600)
        try:
            with private_file(out) as draft:
                _pack(draft, database, folder, out)
                with ZipFile(draft) as archive:
                    if archive.testzip() is not None:
                        raise StorageFailure(_MISREAD)
                    return BackedUp(games, len(archive.namelist()) - 1)
        except OSError as error:
            if error.filename is None or str(error.filename).endswith(".part"):
                error.filename = str(out)  # a full disk names no file, and a draft means nothing
            raise


def _pack(draft: Path, database: Path, folder: Path, out: Path) -> None:
    with draft.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(database, FILE_NAME)
            earlier = out.resolve()
            for path in _files_in(folder / LAB):
                if path.name != earlier.name or path.resolve() != earlier:
                    with suppress(FileNotFoundError):  # its run has just been removed
                        archive.write(path, path.relative_to(folder))
        file.flush()
        os.fsync(file.fileno())


def _files_in(folder: Path) -> Iterator[Path]:
    """A run's plan comes before its games, so a copy never says that it has more than it has.

    The lab renames whole files into place. Its drafts and its locks have names with a dot in front.
    """
    with suppress(FileNotFoundError):
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        yield from filter(Path.is_file, paths)
        for path in filter(Path.is_dir, paths):
            yield from _files_in(path)
