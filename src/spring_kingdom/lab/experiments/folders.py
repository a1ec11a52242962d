"""A folder belongs to one experiment, and to one process at a time, which others can watch."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from spring_kingdom._rules import Rules, spell
from spring_kingdom._util import CODE, Parts, changed, listed, write_json
from spring_kingdom.bots import OwnFiles, Seen, edited_since

VERSION = 2
DESCRIPTION = "experiment.json"
BOT_FILES = "bot_files.json"  # what users' bots touched while they played a run's games
_LOCK, _PROGRESS, _CANCEL = ".lock", "progress.json", ".cancel"
_PATIENCE = 1.0  # seconds; whoever reads the progress holds the lock for an instant
# What the lab would write over, or mistake for its own.
_OURS = (
    *("records", "rows", "runs", "skill", "games.parquet", "progress.json", "report.html"),
    *("rules.toml", "sides.json", "summary.json", "pick.toml", BOT_FILES),
)
ELSEWHERE = "for new games, choose another folder with --out"
_MOST_NAMED = 4
_KINDS = ("simulate", "compare", "sweep", "tune", "audit")
_SETTINGS = {  # the type of each, and what a message calls it
    "kind": (str, "the command"),
    "bots": (list, "--bots"),
    "seed": (int, "--seed"),
    "plays_setup": (bool, "playing the setup"),
    "random_tiles": (int, "--random-tiles"),
    "rotates": (bool, "--rotate"),
}


class Outdated(ValueError):
    """A folder's games were played by other code, weights or files than today's."""

    def __init__(self, folder: Path, reason: str, advice: str = ELSEWHERE) -> None:
        super().__init__(
            f"the games in {folder} cannot be used with new ones: {reason}. "
            f"`report` still reads them; {advice}"
        )
        self.reason = reason


@contextmanager
def claimed(folder: Path, description: dict[str, Any] | None = None) -> Iterator[None]:
    """Sole use of a folder, which is made for the experiment described, or must be its own."""
    if description:
        check(folder, description)  # before the lock, to leave no trace in a stranger's folder
        folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / _LOCK).acquire(_PATIENCE)
    except Timeout:
        raise ValueError(
            f"{folder} is in use by another run; wait for it, stop it, or choose another folder"
        ) from None
    with lock:
        if description and not check(folder, description):
            write_json(folder / DESCRIPTION, {"version": VERSION} | description)
        yield


def is_claimed(folder: Path) -> bool:
    """Whether a process is at work there. The system frees the lock however that process dies."""
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except Timeout:
        return True


def description_of(folder: Path) -> dict[str, Any] | None:
    """What a folder says that it holds, if it is the lab's."""
    path = folder / DESCRIPTION
    if not path.is_file():
        return None
    try:
        stored: dict[str, Any] = json.loads(path.read_bytes())
        is_newer = stored["version"] > VERSION
        if not is_newer:
            if not _is_whole(stored):
                raise ValueError
            stored["rules"] = [Rules.from_toml(text).to_toml() for text in stored["rules"]]
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is damaged, or is not the lab's") from None
    if is_newer:
        raise ValueError(f"{folder} was made by a later release of Spring Kingdom")
    return stored


def _is_whole(stored: dict[str, Any]) -> bool:
    return (
        all(type(stored[key]) is kind for key, (kind, _) in _SETTINGS.items())
        and stored["kind"] in _KINDS
        and type(stored["fingerprints"]) is dict
        and {type(bot) for bot in stored["bots"]} == {str}
        and (stored["kind"] != "simulate" or len(stored["rules"]) == 1)
        and (stored["kind"] != "tune" or type(stored["aims"]) is dict)
    )


