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
from spring_kingdom.adapters._encoding.layout import Bytes, Layout

_MAX_PLANES = 30  # of four players on hexagons
MAX_TURNS_SHOWN = 127  # a limit that is further off reads as this, so that it fits a byte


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
    planes: Annotated[Row[Byte], _MAX_PLANES * MAX_SPACES]  # signed, to those who read them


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
    for index in range(parts.neighbours, parts.step):
        planes[index] = -1
    _paint(drawing, parts.land, board.land, 1)
    _paint(drawing, parts.coast, board.coast, 1)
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
            drawing.planes[parts.group_size + space] = len(group)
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
        _paint(drawing, layout.observation.area_castles, area, len(area & state.castles))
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
def _count(out: Bytes, at: int, pile: Pile) -> None:
    for suit in range(3):
        out[at + suit] = pile[suit]


@compiled
def _copy(out: Bytes, at: int, drawing: Drawing, start: int, end: int) -> None:
    for index in range(end - start):
        out[at + index] = drawing.planes[start + index]


@compiled
def _rotate(out: Bytes, at: int, drawing: Drawing, start: int, own: int, end: int) -> None:
    """Copy a part that goes by seat, beginning with the observer's own planes."""
    _copy(out, at + start, drawing, own, end)
    _copy(out, at + start + end - own, drawing, start, own)


@compiled
def _planes(layout: Layout, drawing: Drawing, seat: int, out: Bytes, at: int) -> None:
    parts, before = layout.observation, (seat - 1) * layout.spaces
    _copy(out, at, drawing, 0, parts.units)
    _rotate(out, at, drawing, parts.units, parts.units + 3 * before, parts.targets)
    _rotate(out, at, drawing, parts.targets, parts.targets + before, parts.group_size)
    _copy(out, at + parts.group_size, drawing, parts.group_size, parts.step)


@compiled
def _progress(
    layout: Layout, rules: Options, board: Board, state: State, seat: int, out: Bytes, at: int
) -> None:
    parts, this_turn = layout.observation, 1 if state.turn else 0
    out[at + parts.step + layout.steps[state.step]] = 1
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
    out[at + parts.reserve] = state.reserve
    out[at + parts.turns_left] = min(turns_left(rules, state) + this_turn, MAX_TURNS_SHOWN)
    if rules.quiet_limit:
        quiet = quiet_turns_left(rules, state) + this_turn
        out[at + parts.quiet_turns_left] = min(quiet, MAX_TURNS_SHOWN)
    for kind in range(layout.kinds):
        out[at + parts.tiles_laid + kind] = board.laid[kind]


@compiled
def _cards(layout: Layout, rules: Options, state: State, seat: int, out: Bytes, at: int) -> None:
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
    out: Bytes,
    at: int,
) -> None:
    """From `at` on, write a seat's observation. The drawing is new, or of this game."""
    _redraw(layout, rules, board, state, drawing)
    _planes(layout, drawing, seat, out, at)
    for index in range(at + layout.observation.step, at + layout.observation.size):
        out[index] = 0
    _progress(layout, rules, board, state, seat, out, at)
    _cards(layout, rules, state, seat, out, at)
