"""One attempt at a puzzle: the solver's moves, with the other side's played in between.

The other side refutes a wrong turn, and makes a right one as hard as it can.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from spring_kingdom._game import Move, Timeline, View, legal_code, read_record
from spring_kingdom._search import move_priors, winning_move
from spring_kingdom.analysis import Problem, defence, winning_code, winning_line, wins, worst_cases

Verdict = Literal["open", "solved", "failed"]

Turn = tuple[int, ...]


@dataclass(frozen=True)
class Attempt:
    """It is judged when a turn ends, so a wrong idea can be played out and seen to fail."""

    timeline: Timeline
    solver: int
    turns: int  # that the solver has left, counting one that is under way
    views: tuple[View, ...]  # after the solver's latest move, and after each reply to it
    verdict: Verdict = "open"

    @staticmethod
    def at(position: str, turns: int) -> "Attempt":
        timeline, _, _ = read_record(position, is_position=True)
        solver = timeline.state.player
        return Attempt(timeline, solver, turns, (View(timeline.seen_by(solver), solver),))

    @property
    def view(self) -> View:
        return self.views[-1]

    @property
    def problem(self) -> Problem:
        return Problem(self.timeline, self.solver, self.turns)

    def hint(self) -> Move | None:
        """A move that keeps the win sure, if there still is one."""
        code = winning_code(self.problem) if self.verdict == "open" else None
        return None if code is None else self.problem.move(code)

    def after(self, move: Move | str) -> "Attempt":
        """Raises `IllegalMove` for a move that the rules forbid."""
        now = replace(self, views=())._made(legal_code(self.timeline, move))
        turn = self.timeline.state.turn
        while now.timeline.state.turn == turn and now.problem.mover not in (None, self.solver):
            now = now._made(_interruption(now.problem))
        if now.problem.mover is not None and not now.problem.is_own_turn:
            guess, codes = _reply(now.problem)
            timeline = now.timeline.copy()
            now = replace(now, timeline=replace(timeline, state=guess.timeline.state, _legal=None))
            for code in codes:
                now = now._made(code)
        return replace(now, verdict=now._verdict(turn))

    def _made(self, code: int) -> "Attempt":
        timeline = self.timeline.copy()
        timeline.apply(code)
        view = View(timeline.seen_by(self.solver), self.solver)
        return Attempt(timeline, self.solver, self.problem.after(code).turns, (*self.views, view))

    def _verdict(self, turn_before: int) -> Verdict:
        problem = self.problem
        if problem.is_won:
            return "solved"
        if problem.mover != self.solver:
            return "failed"
        return "open" if self.timeline.state.turn == turn_before or wins(problem) else "failed"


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
