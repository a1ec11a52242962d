"""`Rules` as compiled code reads them."""

from typing import Annotated

from spring_kingdom._native import Byte, Row, Short, Struct, struct
from spring_kingdom._rules import MAX_KINDS

# An option whose values are words has a constant for each, named `OPTION_VALUE`.
DRAWING_INCOME, DRAWING_BLIND = range(2)
EXCHANGE_OFF, EXCHANGE_INSTEAD, EXCHANGE_EXTRA, EXCHANGE_FREE = range(4)
FIRST_TURN_FIRST, FIRST_TURN_LAST = range(2)
FOUNDING_ORDER_ROUND, FOUNDING_ORDER_SNAKE = range(2)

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
    """The options by their own names. An idle one keeps its value, and there is no edition."""

    players: int
    tile_contact: int
    castle_spacing: bool
    neutral_castle: bool
    guest_garrison: bool
    relocate: bool
    founding_order: int
    first_turn: int
    drawing: int
    min_draw: int
    max_draw: int
    hand_size: int
    recycle: bool
    retreat: bool
    replace: bool
    slow_start: bool
    overwhelm: int
    must_attack: bool
    advance: bool
    reserve_castles: int
    castle_defence: int
    capture: bool
    starting_prisoners: bool
    exchange: int
    extra_turn_cost: int
    castles_to_win: int
    quiet_limit: int
    round_limit: int
    digest: int  # of all the rest, for whatever is remembered from one position to the next
    # The components are data: the engine takes any shapes, and a count for each suit.
    tiles_to_lay: int  # after the starting tile
    cards: Annotated[Row[Byte], 3]
    hexagonal: bool
    supply: Annotated[Row[Byte], MAX_KINDS]  # how many tiles there are of each kind
    starting_tile: Shape
    shape_count: int
    shapes: Annotated[Row[Shape], MAX_SHAPES]
