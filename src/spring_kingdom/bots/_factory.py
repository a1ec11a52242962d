"""Making a bot from its name. Numba is imported only when one is made."""

import re
from typing import TYPE_CHECKING, Protocol

from spring_kingdom._game.checks import checked_seed
from spring_kingdom._move import Move
from spring_kingdom._text import excerpt
from spring_kingdom.bots._levels import LEVELS
from spring_kingdom.bots._own import load_bot

if TYPE_CHECKING:
    from spring_kingdom._game.view import View

_MAX_SIMULATIONS = 10_000_000


class Bot(Protocol):
    """Anything with this one method is a bot."""

    def choose(self, view: "View", /) -> Move | str:
        """One of the view's legal moves."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A level such as `medium`, `search:N`, or your own `module:Class` or `file.py:Class`."""
    from spring_kingdom.bots._searching import SearchBot, level_bot
    from spring_kingdom.bots._simple import GreedyBot, RandomBot
    from spring_kingdom.bots._thinking import Manner

    seed = checked_seed(seed)
    if name == "random":
        return RandomBot(seed)
    if name == "greedy":
        return GreedyBot(seed)
    if name in LEVELS:
        return level_bot(name, seed)
    source, _, detail = name.rpartition(":")
    if source == "search":
        if not (re.fullmatch("[0-9]{1,9}", detail) and 1 <= int(detail) <= _MAX_SIMULATIONS):
            raise ValueError(f"search:N takes 1 to {_MAX_SIMULATIONS}, not {excerpt(detail)}")
        return SearchBot(seed, Manner(int(detail)))
    if source:
        return load_bot(source, detail, seed)
    raise ValueError(
        f"unknown bot {excerpt(name)}; there are {', '.join(LEVELS)}, search:N, "
        "and your own as module:Class or file.py:Class"
    )
