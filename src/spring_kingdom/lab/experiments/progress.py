"""How far a command has come, kept in its folder so that any process can watch it or stop it."""

import json
from pathlib import Path
from typing import NamedTuple

from spring_kingdom.lab.experiments.folders import is_claimed, write_json

_PROGRESS = "progress.json"
_CANCEL = ".cancel"
_AT_WORK = ("starting", "measuring", "playing", "reporting")


class Progress(NamedTuple):
    """`state` is one of those at work, or `done`, `stopped` or `failed`."""

    state: str = "starting"
    done: int = 0  # games, those of earlier attempts included
    total: int = 0
    seconds_left: float | None = None
    error: str | None = None

    @property
    def is_at_work(self) -> bool:
        """Whether it has yet to end."""
        return self.state in _AT_WORK


def read_progress(folder: Path) -> Progress | None:
    """The progress of the last command in a folder. One that was killed shows as `stopped`."""
    progress = _stored(folder)
    if progress and progress.is_at_work and not is_claimed(folder):
        progress = _stored(folder)  # it may have ended properly a moment ago
        if progress and progress.is_at_work:
            return progress._replace(state="stopped", seconds_left=None)
    return progress


def write_progress(folder: Path, progress: Progress) -> None:
    """Tell the watchers."""
    write_json(folder / _PROGRESS, progress._asdict())


def cancel(folder: Path) -> None:
    """Ask the command at work in a folder to stop, as Ctrl+C would."""
    (folder / _CANCEL).touch()


def take_cancellation(folder: Path) -> bool:
    """Whether somebody has asked since the last call."""
    try:
        (folder / _CANCEL).unlink()
    except FileNotFoundError:
        return False
    return True


def _stored(folder: Path) -> Progress | None:
    try:
        return Progress(**json.loads((folder / _PROGRESS).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
