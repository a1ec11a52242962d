"""The two bots that do not look ahead."""

from random import Random

from spring_kingdom._engine.play import play
from spring_kingdom._game.course import Course
from spring_kingdom._game.view import View
from spring_kingdom._move import Move
from spring_kingdom.bots._evaluation.chances import Outlook, evaluate
from spring_kingdom.bots._turn import deciding


class RandomBot:
    """Every legal move is as likely as any other."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        course, seed = deciding(view, self._seed)
        return Random(seed).choice(course.legal_moves())


class GreedyBot:
    """The move whose position the evaluation likes best; ties fall by chance."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        course, seed = deciding(view, self._seed)
        codes, outlook = course.legal_codes().copy(), Outlook()
        Random(seed).shuffle(codes)
        best = max(codes, key=lambda code: _chance_after(course, code, outlook))
        return course.island.notation[best]


def _chance_after(course: Course, code: int, outlook: Outlook) -> float:
    options, board, state = course.island.options, course.island.board.copy(), course.state.copy()
    play(options, board, state, code)
    evaluate(options, board, state, outlook)
    return outlook.chances[course.state.mover]
