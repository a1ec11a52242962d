"""From `Rules` to `Options`. No compiled code imports this, so editing it compiles nothing."""

from functools import lru_cache

from spring_kingdom._engine.options import (
    COAST,
    EXCHANGE_EXTRA,
    EXCHANGE_INSTEAD,
    EXCHANGE_OFF,
    PRISONERS,
    Options,
    Shape,
)
from spring_kingdom._rules import OPTIONS, Cell, Rules, box_of, cards_of

_PLENTY = 255
_NUMBERS = {
    "edition": {"coast": COAST, "prisoners": PRISONERS},
    "exchange": {"off": EXCHANGE_OFF, "instead": EXCHANGE_INSTEAD, "extra": EXCHANGE_EXTRA},
}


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
