"""The side match that asks whether skill pays: one stronger bot at a table of weaker ones."""

import math
from dataclasses import replace

from spring_kingdom.bots import LEVELS, Own, Search, parse
from spring_kingdom.lab.experiments.experiment import Experiment

_FEWEST, _MOST = 48, 240
_SEARCH_RATIO = 10


def rivals(bot: str) -> tuple[str, str]:
    """A stronger and a weaker bot, as near to a run's own as can be."""
    named = parse(bot)
    if isinstance(named, Own):
        return "easy", "greedy"  # nobody knows how strong a user's is
    if isinstance(named, Search):
        fewer = named.simulations // _SEARCH_RATIO
        return bot, str(Search(fewer)) if fewer else "random"
    levels = list(LEVELS)
    place = max(levels.index(bot), 1)
    return levels[place], levels[place - 1]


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
