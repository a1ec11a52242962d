"""`Rules` as compiled code reads them."""

from functools import lru_cache
from typing import Annotated

from spring_kingdom._box import MAX_KINDS
from spring_kingdom._native.structs import Byte, Row, Short, Struct, struct
from spring_kingdom._rules import OPTIONS, Rules, box_of, cards_of
from spring_kingdom._tiles import Cell

COAST, PRISONERS = range(2)
EXCHANGE_OFF, EXCHANGE_INSTEAD, EXCHANGE_EXTRA = range(3)
MAX_TILE_SPACES = 9
MAX_SHAPES = 12 * MAX_KINDS  # six rotations of each face
_PLENTY = 255

_NUMBERS = {
    "edition": {"coast": COAST, "prisoners": PRISONERS},
    "exchange": {"off": EXCHANGE_OFF, "instead": EXCHANGE_INSTEAD, "extra": EXCHANGE_EXTRA},
}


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


@lru_cache(maxsize=256)
def options_of(rules: Rules) -> Options:
    """The options of these rules, shared by all their games: nobody may change them."""
    options = Options()
    plain = {option.name for option in OPTIONS} - {"tile", "cards_per_suit"}
    for name, value in rules.options().items():
        if name in plain:
            setattr(options, name, _NUMBERS[name][value] if isinstance(value, str) else value)
    for suit, count in enumerate(cards_of(rules).values()):
        options.cards[suit] = count
    box = box_of(rules)
    options.hexagonal = box.grid == "hex"
    _fill(options.starting_tile, 0, box.kinds[0].cells)
    for index, kind in enumerate(box.kinds):
        options.supply[index] = kind.number or _PLENTY
        for cells in kind.ways:
            _fill(options.shapes[options.shape_count], index, cells)
            options.shape_count += 1
    return options


def cells_of(shape: Shape) -> tuple[Cell, ...]:
    """A shape as Python holds it."""
    return tuple((shape.q[i], shape.r[i]) for i in range(shape.size))


def _fill(shape: Shape, kind: int, cells: tuple[Cell, ...]) -> None:
    shape.size, shape.kind = len(cells), kind
    for i, (q, r) in enumerate(cells):
        shape.q[i], shape.r[i] = q, r
