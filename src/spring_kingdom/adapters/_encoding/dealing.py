"""A dealt setup. Unlike Quick setup it asks no evaluation, so new weights do not change it."""

from spring_kingdom._engine import (
    ORIGIN,
    TILE_STEP,
    Board,
    Moves,
    Options,
    State,
    list_moves,
    operand,
)
from spring_kingdom._native import Rng, below, compiled, entry

_TILE_CHOICES = 4  # the most central of so many, or the island would straggle


@compiled
def _remoteness(rules: Options, move: int) -> int:
    shape, total = rules.shapes[operand(move, 0)], 0
    for i in range(shape.size):
        q, r = operand(move, 1) - ORIGIN + shape.q[i], operand(move, 2) - ORIGIN + shape.r[i]
        total += q * q + r * r + (q * r if rules.hexagonal else 0)
    return total


@entry
def dealt_move(rules: Options, board: Board, state: State, moves: Moves, chance: Rng) -> int:
    """A move of setup, other than a deal, by lot."""
    count = list_moves(rules, board, state, moves)
    best, choices = moves.codes[below(chance, count)], 1
    while state.step == TILE_STEP and choices < _TILE_CHOICES:
        move = moves.codes[below(chance, count)]
        # Only tiles of one kind are compared, or the smallest would always be the most central.
        if rules.shapes[operand(move, 0)].kind == rules.shapes[operand(best, 0)].kind:
            choices += 1
            if _remoteness(rules, move) < _remoteness(rules, best):
                best = move
    return best
