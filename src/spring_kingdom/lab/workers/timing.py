"""How long a run will take, from a second's trial on this machine under the same rules."""

import time
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from spring_kingdom._search import warm_up
from spring_kingdom.bots import SKILLS, Level, Search, parse
from spring_kingdom.lab.changes import omissions
from spring_kingdom.lab.experiments import TRIALS, Experiment, Plan, skill
from spring_kingdom.lab.games import Players, play
from spring_kingdom.lab.workers.rows import Played

_STAND_IN = 200  # simulations of the search that plays the trial for a slower one
_TRIAL_SECONDS = 1.0
_TRIAL_GAMES = 20
_OVERHEAD = 8.0  # seconds to start and to draw the report


def seconds_for(plan: Plan, workers: int) -> float:
    """The time by the clock for all that a plan plays, on idle cores.

    It is rough, since a few games of a small search stand for many of a large one.
    """
    runs = [(experiment, plan.games) for experiment in plan.experiments()]
    [(main, games), *_] = runs
    if plan.task == "tune":  # about half of the trials' games are never played
        stronger = replace(main.method, bots=(skill.stronger(plan.bots),))
        runs = [(main, games * TRIALS // 2), (replace(main, method=stronger), 2 * 4 * games)]
    elif len(runs) == 1 and plan.start is None:
        runs.append((skill.side_match(main), skill.usual_size(games, main.rules.players)))
    if plan.task == "audit":
        runs *= 1 + len(omissions(main.rules))
    work = sum(games * seconds_a_game(experiment) for experiment, games in runs)
    return _OVERHEAD + work / workers


def seconds_a_game(experiment: Experiment) -> float:
    """The processor time of one game. Asking again about the same rules and bots is free."""
    lineup = experiment.lineup(1)
    scales = [_simulations(bot) / _STAND_IN for bot in lineup]
    quick = [
        str(Search(_STAND_IN)) if s > 1 else bot for bot, s in zip(lineup, scales, strict=True)
    ]
    method = replace(experiment.method, bots=tuple(quick), seed=0, rotates=False)
    # Only the searching seats take time worth scaling.
    scale = fmean([max(scale, 1) for scale in scales if scale] or [1])
    return scale * _trial(replace(experiment, method=method))


def _simulations(bot: str) -> float:
    named = parse(bot)
    if isinstance(named, Level):
        return SKILLS[named.number].simulations
    return named.simulations if isinstance(named, Search) else 0


@lru_cache(maxsize=256)
def _trial(experiment: Experiment) -> float:
    """The page orders only built-in bots, which think on this thread."""
    warm_up()
    times: list[float] = []
    while len(times) < _TRIAL_GAMES and sum(times) < _TRIAL_SECONDS:
        began = time.thread_time()
        if game := play(experiment.fixture(len(times) + 1), Players()):
            Played.of(*game)  # measuring takes time too
        times.append(time.thread_time() - began)
    return fmean(times)
