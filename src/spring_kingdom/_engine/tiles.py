"""Where a tile may be laid."""

from spring_kingdom._engine.board import WATER, Board, land_beside, space_at
from spring_kingdom._engine.moves import ORIGIN, TILE, Moves, offer
from spring_kingdom._engine.options import Options, Shape
from spring_kingdom._engine.reasons import (
    COVERS_LAND,
    LEGAL,
    NO_SITE_ON_TILE,
    NONE_LEFT,
    TOO_LITTLE_CONTACT,
)
from spring_kingdom._engine.state import State
from spring_kingdom._native import compiled
from spring_kingdom._rules import FOUNDING_ROUNDS


@compiled
def is_founding(rules: Options, state: State) -> bool:
    """Whether the next tile gets a castle."""
    return state.tiles_laid < FOUNDING_ROUNDS * rules.players


@compiled
def _is_left(rules: Options, board: Board, shape: Shape) -> bool:
    return board.laid[shape.kind] < rules.supply[shape.kind]


@compiled
def tile_fault(
    rules: Options, board: Board, state: State, shape: Shape, q: int, r: int, edges: int
) -> int:
    """Why a tile cannot lie with its first space at q,r and touch on so many edges; or `LEGAL`."""
    if not _is_left(rules, board, shape):
        return NONE_LEFT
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
    if contact < edges:
        return TOO_LITTLE_CONTACT
    return LEGAL if has_site or not is_founding(rules, state) else NO_SITE_ON_TILE


@compiled
def _offer_touching(rules: Options, board: Board, state: State, edges: int, moves: Moves) -> None:
    left = right = top = bottom = 0
    for space in board.coast:
        left, right = min(left, board.q[space]), max(right, board.q[space])
        top, bottom = min(top, board.r[space]), max(bottom, board.r[space])
    for index in range(rules.shape_count):
        shape = rules.shapes[index]
        if not _is_left(rules, board, shape):
            continue
        west = east = 0  # how far it reaches from its first space
        for i in range(shape.size):
            west, east = min(west, shape.q[i]), max(east, shape.q[i])
        for r in range(top - 1 - shape.r[shape.size - 1], bottom + 2):
            for q in range(left - 1 - east, right + 2 - west):
                if tile_fault(rules, board, state, shape, q, r, edges) == LEGAL:
                    offer(moves, TILE, index, q + ORIGIN, r + ORIGIN)


@compiled
def offer_tiles(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """Offer every placement, by shape and then in reading order.

    If there is none, one edge is enough. That is always possible: stood on the island's top row,
    a tile has a space that touches no land, and so is a site.
    """
    edges = rules.tile_contact
    while edges and not moves.count:
        _offer_touching(rules, board, state, edges, moves)
        edges -= 1
