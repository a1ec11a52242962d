"""The bot behind `search:N` and the levels."""

from dataclasses import replace
from functools import cache

from spring_kingdom._game.course import STEPS
from spring_kingdom._game.view import View
from spring_kingdom._move import Move
from spring_kingdom.bots._search.simulate import Networks
from spring_kingdom.bots._thinking import Manner, searched
from spring_kingdom.bots._turn import deciding
from spring_kingdom.bots._weights import shipped


class SearchBot:
    """A tree search with a fixed number of simulations a move."""

    def __init__(self, seed: int, manner: Manner) -> None:
        self._seed = seed
        self._manner = manner

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        course, seed = deciding(view, self._seed)
        codes = course.legal_codes()
        if len(codes) == 1:
            return course.island.notation[codes[0]]
        return course.island.notation[searched(course, _networks(), self._manner, seed)[0].move]


@cache
def _networks() -> Networks:
    return Networks.from_buffer_copy(shipped().packed())
