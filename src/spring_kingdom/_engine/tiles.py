"""Where a tile may be laid."""

from spring_kingdom._engine.board import WATER, Board, land_beside, space_at
from spring_kingdom._engine.moves import ORIGIN, TILE, Moves, offer
from spring_kingdom._engine.options import Options, Shape
from spring_kingdom._engine.reasons import COVERS_LAND, LEGAL, NO_SITE_ON_TILE, TOO_LITTLE_CONTACT
from spring_kingdom._engine.state import State
from spring_kingdom._native.compiler import compiled

FOUNDING_ROUNDS = 3


@compiled
def is_founding(rules: Options, state: State) -> bool:
    """Whether the next tile gets a castle."""
    return state.tiles_laid < FOUNDING_ROUNDS * rules.players


@compiled
def tile_fault(rules: Options, board: Board, state: State, shape: Shape, q: int, r: int) -> int:
    """Why a tile cannot lie with its first space at q,r; or `LEGAL`."""
    for i in range(shape.size):
        if space_at(board, q + shape.q[i], r + shape.r[i]) != WATER:
            return COVERS_LAND
    contact = 0
    has_site = False
    for i in range(shape.size):
        touched = land_beside(rules, board, q + shape.q[i], r + shape.r[i])
        contact += len(touched)
        if not (rules.castle_spacing and touched & state.castles):
            has_site = True
    if contact < rules.tile_contact:
        return TOO_LITTLE_CONTACT
    return LEGAL if has_site or not is_founding(rules, state) else NO_SITE_ON_TILE


@compiled
def offer_tiles(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """Offer every placement, by shape and then in reading order."""
    left = right = top = bottom = 0
    for space in board.coast:
        left, right = min(left, board.q[space]), max(right, board.q[space])
        top, bottom = min(top, board.r[space]), max(bottom, board.r[space])
    for index in range(rules.shape_count):
        shape = rules.shapes[index]
        # No space of a tile is further from its first than it has spaces.
        for r in range(top - shape.size, bottom + 2):
            for q in range(left - shape.size, right + shape.size + 1):
                if tile_fault(rules, board, state, shape, q, r) == LEGAL:
                    offer(moves, TILE, index, q + ORIGIN, r + ORIGIN)
