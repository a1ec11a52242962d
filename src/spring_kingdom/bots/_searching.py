"""The bot behind `search:N` and the levels."""

import ctypes
import mmap
import threading
from typing import Any

from spring_kingdom._game.view import View
from spring_kingdom._move import Move
from spring_kingdom._native.chance import seeded
from spring_kingdom.bots._search.simulate import Search, best_move
from spring_kingdom.bots._turn import deciding

_TIE_BREAKING_NOISE = 0.1
_memory = threading.local()


class SearchBot:
    """A tree search with a fixed number of simulations a move."""

    def __init__(self, seed: int, simulations: int, noise: float = _TIE_BREAKING_NOISE) -> None:
        self._seed = seed
        self._simulations = simulations
        self._noise = noise

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        course, seed = deciding(view, self._seed)
        island, codes = course.island, course.legal_codes()
        if len(codes) == 1:
            return island.notation[codes[0]]
        search = _thread_search()
        search.tree.chance = seeded(seed)
        search.tree.noise = self._noise
        code = best_move(island.options, island.board, course.state, search, self._simulations)
        return island.notation[code]


def _thread_search() -> Search:
    if not hasattr(_memory, "search"):
        # Mapped pages cost nothing until they are used, and a small search uses few.
        layout: Any = Search
        pages = mmap.mmap(-1, ctypes.sizeof(layout), access=mmap.ACCESS_COPY)
        _memory.search = layout.from_buffer(pages)
    search: Search = _memory.search
    return search
