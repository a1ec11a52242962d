"""Writing a whole file or nothing."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_TRIES = 20


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put this file's name on an error that has none, as that of a full disk, or its draft's."""
    try:
        yield
    except OSError as error:
        if error.filename not in (None, str(_draft(path))):
            raise
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then takes the file's place: nobody ever sees half a file."""
    draft = _draft(path)
    try:
        with naming(path):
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
        with suppress(OSError):  # which would hide the first error
            draft.unlink()
        raise


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.part")


def write_bytes(path: Path, content: bytes) -> None:
    write_together({path: content})


def write_text(path: Path, text: str) -> None:
    """Write a file, with the same bytes on every system."""
    write_bytes(path, text.encode(errors="replace"))


def write_json(path: Path, value: object) -> None:
    """Write a file that people can read too."""
    write_text(path, json.dumps(value, indent=2) + "\n")


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write files that must agree. None is replaced until all have been written."""
    with ExitStack() as stack:
        for path, content in files.items():
            stack.enter_context(replacing(path)).write_bytes(content)
