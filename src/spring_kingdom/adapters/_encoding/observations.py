"""What a seat knows, as numbers. Seats are counted clockwise from that seat."""

from typing import Annotated

from spring_kingdom._engine import (
    ADVANCE_STEP,
    CASTLE_STEP,
    DEALER,
    GARRISON_STEP,
    PLACE_STEP,
    SEATS,
    Board,
    Options,
    Pile,
    State,
    connected,
    group_at,
    is_out,
    owner_at,
    quiet_turns_left,
    suit_at,
    targets,
    turns_left,
)
from spring_kingdom._native import (
    MAX_SPACES,
    NOWHERE,
    Byte,
    Row,
    Spaces,
    Struct,
    compiled,
    entry,
    first,
    inlined,
    struct,
)
from spring_kingdom.adapters._encoding.actions import places_on
from spring_kingdom.adapters._encoding.layout import MAX_PLANES, Floats, Layout

LARGEST_GROUP, MOST_JOINED = 10, 6  # more reads as so many: no rule can tell the difference


@struct
class Drawing(Struct):
    """The planes of an observation, which are all public, as seat 1 sees them; and what they show.

    A move changes little, so a batch keeps each game's drawing and redraws only that. One whose
    land is not the board's is drawn anew.
    """

    land: Spaces
    castles: Spaces
    units: Annotated[Row[Spaces], SEATS]
    suits: Annotated[Row[Spaces], 3]
    targets: Annotated[Row[Spaces], SEATS]
    planes: Annotated[Row[Byte], MAX_PLANES * MAX_SPACES]


@inlined
def _paint(drawing: Drawing, plane: int, spaces: Spaces, value: int) -> None:
    for space in spaces:
        drawing.planes[plane + space] = value


@inlined
def _flip(drawing: Drawing, plane: int, spaces: Spaces) -> None:
    for space in spaces:
        drawing.planes[plane + space] ^= 1


@compiled
def _draw_land(layout: Layout, board: Board, drawing: Drawing) -> None:
    parts, spaces, planes = layout.observation, layout.spaces, drawing.planes
    drawing.land, drawing.castles = board.land, NOWHERE
    for seat in range(SEATS):
        drawing.units[seat] = drawing.targets[seat] = NOWHERE
    for index in range(parts.step):
        planes[index] = 0
    _paint(drawing, parts.land, board.land, 1)
    _paint(drawing, parts.coast, board.coast, 1)
    left, top = board.q[0], board.r[0]
    for space in board.land:
        left, top = min(left, board.q[space]), min(top, board.r[space])
    for space in board.land:
        planes[parts.cells + space] = board.q[space] - left
        planes[parts.cells + spaces + space] = board.r[space] - top


@compiled
def _draw_units(
    layout: Layout,
    rules: Options,
    board: Board,
    state: State,
    drawing: Drawing,
    changed: Spaces,
    near: Spaces,
) -> None:
    parts = layout.observation
    for space in changed:
        drawing.planes[parts.group_size + space] = drawing.planes[parts.area_castles + space] = 0
        for plane in range(3 * rules.players):
            drawing.planes[parts.units + plane * layout.spaces + space] = 0
        if space in state.occupied:
            plane = 3 * (owner_at(state, space) - 1) + suit_at(state, space)
            drawing.planes[parts.units + plane * layout.spaces + space] = 1
    rest = near & state.occupied
    while rest:
        group = group_at(board, state, first(rest))
        for space in group:
            drawing.planes[parts.group_size + space] = min(len(group), LARGEST_GROUP)
            near |= board.neighbours[space]
        rest &= ~group
    for seat in range(1, rules.players + 1):
        # Groups must touch to dominate, so a seat with no unit near these keeps its targets.
        if near & (state.units[seat] | drawing.units[seat]):
            found = targets(rules, board, state, seat)
            _flip(
                drawing, parts.targets + (seat - 1) * layout.spaces, found ^ drawing.targets[seat]
            )
            drawing.targets[seat] = found


@compiled
def _draw_areas(
    layout: Layout, board: Board, state: State, drawing: Drawing, units: Spaces, near: Spaces
) -> None:
    near &= units
    while near:
        area = connected(board, first(near), units)
        joined = min(len(area & state.castles), MOST_JOINED)
        _paint(drawing, layout.observation.area_castles, area, joined)
        near &= ~area


@compiled
def _redraw(layout: Layout, rules: Options, board: Board, state: State, drawing: Drawing) -> None:
    """Make a drawing show this position."""
    if drawing.land != board.land:
        _draw_land(layout, board, drawing)
    changed, castles = NOWHERE, state.castles ^ drawing.castles
    for seat in range(1, rules.players + 1):
        changed |= state.units[seat] ^ drawing.units[seat]
    for suit in range(3):
        changed |= state.suits[suit] ^ drawing.suits[suit]
        drawing.suits[suit] = state.suits[suit]
    near = changed | castles  # only a group or an area with one of these can differ
    for space in changed:
        near |= board.neighbours[space]
    if changed | castles:  # a castle may add to a group's defence
        _draw_units(layout, rules, board, state, drawing, changed, near)
    for seat in range(1, rules.players + 1):
        if (changed | castles) & (state.units[seat] | drawing.units[seat]):
            _draw_areas(layout, board, state, drawing, state.units[seat], near)
        drawing.units[seat] = state.units[seat]
    _flip(drawing, layout.observation.castles, castles)
    drawing.castles = state.castles


