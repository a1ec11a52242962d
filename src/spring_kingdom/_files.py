"""Writing a whole file or nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TRIES = 20


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then takes the file's place: nobody ever sees half a file."""
    draft = path.with_name(f".{path.name}.part")
    try:
        yield draft
        for tries_left in reversed(range(_TRIES)):
            try:
                draft.replace(path)
                return
            except PermissionError:  # on Windows, while somebody is reading it
                if not tries_left:
                    raise
                time.sleep(0.05)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def write_bytes(path: Path, content: bytes) -> None:
    """Write a file. An error names the file, not its draft."""
    try:
        with replacing(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
