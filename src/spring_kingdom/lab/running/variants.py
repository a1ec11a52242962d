"""The runs of `simulate`, `compare`, `sweep` and `audit`. Each has an ordinary folder."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._game import Game
from spring_kingdom._rules import OPTIONS, Rules, changes_of
from spring_kingdom._util import digest, write_json
from spring_kingdom.lab.changes import changed, name_of, omissions
from spring_kingdom.lab.experiments import SIDES, SKILL, Description, Experiment, Method, skill
from spring_kingdom.lab.running.playtest import NamedRun, Playtest
from spring_kingdom.lab.running.store import Run

_LONGEST_NAME = 48
_SETUP_ONLY = {
    *(o.name for o in OPTIONS if any(case.holds({"island": "any"}) for case in o.idle)),
    *("first_turn", "starting_prisoners"),
}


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
    spelled = "-".join(f"{name}-{value}" for name, value in changes_of(experiment.rules).items())
    words = re.sub("[^a-z0-9_]+", "-", spelled.lower()).removeprefix("edition-")[:_LONGEST_NAME]
    name = f"{prefix}{words}-{digest(repr(experiment.rules).encode())[:8]}"
    return Run.planned(playtest.folder / "runs" / name, experiment)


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
    main: Experiment,
    games: int,
    skill_games: int | None = None,
    rivals: tuple[str, str] | None = None,
) -> list[NamedRun]:
    """Play what is lacking of the main run, and then the side match if it has any games."""
    runs = [NamedRun("", Run.planned(playtest.folder, main), games)]
    if size := _match_size(main, games, skill_games):
        match = skill.side_match(main, rivals)
        runs.append(NamedRun("", Run.planned(playtest.folder / SKILL, match), size, SKILL))
    save_runs(playtest.folder, runs)
    playtest.fill(runs)
    return runs


def audited(whole: Experiment, games: int) -> list[Variant]:
    """The rule set, and then without each rule that can still make a difference."""
    variants = [Variant("all the rules", whole.rules, games)]
    is_set_up = whole.start and not Game.from_record(whole.start).view(None).in_setup
    for changes in omissions(whole.rules):
        if not (is_set_up and changes.keys() <= _SETUP_ONLY):
            variants.append(Variant(name_of(changes), changed(whole.rules, changes), games))
    return variants


def audit(
    playtest: Playtest,
    variants: list[Variant],
    method: Method,
    skill_games: int | None = None,
    rivals: tuple[str, str] | None = None,
) -> list[NamedRun]:
    """Every variant, and then a side match of the same name for each."""
    runs, matches = [], []
    for variant in variants:
        main = Experiment(variant.rules, method)
        runs.append(NamedRun(variant.name, run_within(playtest, main), variant.games))
        if size := _match_size(main, variant.games, skill_games):
            match = run_within(playtest, skill.side_match(main, rivals), f"{SKILL}-")
            matches.append(NamedRun(variant.name, match, size, SKILL))
    save_runs(playtest.folder, runs + matches)
    playtest.fill(runs + matches, in_laps=True)
    return runs + matches


def _match_size(main: Experiment, games: int, wanted: int | None) -> int:
    if wanted is None:
        return 0 if main.start else skill.usual_size(games, main.rules.players)
    return wanted
