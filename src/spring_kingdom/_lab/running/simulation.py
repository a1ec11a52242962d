"""`simulate`: one run, its side match and their report."""

from spring_kingdom._lab.running import skill
from spring_kingdom._lab.running.experiment import Experiment
from spring_kingdom._lab.running.job import Job, Order
from spring_kingdom._lab.running.store import Run

SKILL = "skill"  # the side match's folder


def orders(
    job: Job,
    experiment: Experiment,
    games: int,
    skill_games: int | None = None,
    skill_bots: tuple[str, str] | None = None,
) -> list[Order]:
    """The main run, and then the side match if it has any games."""
    main = Order(Run.planned(job.folder, experiment), games)
    if skill_games is None:
        skill_games = skill.usual_size(games, experiment.rules.players)
    if not skill_games:
        return [main]
    match = skill.side_match(experiment, skill_bots or skill.rivals(experiment.method.bots[0]))
    return [main, Order(Run.planned(job.folder / SKILL, match), skill_games)]
