"""What a seat knows, as numbers. Seats are counted clockwise from that seat."""

from spring_kingdom._engine import (
    ADVANCE_STEP,
    CASTLE_STEP,
    DEALER,
    GARRISON_STEP,
    PLACE_STEP,
    Board,
    Options,
    Pile,
    State,
    is_out,
    quiet_turns_left,
    turns_left,
)
from spring_kingdom._native import compiled, entry, inlined
from spring_kingdom.adapters._encoding.actions import places_on
from spring_kingdom.adapters._encoding.arrays import Bytes
from spring_kingdom.adapters._encoding.layout import Layout
from spring_kingdom.adapters._encoding.sketch import Sketch, redraw

FAR_OFF = 127  # a limit that is more turns away reads as this, so that each number fits a byte


@inlined
def _count(out: Bytes, at: int, pile: Pile) -> None:
    for suit in range(3):
        out[at + suit] = pile[suit]


@compiled
def _copy(out: Bytes, at: int, sketch: Sketch, start: int, end: int) -> None:
    for index in range(end - start):
        out[at + index] = sketch.planes[start + index]


@compiled
def _rotate(out: Bytes, at: int, sketch: Sketch, start: int, own: int, end: int) -> None:
    """Copy a part that goes by seat, beginning with the observer's own planes."""
    _copy(out, at + start, sketch, own, end)
    _copy(out, at + start + end - own, sketch, start, own)


@compiled
def _planes(layout: Layout, sketch: Sketch, seat: int, out: Bytes, at: int) -> None:
    parts, before = layout.observation, (seat - 1) * layout.spaces
    _copy(out, at, sketch, 0, parts.units)
    _rotate(out, at, sketch, parts.units, parts.units + 3 * before, parts.targets)
    _rotate(out, at, sketch, parts.targets, parts.targets + before, parts.group_size)
    _copy(out, at + parts.group_size, sketch, parts.group_size, parts.step)


@compiled
def _progress(
    layout: Layout, rules: Options, board: Board, state: State, seat: int, out: Bytes, at: int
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
    out[at + parts.reserve] = state.reserve
    out[at + parts.turns_left] = min(turns_left(rules, state) + this_turn, FAR_OFF)
    if rules.quiet_limit:
        quiet = quiet_turns_left(rules, state) + this_turn
        out[at + parts.quiet_turns_left] = min(quiet, FAR_OFF)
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
    sketch: Sketch,
    seat: int,
    out: Bytes,
    at: int,
) -> None:
    """From `at` on, write a seat's observation. The sketch is new, or of this game."""
    redraw(layout, rules, board, state, sketch)
    _planes(layout, sketch, seat, out, at)
    for index in range(at + layout.observation.step, at + layout.observation.size):
        out[index] = 0
    _progress(layout, rules, board, state, seat, out, at)
    _cards(layout, rules, state, seat, out, at)
