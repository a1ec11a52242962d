"""From `Rules` to `Options`. No compiled code imports this, so editing it compiles nothing."""

from functools import lru_cache
from hashlib import blake2b

from spring_kingdom._engine import options as constants
from spring_kingdom._engine.options import Options, Shape
from spring_kingdom._rules import OPTIONS, Cell, Rules, box_of, cards_of, tiles_needed

_PLENTY = 255
# These reach the engine through the others' defaults, or as the tiles and cards that they make.
_INDIRECT = ("edition", "tile", "extra_tiles", "cards_per_suit")


@lru_cache(maxsize=256)
def options_of(rules: Rules) -> Options:
    """The options of these rules, shared by all their games: nobody may change them."""
    options = Options()
    for name in (option.name for option in OPTIONS if option.name not in _INDIRECT):
        if not hasattr(Options, name):  # ctypes would set it all the same
            raise NotImplementedError(f"Options, in _engine/options.py, needs the field {name}")
        value = getattr(rules, name)
        if isinstance(value, str):
            value = getattr(constants, f"{name}_{value}".upper())
        setattr(options, name, value)
    options.tiles_to_lay = tiles_needed(rules) - 1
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
    options.digest = int.from_bytes(blake2b(bytes(options), digest_size=7).digest())
    return options


def cells_of(shape: Shape) -> tuple[Cell, ...]:
    """A shape as Python holds it."""
    return tuple((shape.q[i], shape.r[i]) for i in range(shape.size))


def _fill(shape: Shape, kind: int, cells: tuple[Cell, ...]) -> None:
    shape.size, shape.kind = len(cells), kind
    for i, (q, r) in enumerate(cells):
        shape.q[i], shape.r[i] = q, r
