"""The side match that asks whether skill pays: one stronger bot at a table of weaker ones."""

import math
from dataclasses import replace

from spring_kingdom._search import MAX_SIMULATIONS
from spring_kingdom.bots import SKILLS, Level, Own, Search, parse
from spring_kingdom.lab.experiments.experiment import Experiment

_FEWEST, _MOST = 48, 240
_SEARCH_RATIO, _LEVELS_APART = 10, 2  # about the same gap
_STEP_UP = 4  # times the simulations, as from one level to the next


def rivals(bot: str) -> tuple[str, str]:
    """A stronger and a weaker bot, as near to a run's own as can be."""
    named = parse(bot)
    if isinstance(named, Own):
        return "level:5", "greedy"  # nobody knows how strong a user's is
    if isinstance(named, Search):
        fewer = named.simulations // _SEARCH_RATIO
        return bot, str(Search(fewer)) if fewer else "random"
    if isinstance(named, Level):
        lower = named.number - _LEVELS_APART
        return bot, f"level:{lower}" if lower > 0 else "random"
    return "greedy", "random"


def stronger(bot: str) -> str:
    """The next bot up, where there is one."""
    named = parse(bot)
    if isinstance(named, Search):
        return str(Search(min(named.simulations * _STEP_UP, MAX_SIMULATIONS)))
    if isinstance(named, Level):
        return f"level:{min(named.number + 1, len(SKILLS))}"
    return {"random": "greedy", "greedy": "level:6"}.get(bot, bot)


def side_match(main: Experiment, bots: tuple[str, str] | None = None) -> Experiment:
    """The stronger bot takes each seat in turn, on boards that the main run does not play."""
    stronger, weaker = bots or rivals(main.method.bots[0])
    lineup = (stronger, *[weaker] * (main.rules.players - 1))
    method = replace(main.method, bots=lineup, rotates=True)
    return replace(main, method=method).on_fresh_seeds("skill")


def usual_size(games: int, players: int) -> int:
    """A quarter of the main run, within bounds, and the same number from each seat."""
    wanted = min(max(games // 4, _FEWEST), _MOST, games)
    return math.ceil(wanted / players) * players
