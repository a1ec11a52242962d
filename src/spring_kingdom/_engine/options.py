"""`Rules` as compiled code reads them."""

from typing import Annotated

from spring_kingdom._native import Byte, Row, Short, Struct, struct
from spring_kingdom._rules import MAX_KINDS

COAST, PRISONERS = range(2)
EXCHANGE_OFF, EXCHANGE_INSTEAD, EXCHANGE_EXTRA = range(3)
MAX_TILE_SPACES = 9
MAX_SHAPES = 12 * MAX_KINDS  # six rotations of each face


@struct
class Shape(Struct):
    """One way that a tile can lie, in reading order."""

    size: int
    kind: int
    q: Annotated[Row[Short], MAX_TILE_SPACES]
    r: Annotated[Row[Short], MAX_TILE_SPACES]


@struct
class Options(Struct):
    """The options by their own names; those of the other edition are zero."""

    edition: int
    players: int
    tile_contact: int
    castles_to_win: int
    overwhelm: int
    castle_spacing: bool
    must_attack: bool
    quiet_limit: int
    round_limit: int
    min_draw: int
    max_draw: int
    reserve_castles: int
    retreat: bool
    advance: bool
    recycle: bool
    hand_size: int
    exchange: int
    extra_turn_cost: int
    # The components are data: the engine takes any shapes, and a count for each suit.
    cards: Annotated[Row[Byte], 3]
    hexagonal: bool
    supply: Annotated[Row[Byte], MAX_KINDS]  # how many tiles there are of each kind
    starting_tile: Shape
    shape_count: int
    shapes: Annotated[Row[Shape], MAX_SHAPES]
