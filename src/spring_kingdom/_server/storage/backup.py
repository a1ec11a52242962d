"""The data folder as one zip file. Unpacked, it is a data folder again."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from spring_kingdom._play import StorageFailure
from spring_kingdom._server.storage.database import FILE_NAME
from spring_kingdom._server.storage.folder import LAB, private_file, snapshot


class BackedUp(NamedTuple):
    games: int
    lab_files: int


def back_up(folder: Path, out: Path) -> BackedUp:
    """If this raises, an earlier backup of that name is as it was."""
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
                return BackedUp(games, _checked_files(draft) - 1)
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


def _checked_files(path: Path) -> int:
    with ZipFile(path) as archive:
        if archive.testzip() is not None:
            raise StorageFailure("The backup does not read back as it was written. Check the disk.")
        return len(archive.namelist())
