"""What a plan plays, and how long that takes."""

from spring_kingdom.lab.background.plan import Plan
from spring_kingdom.lab.running import skill
from spring_kingdom.lab.running.experiment import Experiment, Method
from spring_kingdom.lab.running.timing import estimate_seconds


def experiments_of(plan: Plan) -> list[Experiment]:
    """One for each side."""
    method = Method((plan.bots,))
    if plan.start is not None:
        return [Experiment.starting_from(plan.start, method)]
    return [Experiment(side.rules(), method) for side in plan.sides]


def seconds_for(plan: Plan, workers: int) -> float:
    """The time by the clock, on idle cores."""
    runs = [(experiment, plan.games) for experiment in experiments_of(plan)]
    if len(runs) == 1 and plan.start is None:
        [(main, games)] = runs
        match = skill.side_match(main, skill.rivals(plan.bots))
        runs.append((match, skill.usual_size(games, main.rules.players)))
    return estimate_seconds(runs, workers)
