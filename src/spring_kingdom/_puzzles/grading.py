"""How hard a puzzle is: the weakest level of bot that solves it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from spring_kingdom._game import Move
from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import Puzzle
from spring_kingdom.analysis import wins
from spring_kingdom.bots import SKILLS, make_bot

_TRIES = 3  # all of which must win, or a weak level would often solve it by luck


def graded(puzzle: Puzzle) -> Puzzle:
    """The puzzle, with its level."""

    @cache
    def attempt(moves: tuple[Move | str, ...]) -> Attempt | None:
        """None once the win is thrown away: the reply that shows why is slow to find."""
        if not moves:
            return Attempt.at(puzzle.position, puzzle.turns)
        before = attempt(moves[:-1])
        assert before
        problem = before.problem
        code = problem.timeline.island.notation.code(moves[-1])
        return before.after(moves[-1]) if wins(problem.after(code)) else None

    def solves(level: int, seed: int) -> bool:
        bot, moves = make_bot(f"level:{level}", seed), list[Move | str]()
        while (now := attempt(tuple(moves))) and now.verdict == "open":
            moves.append(bot.choose(now.view))
        return now is not None and now.verdict == "solved"

    solvers = (level for level in SKILLS if all(solves(level, seed) for seed in range(_TRIES)))
    return replace(puzzle, level=next(solvers, 0))


def easiest_first(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: (not puzzle.level, puzzle.level, puzzle.turns))