@inlined
def _count(out: Floats, at: int, pile: Pile) -> None:
    for suit in range(3):
        out[at + suit] = pile[suit]


@compiled
def _copy(layout: Layout, out: Floats, at: int, drawing: Drawing, start: int, end: int) -> None:
    """Copy planes that have one scale."""
    factor = layout.factors[start]
    for index in range(end - start):
        out[at + index] = factor * drawing.planes[start + index]


@compiled
def _planes(layout: Layout, drawing: Drawing, seat: int, out: Floats, at: int) -> None:
    parts, before = layout.observation, (seat - 1) * layout.spaces
    _copy(layout, out, at, drawing, 0, parts.units)
    for start, own, end in (  # these go by seat, beginning with the observer's own planes
        (parts.units, parts.units + 3 * before, parts.targets),
        (parts.targets, parts.targets + before, parts.group_size),
    ):
        _copy(layout, out, at + start, drawing, own, end)
        _copy(layout, out, at + start + end - own, drawing, start, own)
    _copy(layout, out, at + parts.group_size, drawing, parts.group_size, parts.area_castles)
    _copy(layout, out, at + parts.area_castles, drawing, parts.area_castles, parts.cells)
    _copy(layout, out, at + parts.cells, drawing, parts.cells, parts.step)


@compiled
def _progress(
    layout: Layout, rules: Options, board: Board, state: State, seat: int, out: Floats, at: int
) -> None:
    parts, this_turn = layout.observation, 1 if state.turn else 0
    out[at + parts.step + state.step] = 1
    out[at + parts.seat + seat - 1] = 1
    out[at + parts.player + places_on(rules, seat, state.player)] = 1
    if state.mover != DEALER:
        out[at + parts.mover + places_on(rules, seat, state.mover)] = 1
    if state.step == CASTLE_STEP:
        for space in board.newest_tile:
            out[at + parts.focus + space] = 1
    if state.step in (GARRISON_STEP, ADVANCE_STEP):
        out[at + parts.focus + state.focus] = 1
    if state.step == ADVANCE_STEP:
        out[at + parts.victim + places_on(rules, seat, state.victim)] = 1
    if state.step == PLACE_STEP:
        out[at + parts.taken + state.taken] = 1
    out[at + parts.retreated] = int(state.retreated)
    out[at + parts.exchanged] = int(state.exchanged)
    out[at + parts.exchanging_late] = int(state.exchanging_late)
    out[at + parts.reserve] = state.reserve
    for scale in range(2):
        out[at + parts.turns_left + scale] = turns_left(rules, state) + this_turn
        if rules.quiet_limit:
            out[at + parts.quiet_turns_left + scale] = quiet_turns_left(rules, state) + this_turn
    for kind in range(layout.kinds):
        out[at + parts.tiles_laid + kind] = board.laid[kind]


@compiled
def _cards(layout: Layout, rules: Options, state: State, seat: int, out: Floats, at: int) -> None:
    parts = layout.observation
    _count(out, at + parts.hand, state.hand[seat])  # the one look at what is hidden
    for other in range(1, rules.players + 1):
        place = places_on(rules, seat, other)
        out[at + parts.out + place] = int(is_out(rules, state, other))
        out[at + parts.hand_size + place] = state.hand_size[other]
        _count(out, at + parts.stock + 3 * place, state.stock[other])
        _count(out, at + parts.shown + 3 * place, state.shown[other])
        _count(out, at + parts.discard + 3 * place, state.discard[other])
        _count(out, at + parts.starting + 3 * place, state.starting[other])
        for owner in range(1, rules.players + 1):
            pile = place * rules.players + places_on(rules, seat, owner)
            _count(out, at + parts.prisoners + 3 * pile, state.prisoners[other][owner])


@entry
def observe(
    layout: Layout,
    rules: Options,
    board: Board,
    state: State,
    drawing: Drawing,
    seat: int,
    out: Floats,
    at: int,
) -> None:
    """From `at` on, write a seat's observation. The drawing is new, or of this game."""
    _redraw(layout, rules, board, state, drawing)
    _planes(layout, drawing, seat, out, at)
    parts = layout.observation
    for index in range(parts.step, parts.size):
        out[at + index] = int(index >= parts.rules)
    _progress(layout, rules, board, state, seat, out, at)
    _cards(layout, rules, state, seat, out, at)
    for index in range(parts.step, parts.size):
        out[at + index] = min(out[at + index] * layout.factors[index], 1.0)
