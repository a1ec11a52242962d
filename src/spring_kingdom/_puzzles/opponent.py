"""The other side of a puzzle: it refutes a wrong turn, and makes a right one as hard as it can."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from spring_kingdom._search import move_priors, winning_move
from spring_kingdom.analysis import Problem, defence, winning_code, wins, worst_cases

Turn = tuple[int, ...]


def interruption(problem: Problem) -> int:
    """A deal or a reserve castle within the solver's turn: one that spoils the win, if any does."""
    codes = problem.codes()[::-1]
    return next((code for code in codes if not wins(problem.after(code))), codes[0])


def reply(problem: Problem) -> tuple[Problem, Turn]:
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


def _finish(problem: Problem) -> list[int]:
    """The solver's moves from here to the win."""
    made = []
    while problem.mover == problem.solver and (code := winning_code(problem)) is not None:
        made.append(code)
        problem = problem.after(code)
    return made


def _most_stubborn(hands: list[Problem]) -> tuple[Problem, Turn]:
    """Every defence loses. This one stops the plain threat, and makes the win longest."""
    tries = [
        (guess, made, tuple(_finish(end)))
        for guess in hands
        for made, end in _tries(guess, guess.timeline.state.turn)
    ]
    [(threat, _)] = Counter(finish for *_, finish in tries).most_common(1)
    guess, made, _ = max(tries, key=lambda each: (each[2] != threat, len(each[2])))
    return guess, made
