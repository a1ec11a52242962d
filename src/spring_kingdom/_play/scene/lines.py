"""A game that no table holds: each request brings its start and its moves."""

from collections.abc import Iterable
from functools import lru_cache

from spring_kingdom._game import Game
from spring_kingdom._play.refusals import Illegal, Invalid
from spring_kingdom._util import IllegalMove, RecordError


@lru_cache(maxsize=16)  # Every step and every preview sends the same start again.
def _opened(start: str) -> Game:
    try:
        return Game.from_record(start, seed=0)
    except RecordError as error:
        raise Invalid(f"This cannot be set up: {error}") from None


def game_after(
    start: str, moves: Iterable[str] = (), *, upto: int | None = None, seed: int = 0
) -> Game:
    """A record or a position, cut to its first `upto` moves, and then played on by `moves`.

    Deals that the record has right after the cut are kept. Any others are made by `seed`.
    """
    game = _opened(start).copy(seed=seed)
    if upto is not None:
        history = game.history
        if upto > len(history):
            raise Invalid(f"This game has {len(history)} moves, not {upto}.")
        while upto < len(history) and history[upto].kind == "deal":
            upto += 1
        if upto < len(history):  # or a resignation would be undone
            game = game.rewound(upto)
    for move in moves:
        try:
            game.play(move)
        except IllegalMove as error:
            reason = str(error)
            raise Illegal(f"{reason[0].upper()}{reason[1:]}.") from None
    return game
