"""One attempt at a puzzle: the solver's moves, with the other side's played in between."""

from dataclasses import dataclass, replace
from typing import Literal

from spring_kingdom._game import Move, Timeline, View, legal_code, read_record
from spring_kingdom._puzzles.opponent import interruption, reply
from spring_kingdom.analysis import Problem, winning_code, wins

Verdict = Literal["open", "solved", "failed"]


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
            now = now._made(interruption(now.problem))
        if now.problem.mover is not None and not now.problem.is_own_turn:
            guess, codes = reply(now.problem)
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
