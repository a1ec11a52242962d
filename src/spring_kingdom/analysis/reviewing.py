"""A whole game's review, as plain data."""

from typing import NamedTuple

from spring_kingdom._game import Game, Move
from spring_kingdom.analysis.mistakes import Grade, Judge, Step


class BetterTurn(NamedTuple):
    """What a seat should have played after `history[:start]`, and the chances after that."""

    seat: int
    grade: Grade
    start: int
    moves: tuple[Move, ...]
    chances: dict[int, float]


class ReviewedTurn(NamedTuple):
    """A turn, the chances after it, and a better turn if it had a mistake."""

    turn: int
    player: int
    moves: tuple[Move, ...]
    chances: dict[int, float]
    better: BetterTurn | None


def review(game: Game) -> list[ReviewedTurn]:
    """Every turn of a game, as the page's review judges it."""
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    judge, history = Judge(game), game.history
    graph = {number: point for number, point in enumerate(judge.graph()) if point}

    def reviewed(number: int, step: Step) -> ReviewedTurn:
        better = None
        if worst := judge.worst_mistake(number, graph):
            part, then = worst.played, dict(enumerate(worst.better_chances, start=1))
            better = BetterTurn(part.seat, worst.grade, part.start, tuple(worst.better_turn), then)
        moves, after = (
            tuple(history[step.start : step.end]),
            dict(enumerate(graph[number], start=1)),
        )
        return ReviewedTurn(step.turn, step.player, moves, after, better)

    return [reviewed(number, step) for number, step in enumerate(judge.steps) if step.turn]
