"""Making a bot from its name. Numba is imported only when one is made."""

from typing import Protocol

from spring_kingdom._game import Move, View, checked_seed
from spring_kingdom._search import Manner
from spring_kingdom.bots._names import Own, Search, parse


class Bot(Protocol):
    """Anything with this one method is a bot."""

    def choose(self, view: "View", /) -> Move | str:
        """One of the view's legal moves."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A level such as `medium`, `search:N`, or your own `module:Class` or `file.py:Class`."""
    from spring_kingdom.bots._own import load_class
    from spring_kingdom.bots._searching import SearchBot, level_bot
    from spring_kingdom.bots._simple import GreedyBot, RandomBot

    seed, bot = checked_seed(seed), parse(name)
    if isinstance(bot, Own):
        return load_class(bot)(seed=seed)
    if isinstance(bot, Search):
        return SearchBot(seed, Manner(bot.simulations))
    if bot.name == "random":
        return RandomBot(seed)
    if bot.name == "greedy":
        return GreedyBot(seed)
    return level_bot(bot.name, seed)
