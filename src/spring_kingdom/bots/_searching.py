"""The bot behind `search:N` and the levels."""

from functools import cache

from spring_kingdom._game.course import Course
from spring_kingdom._game.view import View
from spring_kingdom._move import Move
from spring_kingdom.bots._search.simulate import Networks
from spring_kingdom.bots._tactics import first_safe, winning_move
from spring_kingdom.bots._thinking import Manner, searched
from spring_kingdom.bots._turn import deciding
from spring_kingdom.bots._weights import shipped

# A few simulations among shaken priors: it plays moves that look natural, and overlooks replies.
_EASY = Manner(simulations=6, sharpness=0.7, noise=1.0)
_SIMULATIONS = {"medium": 10_000, "hard": 50_000, "master": 200_000}


class SearchBot:
    """A tree search. A careful one also proves wins in this turn, and losses in the next."""

    def __init__(self, seed: int, manner: Manner, *, careful: bool = True) -> None:
        self._seed = seed
        self._manner = manner
        self._careful = careful

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        course, seed = deciding(view, self._seed)
        return course.island.notation[self._code(course, seed)]

    def _code(self, course: Course, seed: str) -> int:
        if len(course.legal_codes()) == 1:
            return course.legal_codes()[0]
        if self._careful and (win := winning_move(course)) is not None:
            return win
        ranked = [node.move for node in searched(course, _networks(), self._manner, seed)]
        safe = first_safe(course, ranked) if self._careful else None
        return ranked[0] if safe is None else safe


def level_bot(level: str, seed: int) -> SearchBot:
    """`easy`, `medium`, `hard` or `master`."""
    if level == "easy":
        return SearchBot(seed, _EASY, careful=False)
    return SearchBot(seed, Manner(_SIMULATIONS[level], stops_early=True))


@cache
def _networks() -> Networks:
    return Networks.from_buffer_copy(shipped().packed())
