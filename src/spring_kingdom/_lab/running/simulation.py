"""The runs of `simulate`: the main one, and its side match."""

from pathlib import Path

from spring_kingdom._lab.running import skill
from spring_kingdom._lab.running.experiment import Experiment
from spring_kingdom._lab.running.folders import description_of
from spring_kingdom._lab.running.job import Order
from spring_kingdom._lab.running.store import Run, Unfinished

SKILL = "skill"  # the side match's folder


def planned(
    folder: Path,
    experiment: Experiment,
    games: int,
    skill_games: int | None = None,
    skill_bots: tuple[str, str] | None = None,
) -> list[Order]:
    """The main run, and then the side match if it has any games."""
    main = Order(Run.planned(folder, experiment), games)
    if skill_games is None:
        skill_games = 0 if experiment.start else skill.usual_size(games, experiment.rules.players)
    if not skill_games:
        return [main]
    match = skill.side_match(experiment, skill_bots or skill.rivals(experiment.method.bots[0]))
    return [main, Order(Run.planned(folder / SKILL, match), skill_games)]


def found(folder: Path) -> list[Order]:
    """The same, with as many games as a folder holds."""
    runs = [Run.open(folder)]
    if not runs[0].length():
        raise Unfinished(f"{folder} has no games yet; run its command again to go on")
    if description_of(folder / SKILL):
        runs.append(Run.open(folder / SKILL))
    return [Order(run, games) for run in runs if (games := run.length())]
