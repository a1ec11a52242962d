"""`Rules` as compiled code reads them."""

from functools import lru_cache
from typing import Annotated

from spring_kingdom._native.structs import Byte, Row, Short, Struct, struct
from spring_kingdom._rules import Rules
from spring_kingdom._tiles import TILES, Cell

COAST, PRISONERS = range(2)
EXCHANGE_OFF, EXCHANGE_INSTEAD, EXCHANGE_EXTRA = range(3)
MAX_TILE_SPACES = 9
MAX_SHAPES = 48

_NUMBERS = {
    "edition": {"coast": COAST, "prisoners": PRISONERS},
    "exchange": {"off": EXCHANGE_OFF, "instead": EXCHANGE_INSTEAD, "extra": EXCHANGE_EXTRA},
}


@struct
class Shape(Struct):
    """One way that a tile can lie, in reading order."""

    size: int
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
    starting_tile: Shape
    shape_count: int
    shapes: Annotated[Row[Shape], MAX_SHAPES]


@lru_cache(maxsize=256)
def options_of(rules: Rules) -> Options:
    """The options of these rules, shared by all their games: nobody may change them."""
    options = Options()
    values = rules.options()
    del values["tile"], values["cards_per_suit"]
    for name, value in values.items():
        setattr(options, name, _NUMBERS[name][value] if isinstance(value, str) else value)
    for suit in range(3):
        options.cards[suit] = rules.cards_per_suit
    tile = TILES[rules.tile]
    options.hexagonal = tile.grid == "hex"
    _fill(options.starting_tile, tile.cells)
    for cells in tile.rotations():
        _fill(options.shapes[options.shape_count], cells)
        options.shape_count += 1
    return options


def cells_of(shape: Shape) -> tuple[Cell, ...]:
    """A shape as Python holds it."""
    return tuple((shape.q[i], shape.r[i]) for i in range(shape.size))


def _fill(shape: Shape, cells: tuple[Cell, ...]) -> None:
    shape.size = len(cells)
    for i, (q, r) in enumerate(cells):
        shape.q[i], shape.r[i] = q, r
