"""The land: which spaces there are, and which touch. Spaces are numbered in the order laid."""

from typing import Annotated

from spring_kingdom._engine.options import Options, Shape
from spring_kingdom._native import (
    MAX_SPACES,
    NOWHERE,
    Byte,
    Row,
    Short,
    Spaces,
    Struct,
    byte_of,
    compiled,
    entry,
    first,
    hash_spaces,
    inlined,
    only,
    struct,
)
from spring_kingdom._rules import MAX_KINDS

WATER = -1
_SLOTS = 512
_BYTES = MAX_SPACES // 8
# Rows of exactly 4 KB would start in the same few lines of the processor's cache, and evict
# each other.
_RIMS = 256 + 4
# The square grid has the first four directions.
_STEP_Q = (1, -1, 0, 0, 1, -1)
_STEP_R = (0, 0, 1, -1, -1, 1)


@struct
class Board(Struct):
    """The tiles laid so far."""

    neighbours: Annotated[Row[Spaces], MAX_SPACES]
    land: Spaces
    coast: Spaces
    newest_tile: Spaces
    digest: int  # of which spaces touch which
    q: Annotated[Row[Short], MAX_SPACES]
    r: Annotated[Row[Short], MAX_SPACES]
    slots: Annotated[Row[Byte], _SLOTS]  # a hash table from q,r to a space's number plus one
    # For each byte of a set of spaces, and each value that it can have: the spaces beside those.
    rims: Annotated[Row[Annotated[Row[Spaces], _RIMS]], _BYTES]
    laid: Annotated[Row[Byte], MAX_KINDS]  # how many tiles of each kind


@compiled
def _slot(board: Board, q: int, r: int) -> int:
    slot = (q + 37 * r) % _SLOTS
    while board.slots[slot]:
        space = board.slots[slot] - 1
        if board.q[space] == q and board.r[space] == r:
            break
        slot = (slot + 1) % _SLOTS
    return slot


@compiled
def space_at(board: Board, q: int, r: int) -> int:
    """The space at a position, or `WATER`."""
    return board.slots[_slot(board, q, r)] - 1


@compiled
def land_beside(rules: Options, board: Board, q: int, r: int) -> Spaces:
    """The spaces adjacent to a position."""
    found = NOWHERE
    for direction in range(6 if rules.hexagonal else 4):
        space = space_at(board, q + _STEP_Q[direction], r + _STEP_R[direction])
        if space != WATER:
            found |= only(space)
    return found


@compiled
def _join(rules: Options, board: Board, q: int, r: int) -> Spaces:
    """Add a space, but for the rims. Gives the spaces whose neighbours have changed."""
    space = len(board.land)
    board.slots[_slot(board, q, r)] = space + 1
    board.q[space] = q
    board.r[space] = r
    board.land |= only(space)
    board.coast |= only(space)
    board.neighbours[space] = land_beside(rules, board, q, r)
    board.digest = hash_spaces(board.digest, board.neighbours[space] | only(space))
    for other in board.neighbours[space] | only(space):
        if other != space:
            board.neighbours[other] |= only(space)
        if len(board.neighbours[other]) == (6 if rules.hexagonal else 4):
            board.coast &= ~only(other)
    return board.neighbours[space] | only(space)


@compiled
def _tabulate_rims(board: Board, changed: Spaces) -> None:
    for byte in range(_BYTES):
        if byte_of(changed, byte):
            rims = board.rims[byte]
            for bit in range(8):
                for lower in range(1 << bit):
                    rims[1 << bit | lower] = rims[lower] | board.neighbours[8 * byte + bit]


@entry
def add_space(rules: Options, board: Board, q: int, r: int) -> None:
    """Turn a position of water into the next space."""
    _tabulate_rims(board, _join(rules, board, q, r))


@compiled
def lay(rules: Options, board: Board, shape: Shape, q: int, r: int) -> None:
    """Add a tile, shifted by q,r."""
    before, changed = board.land, NOWHERE
    for i in range(shape.size):
        changed |= _join(rules, board, q + shape.q[i], r + shape.r[i])
    _tabulate_rims(board, changed)
    board.newest_tile = board.land & ~before
    board.laid[shape.kind] += 1


@inlined
def beside(board: Board, spaces: Spaces) -> Spaces:
    """Every space that is adjacent to one of these."""
    found = NOWHERE
    for byte in range(_BYTES // 2):
        found |= board.rims[byte][byte_of(spaces, byte)]
    if MAX_SPACES // 2 in board.land:  # a two-player board has no more than the lower half
        for byte in range(_BYTES // 2, _BYTES):
            found |= board.rims[byte][byte_of(spaces, byte)]
    return found


@compiled
def connected(board: Board, space: int, within: Spaces) -> Spaces:
    """The largest connected part of `within` that has this space."""
    found = only(space)
    unvisited = board.neighbours[space] & within
    while unvisited:
        space = first(unvisited)
        found |= only(space)
        unvisited = (unvisited | board.neighbours[space] & within) & ~found
    return found


@compiled
def nearest(board: Board, space: int, goals: Spaces) -> Spaces:
    """The goals that are the fewest steps over land from a space."""
    reached = frontier = only(space)
    while frontier and not frontier & goals:
        frontier = beside(board, frontier) & ~reached
        reached |= frontier
    return frontier & goals
