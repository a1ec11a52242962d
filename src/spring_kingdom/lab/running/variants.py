"""The runs that `simulate`, `compare` and `sweep` are made of. Each has an ordinary folder."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._rules import Rules, Value, changes_of, spell
from spring_kingdom._util import digest, write_json
from spring_kingdom.lab.experiments import SIDES, SKILL, Description, Experiment, Method, skill
from spring_kingdom.lab.running.playtest import NamedRun, Playtest
from spring_kingdom.lab.running.store import Run

_LONGEST_NAME = 48


class Variant(NamedTuple):
    """A rule set to be played, or an earlier run to be used as it is."""

    name: str
    source: Rules | Run
    games: int

    @property
    def rules(self) -> Rules:
        return self.source.experiment.rules if isinstance(self.source, Run) else self.source


def described(kind: str, variants: Sequence[Variant], method: Method) -> Description:
    """What tells one comparison or sweep from every other."""
    sources = [variant.source for variant in variants]
    # Making the experiments checks that the bots fit every table, before a folder is made.
    rules = [Experiment(s, method).rules.to_toml() for s in sources if isinstance(s, Rules)]
    runs = [s.experiment.described() for s in sources if isinstance(s, Run)]
    return {"kind": kind, "rules": rules, **method.described(), "earlier runs": runs}


def play_variants(playtest: Playtest, variants: list[Variant], method: Method) -> list[NamedRun]:
    """Play what is lacking. With one seed, game `i` has the same luck in every variant."""
    runs, played, to_play = list[NamedRun](), list[NamedRun](), list[NamedRun]()
    for name, source, games in variants:
        if isinstance(source, Run):
            runs.append(NamedRun(name, source, games))
            (played if games <= source.length() else to_play).append(runs[-1])
        else:
            runs.append(NamedRun(name, run_within(playtest, Experiment(source, method)), games))
            to_play.append(runs[-1])
    save_runs(playtest.folder, runs)
    playtest.measure(played)
    playtest.fill(to_play, in_laps=True)
    return runs


def run_within(playtest: Playtest, experiment: Experiment, prefix: str = "") -> Run:
    """A run in the playtest's folder, named after its rules."""
    changed = "-".join(f"{name}-{value}" for name, value in changes_of(experiment.rules).items())
    words = re.sub("[^a-z0-9_]+", "-", changed.lower()).removeprefix("edition-")[:_LONGEST_NAME]
    name = f"{prefix}{words}-{digest(repr(experiment.rules).encode())[:8]}"
    return Run.planned(playtest.folder / "runs" / name, experiment)


def name_of(changes: Mapping[str, Value]) -> str:
    """`overwhelm=3, retreat=false`."""
    spelled = (value if isinstance(value, str) else spell(value) for value in changes.values())
    return ", ".join(f"{name}={value}" for name, value in zip(changes, spelled, strict=True))


def save_runs(folder: Path, runs: Sequence[NamedRun]) -> None:
    """Note the runs, so that `report` can find them, even after they have all moved together."""
    listed = [
        {"name": name, "folder": _from(folder, run.folder), "games": games, "role": role}
        for name, run, games, role in runs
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
    runs = [NamedRun("", Run.planned(playtest.folder, experiment), games)]
    if skill_games is None:
        skill_games = 0 if experiment.start else skill.usual_size(games, experiment.rules.players)
    if skill_games:
        match = skill.side_match(experiment, skill_bots)
        runs.append(NamedRun("", Run.planned(playtest.folder / SKILL, match), skill_games, SKILL))
    save_runs(playtest.folder, runs)
    playtest.fill(runs)
    return runs
