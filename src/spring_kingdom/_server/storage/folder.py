"""The data folder, which one server at a time may use."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from spring_kingdom._server.refusals import CannotStart, StorageFailure
from spring_kingdom._server.storage.database import FILE_NAME, Database


@contextmanager
def open_folder(folder: Path) -> Iterator[Database]:
    """The folder's database. The system frees the lock when a server dies, however it dies."""
    path = folder / FILE_NAME
    with ExitStack() as opened:
        try:
            # Only its owner may look in: the database holds every hand and every seed.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            opened.enter_context(FileLock(folder / "server.lock", timeout=0))
            if not path.exists():
                path.touch(mode=0o600)
            database = opened.enter_context(closing(Database(path)))
        except Timeout:
            raise CannotStart(
                f"Spring Kingdom is already running with the games in {folder}. "
                "Use that one, stop it, or choose another folder with --data-dir."
            ) from None
        except FileExistsError:
            raise CannotStart(f"Cannot keep games in {folder}: it is not a folder.") from None
        except OSError as error:
            raise CannotStart(f"Cannot keep games in {folder}: {error.strerror}.") from None
        except StorageFailure as failure:
            raise CannotStart(f"Cannot use {path}. {failure}") from None
        yield database
