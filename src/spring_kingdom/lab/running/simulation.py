"""The runs of `simulate`: the main one, and its side match."""

from spring_kingdom.lab.running import skill
from spring_kingdom.lab.running.counts import SKILL
from spring_kingdom.lab.running.experiment import Experiment
from spring_kingdom.lab.running.job import Job, Order
from spring_kingdom.lab.running.sides import Side, save_sides
from spring_kingdom.lab.running.store import Run


def play(
    job: Job,
    experiment: Experiment,
    games: int,
    skill_games: int | None = None,
    skill_bots: tuple[str, str] | None = None,
) -> list[Side]:
    """Play what is lacking of the main run, and then the side match if it has any games."""
    sides = [Side("", Run.planned(job.folder, experiment), games)]
    if skill_games is None:
        skill_games = 0 if experiment.start else skill.usual_size(games, experiment.rules.players)
    if skill_games:
        match = skill.side_match(experiment, skill_bots or skill.rivals(experiment.method.bots[0]))
        sides.append(Side("", Run.planned(job.folder / SKILL, match), skill_games, SKILL))
    save_sides(job.folder, sides)
    job.fill([Order(side.run, side.games) for side in sides])
    return sides
