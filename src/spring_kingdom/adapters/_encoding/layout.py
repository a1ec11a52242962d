"""Where each part of an observation and of the actions begins, and the arrays that hold them."""

from typing import Annotated

from spring_kingdom._engine import MAX_SHAPES, MAX_TILE_SPACES
from spring_kingdom._native import MAX_SPACES, Byte, Float32, Row, Short, Struct, struct

# Compiled code sees a NumPy array as one long row, whose end no bounds check knows. The caller
# vouches for its type and size, and that it is contiguous.
ANY_LENGTH = 1 << 40

Bytes = Annotated[Row[Byte], ANY_LENGTH]
Words = Annotated[Row[int], ANY_LENGTH]
Floats = Annotated[Row[Float32], ANY_LENGTH]

MAX_PLANES = 24  # of four players
_MAX_OBSERVATION = (MAX_PLANES + 2) * MAX_SPACES  # the rest is shorter than two planes
_MAX_BORDER = 2 * MAX_TILE_SPACES + 4  # of hexagons in a line


@struct
class Border(Struct):
    """The positions adjacent to one way that a tile can lie. Each has a plane of actions."""

    first_plane: int
    size: int
    q: Annotated[Row[Short], _MAX_BORDER]
    r: Annotated[Row[Short], _MAX_BORDER]


@struct
class ActionParts(Struct):
    """The first action of each kind."""

    size: int
    deploy: int
    attack: int
    pass_: int
    draw: int
    retreat: int
    advance: int
    release: int
    take: int
    extra: int
    castle: int
    garrison: int
    relocate: int
    tile: int


@struct
class ObservationParts(Struct):
    """The first number of each part."""

    size: int
    land: int
    coast: int
    castles: int
    focus: int
    units: int
    targets: int
    group_size: int
    area_castles: int
    cells: int
    step: int
    seat: int
    player: int
    mover: int
    victim: int
    out: int
    taken: int
    retreated: int
    exchanged: int
    exchanging_late: int
    reserve: int
    turns_left: int
    quiet_turns_left: int
    tiles_laid: int
    hand: int
    hand_size: int
    stock: int
    shown: int
    discard: int
    starting: int
    prisoners: int
    rules: int


@struct
class Layout(Struct):
    """The encoding of one rule set."""

    spaces: int  # the most that its island can have, and so the length of a plane
    kinds: int  # of tile
    payments: int  # ways to share an extra turn's prisoners among their owners
    actions: ActionParts
    observation: ObservationParts
    borders: Annotated[Row[Border], MAX_SHAPES]
    # What a count of 1 reads as, in each place. Those of the rules are the rules' own numbers.
    factors: Annotated[Row[Float32], _MAX_OBSERVATION]
