"""From the starting tile to the first turn, in both editions."""

from spring_kingdom._engine.board import Board, lay, nearest
from spring_kingdom._engine.moves import (
    CASTLE,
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
from spring_kingdom._engine.options import COAST, PRISONERS, Options
from spring_kingdom._engine.state import (
    CASTLE_STEP,
    DEAL_STEP,
    DEALER,
    GARRISON_STEP,
    RELOCATE_STEP,
    TILE_STEP,
    TURN_OVER,
    State,
    ask,
    left_of,
    move_to_hand,
    place,
    sites,
)
from spring_kingdom._engine.tiles import FOUNDING_ROUNDS, is_founding, offer_tiles
from spring_kingdom._native import NOWHERE, Spaces, compiled, entry, only


@entry
def start(rules: Options, board: Board, state: State) -> None:
    """Begin a game on a new board and state."""
    lay(rules, board, rules.starting_tile, 0, 0)
    given = 1 if rules.edition == PRISONERS else 0
    for seat in range(1, rules.players + 1):
        for suit in range(3):
            state.starting[seat][suit] = 1
            state.prisoners[left_of(rules, seat)][seat][suit] = given
            state.stock[seat][suit] = rules.cards[suit] - 1 - given
    state.player = 1
    state.reserve = rules.reserve_castles
    if rules.edition == COAST:
        ask(state, TILE_STEP, 1)
        return
    if rules.players == 2:
        middle = 0
        for space in board.land:
            if len(board.neighbours[space]) > len(board.neighbours[middle]):
                middle = space
        state.castles = only(middle)
    ask(state, DEAL_STEP, DEALER)


@compiled
def landlocked_castles(board: Board, state: State) -> Spaces:
    """The castles that the player would have to move to the coast."""
    return state.castles & state.units[state.player] & ~board.coast


@compiled
def destinations(rules: Options, board: Board, state: State, castle: int) -> Spaces:
    """The nearest coastal sites, as if the moving castle were not there."""
    others = state.castles & ~only(castle)
    return nearest(board, castle, sites(rules, board, state, others) & board.coast)


@compiled
def offer_setup(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """List the moves of a step of setup, but for a deal."""
    if state.step == TILE_STEP:
        offer_tiles(rules, board, state, moves)
    elif state.step == CASTLE_STEP:
        offer_spaces(
            moves, CASTLE, sites(rules, board, state, state.castles) & board.newest_tile, 0
        )
    elif state.step == GARRISON_STEP:
        for suit in range(3):
            if state.starting[state.mover][suit]:
                offer(moves, GARRISON, 0, suit, 0)
    else:
        for castle in landlocked_castles(board, state):
            for site in destinations(rules, board, state, castle):
                offer(moves, RELOCATE, castle, site, 0)


@compiled
def _ask_relocation(rules: Options, board: Board, state: State) -> None:
    while True:
        for castle in landlocked_castles(board, state):
            if destinations(rules, board, state, castle) != NOWHERE:
                ask(state, RELOCATE_STEP, state.player)
                return
        if state.player == rules.players:
            state.step = TURN_OVER
            return
        state.player += 1


@compiled
def _finish_tile(rules: Options, board: Board, state: State) -> None:
    state.tiles_laid += 1
    state.player = left_of(rules, state.player)
    rounds = FOUNDING_ROUNDS + (1 if rules.edition == COAST and rules.players < 4 else 0)
    if state.tiles_laid < rounds * rules.players:
        ask(state, TILE_STEP, state.player)
    elif rules.edition == COAST:
        _ask_relocation(rules, board, state)
    else:
        state.step = TURN_OVER


@compiled
def _deal(rules: Options, state: State, suit: int) -> None:
    move_to_hand(state, state.player, suit, 1)
    if state.hand_size[state.player] == rules.hand_size:
        state.player = left_of(rules, state.player)
        if state.player == 1:
            ask(state, TILE_STEP, 1)


@compiled
def play_setup(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a move of setup. The last leaves `TURN_OVER`, with seat 1 as the player."""
    kind, first, second = kind_of(move), operand(move, 0), operand(move, 1)
    if kind == TILE:
        lay(rules, board, rules.shapes[first], second - ORIGIN, operand(move, 2) - ORIGIN)
        if is_founding(rules, state):
            ask(state, CASTLE_STEP, state.player)
        else:
            _finish_tile(rules, board, state)
    elif kind == CASTLE:
        state.castles |= only(first)
        state.focus = first
        swapped = rules.edition == PRISONERS and state.tiles_laid // rules.players == 1
        ask(state, GARRISON_STEP, left_of(rules, state.player) if swapped else state.player)
    elif kind == GARRISON:
        state.starting[state.mover][second] -= 1
        place(state, state.mover, second, state.focus)
        _finish_tile(rules, board, state)
    elif kind == RELOCATE:
        state.castles ^= only(first) | only(second)
        _ask_relocation(rules, board, state)
    else:
        _deal(rules, state, second)
    if state.step == TURN_OVER:
        state.player = 1
