"""From the starting tile to the first turn."""

from spring_kingdom._engine.board import Board, lay, nearest
from spring_kingdom._engine.drawing import is_deal_due, offer_deals
from spring_kingdom._engine.moves import (
    CASTLE,
    DEAL,
    GARRISON,
    ORIGIN,
    RELOCATE,
    TILE,
    Moves,
    kind_of,
    offer,
    offer_spaces,
    operand,
)
from spring_kingdom._engine.options import FIRST_TURN_LAST, FOUNDING_ORDER_SNAKE, Options
from spring_kingdom._engine.state import (
    CASTLE_STEP,
    DEAL_STEP,
    DEALER,
    GARRISON_STEP,
    RELOCATE_STEP,
    TILE_STEP,
    State,
    ask,
    left_of,
    move_to_hand,
    place,
    sites,
)
from spring_kingdom._engine.tiles import is_founding, offer_tiles
from spring_kingdom._engine.turn import begin_turn
from spring_kingdom._native import NOWHERE, Spaces, compiled, entry, only


@compiled
def landlocked_castles(board: Board, state: State) -> Spaces:
    """The castles that the player would have to move to the coast."""
    return state.castles & state.units[state.player] & ~board.coast


@compiled
def destinations(rules: Options, board: Board, state: State, castle: int) -> Spaces:
    """The nearest coastal sites, as if the moving castle were not there."""
    others = state.castles & ~only(castle)
    return nearest(board, castle, sites(rules, board, state, others) & board.coast)


@entry
def first_player(rules: Options) -> int:
    """The seat that takes the first turn."""
    return rules.players if rules.first_turn == FIRST_TURN_LAST else 1


@compiled
def _is_second_round(rules: Options, state: State) -> bool:
    return state.tiles_laid // rules.players == 1


@compiled
def _ask_relocation(rules: Options, board: Board, state: State, seat: int) -> None:
    """Once round the table from this seat, and then the first turn."""
    while rules.relocate and rules.tiles_to_lay and seat <= rules.players:
        state.player = seat
        for castle in landlocked_castles(board, state):
            if destinations(rules, board, state, castle) != NOWHERE:
                ask(state, RELOCATE_STEP, seat)
                return
        seat += 1
    state.player = first_player(rules)
    begin_turn(rules, board, state)


@compiled
def _ask_tile(rules: Options, board: Board, state: State) -> None:
    """The founding rounds and the extra tiles, and then the relocation."""
    if state.tiles_laid == rules.tiles_to_lay:
        _ask_relocation(rules, board, state, 1)
        return
    before = state.tiles_laid % rules.players
    backwards = rules.founding_order == FOUNDING_ORDER_SNAKE and _is_second_round(rules, state)
    state.player = rules.players - before if backwards else 1 + before
    ask(state, TILE_STEP, state.player)


@compiled
def _ask_deal(rules: Options, board: Board, state: State, seat: int) -> None:
    """The opening hands from this seat on, and then the tiles."""
    while seat <= rules.players:
        state.player = seat
        if is_deal_due(rules, state):
            ask(state, DEAL_STEP, DEALER)
            return
        seat += 1
    _ask_tile(rules, board, state)


@entry
def start(rules: Options, board: Board, state: State) -> None:
    """Begin a game on a new board and state, or on those of a fixed island."""
    given, starting = int(rules.starting_prisoners), int(not board.land)
    for seat in range(1, rules.players + 1):
        for suit in range(3):
            state.starting[seat][suit] = starting
            state.prisoners[left_of(rules, seat)][seat][suit] = given
            placed = len(state.units[seat] & state.suits[suit])
            state.stock[seat][suit] = rules.cards[suit] - starting - given - placed
    if starting:
        lay(rules, board, rules.starting_tile, 0, 0)
    if starting and rules.neutral_castle and rules.players == 2:
        middle = 0
        for space in board.land:
            if len(board.neighbours[space]) > len(board.neighbours[middle]):
                middle = space
        state.castles = only(middle)
    state.reserve = rules.reserve_castles
    _ask_deal(rules, board, state, 1)


@compiled
def offer_setup(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """List the moves of a step of setup."""
    if state.step == DEAL_STEP:
        offer_deals(state, moves)
    elif state.step == TILE_STEP:
        offer_tiles(rules, board, state, moves)
    elif state.step == CASTLE_STEP:
        offer_spaces(
            moves, CASTLE, sites(rules, board, state, state.castles) & board.newest_tile, 0
        )
    elif state.step == GARRISON_STEP:
        for suit in range(3):
            if state.starting[state.mover][suit]:
                offer(moves, GARRISON, 0, suit, 0)
    elif state.step == RELOCATE_STEP:
        for castle in landlocked_castles(board, state):
            for site in destinations(rules, board, state, castle):
                offer(moves, RELOCATE, castle, site, 0)
    else:
        raise ValueError("offer_setup, in _engine/setup.py, lacks a step")


@compiled
def play_setup(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a move of setup."""
    kind, first, second = kind_of(move), operand(move, 0), operand(move, 1)
    if kind == DEAL:
        move_to_hand(state, state.player, second, 1)
        _ask_deal(rules, board, state, state.player)
    elif kind == TILE:
        lay(rules, board, rules.shapes[first], second - ORIGIN, operand(move, 2) - ORIGIN)
        if is_founding(rules, state):
            ask(state, CASTLE_STEP, state.player)
        else:
            state.tiles_laid += 1
            _ask_tile(rules, board, state)
    elif kind == CASTLE:
        state.castles |= only(first)
        state.focus = first
        is_guests = rules.guest_garrison and _is_second_round(rules, state)
        ask(state, GARRISON_STEP, left_of(rules, state.player) if is_guests else state.player)
    elif kind == GARRISON:
        state.starting[state.mover][second] -= 1
        place(state, state.mover, second, state.focus)
        state.tiles_laid += 1
        _ask_tile(rules, board, state)
    elif kind == RELOCATE:
        state.castles ^= only(first) | only(second)
        _ask_relocation(rules, board, state, state.player)
    else:
        raise ValueError("play_setup, in _engine/setup.py, lacks a kind of move")
