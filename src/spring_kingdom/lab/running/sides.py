"""The runs that a comparison, a sweep or a search is made of. Each is an ordinary run's folder."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._rules import Rules, Value, changes_of, spell
from spring_kingdom._util import digest
from spring_kingdom.lab.running.counts import SIDES
from spring_kingdom.lab.running.experiment import Description, Experiment, Method
from spring_kingdom.lab.running.folders import write_json
from spring_kingdom.lab.running.job import Job, Order
from spring_kingdom.lab.running.store import Run

_LONGEST_NAME = 48


class Entry(NamedTuple):
    """A rule set to be played, or an earlier run to be used as it is."""

    name: str
    source: Rules | Run
    games: int


class Side(NamedTuple):
    """A run, under the name that the report gives it."""

    name: str
    run: Run
    games: int
    role: str = "side"  # in a search: `trial`, `baseline` or `pick`; a side match is `skill`


def described(kind: str, entries: Sequence[Entry], method: Method) -> Description:
    """What tells one comparison or sweep from every other."""
    rules = [source.to_toml() for _, source, _ in entries if isinstance(source, Rules)]
    runs = [source.experiment.described() for _, source, _ in entries if isinstance(source, Run)]
    for _, source, _ in entries:
        if isinstance(source, Rules):
            Experiment(source, method)  # the bots must fit every table, before a folder is made
    return {"kind": kind, "rules": rules, **method.described(), "earlier runs": runs}


def play_sides(job: Job, entries: Sequence[Entry], method: Method) -> list[Side]:
    """Play what is lacking. With one seed, game `i` has the same luck on every side."""
    sides, played, to_play = [], list[Order](), list[Order]()
    for name, source, games in entries:
        run = source if isinstance(source, Run) else run_within(job, Experiment(source, method))
        sides.append(Side(name, run, games))
        is_played = isinstance(source, Run) and games <= run.length()
        (played if is_played else to_play).append(Order(run, games))
    save_sides(job.folder, sides)
    job.measure(played)
    job.fill(to_play, abreast=True)
    return sides


def run_within(job: Job, experiment: Experiment, prefix: str = "") -> Run:
    """A run in the job's folder, named after its rules."""
    changed = "-".join(f"{name}-{value}" for name, value in changes_of(experiment.rules).items())
    words = re.sub("[^a-z0-9_]+", "-", changed.lower()).removeprefix("edition-")[:_LONGEST_NAME]
    name = f"{prefix}{words}-{digest(repr(experiment.rules).encode())[:8]}"
    return Run.planned(job.folder / "runs" / name, experiment)


def name_of(changes: Mapping[str, Value]) -> str:
    """`overwhelm=3, retreat=false`."""
    spelled = (value if isinstance(value, str) else spell(value) for value in changes.values())
    return ", ".join(f"{name}={value}" for name, value in zip(changes, spelled, strict=True))


def save_sides(folder: Path, sides: Sequence[Side]) -> None:
    """Note the runs, so that `report` can find them, even after they have all moved together."""
    listed = [
        {"name": name, "folder": _from(folder, run.folder), "games": games, "role": role}
        for name, run, games, role in sides
    ]
    write_json(folder / SIDES, listed)


def _from(start: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
    except ValueError:  # on another drive
        return str(path.resolve())
