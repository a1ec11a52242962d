"""The planes of an observation, as seat 1 sees them. They are all public.

A move changes little, so a batch keeps each game's sketch and redraws only that.
"""

from typing import Annotated

from spring_kingdom._engine import (
    SEATS,
    Board,
    Options,
    State,
    connected,
    group_at,
    owner_at,
    suit_at,
    targets,
)
from spring_kingdom._native import (
    MAX_SPACES,
    NOWHERE,
    Byte,
    Row,
    Spaces,
    Struct,
    compiled,
    first,
    inlined,
    struct,
)
from spring_kingdom.adapters._encoding.layout import Layout

_MAX_PLANES = 30  # of four players on hexagons


@struct
class Sketch(Struct):
    """The planes, and what they show. One whose land is not the board's is drawn anew."""

    land: Spaces
    castles: Spaces
    units: Annotated[Row[Spaces], SEATS]
    suits: Annotated[Row[Spaces], 3]
    targets: Annotated[Row[Spaces], SEATS]
    planes: Annotated[Row[Byte], _MAX_PLANES * MAX_SPACES]  # signed, to those who read them


@inlined
def _paint(sketch: Sketch, plane: int, spaces: Spaces, value: int) -> None:
    for space in spaces:
        sketch.planes[plane + space] = value


@inlined
def _flip(sketch: Sketch, plane: int, spaces: Spaces) -> None:
    for space in spaces:
        sketch.planes[plane + space] ^= 1


@compiled
def _draw_land(layout: Layout, board: Board, sketch: Sketch) -> None:
    parts, spaces, planes = layout.observation, layout.spaces, sketch.planes
    sketch.land, sketch.castles = board.land, NOWHERE
    for seat in range(SEATS):
        sketch.units[seat] = sketch.targets[seat] = NOWHERE
    for index in range(parts.step):
        planes[index] = 0
    for index in range(parts.neighbours, parts.step):
        planes[index] = -1
    _paint(sketch, parts.land, board.land, 1)
    _paint(sketch, parts.coast, board.coast, 1)
    for space in board.land:
        q, r = board.q[space], board.r[space]
        planes[parts.cells + space] = q
        planes[parts.cells + spaces + space] = r
        for other in board.neighbours[space]:
            direction = layout.directions[board.q[other] - q + 1][board.r[other] - r + 1]
            planes[parts.neighbours + direction * spaces + space] = other


@compiled
def _draw_units(
    layout: Layout,
    rules: Options,
    board: Board,
    state: State,
    sketch: Sketch,
    changed: Spaces,
    near: Spaces,
) -> None:
    parts = layout.observation
    for space in changed:
        sketch.planes[parts.group_size + space] = sketch.planes[parts.area_castles + space] = 0
        for plane in range(3 * rules.players):
            sketch.planes[parts.units + plane * layout.spaces + space] = 0
        if space in state.occupied:
            plane = 3 * (owner_at(state, space) - 1) + suit_at(state, space)
            sketch.planes[parts.units + plane * layout.spaces + space] = 1
    rest = near & state.occupied
    while rest:
        group = group_at(board, state, first(rest))
        for space in group:
            sketch.planes[parts.group_size + space] = len(group)
            near |= board.neighbours[space]
        rest &= ~group
    for seat in range(1, rules.players + 1):
        # Groups must touch to dominate, so a seat with no unit near these keeps its targets.
        if near & (state.units[seat] | sketch.units[seat]):
            found = targets(rules, board, state, seat)
            _flip(sketch, parts.targets + (seat - 1) * layout.spaces, found ^ sketch.targets[seat])
            sketch.targets[seat] = found


@compiled
def _draw_areas(
    layout: Layout, board: Board, state: State, sketch: Sketch, units: Spaces, near: Spaces
) -> None:
    near &= units
    while near:
        area = connected(board, first(near), units)
        _paint(sketch, layout.observation.area_castles, area, len(area & state.castles))
        near &= ~area


@compiled
def redraw(layout: Layout, rules: Options, board: Board, state: State, sketch: Sketch) -> None:
    """Make a sketch show this position."""
    if sketch.land != board.land:
        _draw_land(layout, board, sketch)
    changed, castles = NOWHERE, state.castles ^ sketch.castles
    for seat in range(1, rules.players + 1):
        changed |= state.units[seat] ^ sketch.units[seat]
    for suit in range(3):
        changed |= state.suits[suit] ^ sketch.suits[suit]
        sketch.suits[suit] = state.suits[suit]
    near = changed | castles  # only a group or an area with one of these can differ
    for space in changed:
        near |= board.neighbours[space]
    if changed:
        _draw_units(layout, rules, board, state, sketch, changed, near)
    for seat in range(1, rules.players + 1):
        if (changed | castles) & (state.units[seat] | sketch.units[seat]):
            _draw_areas(layout, board, state, sketch, state.units[seat], near)
        sketch.units[seat] = state.units[seat]
    _flip(sketch, layout.observation.castles, castles)
    sketch.castles = state.castles
