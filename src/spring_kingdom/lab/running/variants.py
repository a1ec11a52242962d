"""The runs that a comparison, a sweep or a search is made of. Each is an ordinary run's folder."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._rules import Rules, Value, changes_of, spell
from spring_kingdom._util import digest
from spring_kingdom.lab.experiments import (
    SIDES,
    SKILL,
    Description,
    Experiment,
    Method,
    skill,
    write_json,
)
from spring_kingdom.lab.running.playtest import NamedRun, Playtest
from spring_kingdom.lab.running.store import Run

_LONGEST_NAME = 48


class Variant(NamedTuple):
    """A rule set to be played, or an earlier run to be used as it is."""

    name: str
    source: Rules | Run
    games: int


def described(kind: str, variants: Sequence[Variant], method: Method) -> Description:
    """What tells one comparison or sweep from every other."""
    rules = [source.to_toml() for _, source, _ in variants if isinstance(source, Rules)]
    runs = [source.experiment.described() for _, source, _ in variants if isinstance(source, Run)]
    for _, source, _ in variants:
        if isinstance(source, Rules):
            Experiment(source, method)  # the bots must fit every table, before a folder is made
    return {"kind": kind, "rules": rules, **method.described(), "earlier runs": runs}


def play_variants(
    playtest: Playtest, variants: Sequence[Variant], method: Method
) -> list[NamedRun]:
    """Play what is lacking. With one seed, game `i` has the same luck on every side."""
    sides, played, to_play = [], list[NamedRun](), list[NamedRun]()
    for name, source, games in variants:
        run = (
            source if isinstance(source, Run) else run_within(playtest, Experiment(source, method))
        )
        sides.append(NamedRun(name, run, games))
        is_played = isinstance(source, Run) and games <= run.length()
        (played if is_played else to_play).append(NamedRun("", run, games))
    save_runs(playtest.folder, sides)
    playtest.measure(played)
    playtest.fill(to_play, abreast=True)
    return sides


def run_within(playtest: Playtest, experiment: Experiment, prefix: str = "") -> Run:
    """A run in the job's folder, named after its rules."""
    changed = "-".join(f"{name}-{value}" for name, value in changes_of(experiment.rules).items())
    words = re.sub("[^a-z0-9_]+", "-", changed.lower()).removeprefix("edition-")[:_LONGEST_NAME]
    name = f"{prefix}{words}-{digest(repr(experiment.rules).encode())[:8]}"
    return Run.planned(playtest.folder / "runs" / name, experiment)


def name_of(changes: Mapping[str, Value]) -> str:
    """`overwhelm=3, retreat=false`."""
    spelled = (value if isinstance(value, str) else spell(value) for value in changes.values())
    return ", ".join(f"{name}={value}" for name, value in zip(changes, spelled, strict=True))


def save_runs(folder: Path, sides: Sequence[NamedRun]) -> None:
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


def simulate(
    playtest: Playtest,
    experiment: Experiment,
    games: int,
    skill_games: int | None = None,
    skill_bots: tuple[str, str] | None = None,
) -> list[NamedRun]:
    """Play what is lacking of the main run, and then the side match if it has any games."""
    sides = [NamedRun("", Run.planned(playtest.folder, experiment), games)]
    if skill_games is None:
        skill_games = 0 if experiment.start else skill.usual_size(games, experiment.rules.players)
    if skill_games:
        match = skill.side_match(experiment, skill_bots or skill.rivals(experiment.method.bots[0]))
        sides.append(NamedRun("", Run.planned(playtest.folder / SKILL, match), skill_games, SKILL))
    save_runs(playtest.folder, sides)
    playtest.fill([NamedRun("", side.run, side.games) for side in sides])
    return sides