def check(folder: Path, wanted: dict[str, Any]) -> bool:
    """Whether the folder already holds this experiment. It raises if it holds anything else."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; --out names a folder")
    clashes = [name for name in _OURS if (folder / name).exists()]
    stored = description_of(folder)
    if stored is None and clashes:
        raise ValueError(
            f"{folder} already has {listed(clashes, 'and')}, not from a run of the lab; "
            "choose another folder with --out"
        )
    if stored is None:
        return False
    difference = next(_differences(stored, wanted), None)
    if not difference and (reason := what_changed(stored["fingerprints"], wanted["fingerprints"])):
        raise Outdated(folder, reason)
    others = (f"it differs in its {key}" for key in changed(stored, wanted) if key != "version")
    if difference := difference or next(others, None):
        raise ValueError(
            f"{folder} holds another experiment ({difference}); choose another folder with --out"
        )
    return True


def bot_files_of(folder: Path) -> dict[str, Seen]:
    """The files that each user's bot touched in a run's games."""
    path = folder / BOT_FILES
    try:
        return {bot: dict(seen) for bot, seen in json.loads(path.read_bytes()).items()}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError, AttributeError):
        raise ValueError(f"{path} is damaged, or is not the lab's") from None


def edited_files(folder: Path, playing: Mapping[str, OwnFiles] | None = None) -> Parts:
    """Those that have changed since, as they were. Bots that are `playing` say how they are now."""
    now = {bot: own.in_play() for bot, own in (playing or {}).items()}
    return {
        f"{name} of {bot}": then
        for bot, seen in bot_files_of(folder).items()
        for name, then in edited_since(bot, seen, now.get(bot)).items()
    }


def has_edited_files(folder: Path) -> bool:
    """Whether that is so of any file, in this run or in one within it."""
    runs = folder, *folder.glob("*/"), *folder.glob("runs/*/")
    return any(edited_files(run) for run in runs if run.is_dir())


def what_changed(then: Parts, now: Parts) -> str | None:
    """Why games with these two sets of fingerprints are not of the same bots, if they are not."""
    if not (names := changed(then, now)):
        return None
    if CODE not in then:  # as in version 1
        return "they were played by an earlier release of Spring Kingdom"
    names = [CODE] if CODE in names else names
    if names[_MOST_NAMED:]:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    verb = "have" if names[1:] else "has"
    return f"{listed(names, 'and')} {verb} changed since they were played"


def _differences(stored: dict[str, Any], wanted: dict[str, Any]) -> Iterator[str]:
    for key, (_, words) in _SETTINGS.items():
        if stored[key] != wanted[key]:
            yield f"{words} was {_shown(stored[key])}, not {_shown(wanted[key])}"
    if len(stored["rules"]) != len(wanted["rules"]):
        yield f"it has {len(stored['rules'])} rule sets, not {len(wanted['rules'])}"
    for texts in zip(stored["rules"], wanted["rules"], strict=False):
        old, new = (Rules.from_toml(text).options() for text in texts)
        for name in old | new:
            was, now = (spell(of[name]) if name in of else "unset" for of in (old, new))
            if was != now:
                yield f"{name} was {was}, not {now}"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return ",".join(value) if isinstance(value, list) else str(value)


class Progress(NamedTuple):
    """`state` is one of those at work, or `done`, `stopped` or `failed`."""

    state: str = "starting"
    done: int = 0  # games, those of earlier attempts included
    total: int = 0
    seconds_left: float | None = None
    error: str | None = None

    @property
    def is_at_work(self) -> bool:
        return self.state in ("starting", "measuring", "playing", "reporting")


def read_progress(folder: Path) -> Progress | None:
    """The progress of the last command in a folder. One that was killed shows as `stopped`."""
    progress = _stored_progress(folder)
    if progress and progress.is_at_work and not is_claimed(folder):
        progress = _stored_progress(folder)  # it may have ended properly a moment ago
        if progress and progress.is_at_work:
            return progress._replace(state="stopped", seconds_left=None)
    return progress


def write_progress(folder: Path, progress: Progress) -> None:
    write_json(folder / _PROGRESS, progress._asdict())


def take_cancellation(folder: Path) -> bool:
    """Whether somebody has asked for a stop since the last call, by making a file."""
    try:
        (folder / _CANCEL).unlink()
    except FileNotFoundError:
        return False
    return True


def _stored_progress(folder: Path) -> Progress | None:
    try:
        return Progress(**json.loads((folder / _PROGRESS).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
