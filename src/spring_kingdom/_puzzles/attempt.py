"""One attempt at a puzzle: the solver's moves, with the other side's played in between.

The other side refutes a wrong turn, and makes a right one as hard as it can.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain
from typing import Literal

from spring_kingdom._game import Move, View, legal_code, read_record
from spring_kingdom._search import move_priors, winning_move
from spring_kingdom.analysis import Problem, defence, winning_code, winning_line, wins, worst_cases

Turn = tuple[int, ...]


@dataclass(frozen=True)
class Attempt:
    """It is judged when a turn ends, so a wrong idea can be played out and seen to fail."""

    problem: Problem  # with its history, unlike those that a proof makes
    views: tuple[View, ...]  # after the solver's latest move, and after each reply to it
    verdict: Literal["open", "solved", "failed"] = "open"

    @staticmethod
    def at(position: str, turns: int) -> "Attempt":
        timeline, _, _ = read_record(position, is_position=True)
        solver = timeline.state.player
        return Attempt(Problem(timeline, solver, turns), (View(timeline.seen_by(solver), solver),))

    @property
    def view(self) -> View:
        return self.views[-1]

    def hint(self) -> Move | None:
        """A move that keeps the win sure, if there still is one."""
        code = winning_code(self.problem) if self.verdict == "open" else None
        return None if code is None else self.problem.move(code)

    def after(self, move: Move | str) -> "Attempt":
        """Raises `IllegalMove` for a move that the rules forbid."""
        timeline, solver, _ = self.problem
        now, turn = replace(self, views=())._made(legal_code(timeline, move)), self.view.turn
        while now.view.turn == turn and now.problem.mover not in (None, solver):
            now = now._made(_interruption(now.problem))
        if now.problem.mover is not None and not now.problem.is_own_turn:
            guess, codes = _reply(now.problem)
            holding = replace(now.problem.timeline, state=guess.timeline.state, _legal=None)
            now = reduce(Attempt._made, codes, Attempt(guess._replace(timeline=holding), now.views))
        if now.problem.is_won:
            return replace(now, verdict="solved")
        is_open = now.problem.mover == solver and (now.view.turn == turn or wins(now.problem))
        return replace(now, verdict="open" if is_open else "failed")

    def _made(self, code: int) -> "Attempt":
        after, timeline = self.problem.after(code), self.problem.timeline.copy()
        timeline.apply(code)
        view = View(timeline.seen_by(after.solver), after.solver)
        return Attempt(after._replace(timeline=timeline), (*self.views, view))


def _interruption(problem: Problem) -> int:
    """A deal or a reserve castle within the solver's turn: one that spoils the win, if any does."""
    codes = problem.codes()[::-1]
    return next((code for code in codes if not wins(problem.after(code))), codes[0])


def _reply(problem: Problem) -> tuple[Problem, Turn]:
    """The opponent's turn, as far as the solver's next decision, and the hand that it takes."""
    hands = list(worst_cases(problem))
    winning = (guess for guess in hands if winning_move(guess.timeline) is not None)
    safe = (guess for guess in hands if defence(guess, guess.codes()) is not None)
    # With no turn left, the solver has failed whatever the reply.
    for guess in chain(winning, safe, [] if problem.turns else hands):
        return guess, _played_out(guess)
    return _most_stubborn(hands)


def _is_replying(problem: Problem, turn: int) -> bool:
    return problem.timeline.state.turn == turn and problem.mover in (0, problem.opponent)


def _natural(problem: Problem) -> list[int]:
    codes = problem.codes()
    return list(move_priors(problem.timeline)) if problem.mover and len(codes) > 1 else codes[:1]


def _played_out(problem: Problem) -> Turn:
    """A win if there is one, or else the most natural turn that holds."""
    made, turn = [], problem.timeline.state.turn
    while _is_replying(problem, turn):
        ranked, code = _natural(problem), None
        if problem.mover:
            code = winning_move(problem.timeline) or defence(problem, ranked)
        made.append(ranked[0] if code is None else code)
        problem = problem.after(made[-1])
    return tuple(made)


def _tries(problem: Problem, turn: int) -> Iterator[tuple[Turn, Problem]]:
    """The opponent's likely turns, the most natural first."""
    if not _is_replying(problem, turn):
        yield (), problem
        return
    codes = _natural(problem)
    if problem.move(codes[0]).kind == "draw":
        codes = [max(codes, key=lambda code: len(set(problem.move(code).suits)))]
    plain = [code for code in codes if problem.move(code).kind not in ("retreat", "release")]
    for code in plain or codes[:1]:
        for rest, end in _tries(problem.after(code), turn):
            yield (code, *rest), end


def _most_stubborn(hands: list[Problem]) -> tuple[Problem, Turn]:
    """Every defence loses. This one stops the plain threat, and makes the win longest."""
    tries = [
        (guess, made, winning_line(end))
        for guess in hands
        for made, end in _tries(guess, guess.timeline.state.turn)
    ]
    [(threat, _)] = Counter(finish for *_, finish in tries).most_common(1)
    guess, made, _ = max(tries, key=lambda each: (each[2] != threat, len(each[2])))
    return guess, made
