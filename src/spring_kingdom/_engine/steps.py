"""The two ways into the rules: list the legal moves, and play one of them."""

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.coast import begin_coast_turn, offer_coast, play_coast
from spring_kingdom._engine.combat import targets
from spring_kingdom._engine.endings import end_turn
from spring_kingdom._engine.moves import ATTACK, DEAL, PASS, Moves, offer, offer_spaces
from spring_kingdom._engine.options import COAST, Options
from spring_kingdom._engine.prisoners import offer_prisoners, play_prisoners, refill
from spring_kingdom._engine.setup import offer_setup, play_setup
from spring_kingdom._engine.state import (
    ATTACK_STEP,
    ATTACKED,
    DEAL_STEP,
    DEPLOY_STEP,
    DEPLOYED,
    OVER,
    TURN_OVER,
    State,
    ask,
    in_deck,
)
from spring_kingdom._native import entry


@entry
def list_moves(rules: Options, board: Board, state: State, moves: Moves) -> int:
    """Fill the list with the legal moves, in a stable order, and count them."""
    moves.count = 0
    if state.step == OVER:
        return 0
    if state.step == DEAL_STEP:
        for suit in range(3):
            if in_deck(state, state.player, suit):
                offer(moves, DEAL, 0, suit, 0)
    elif not state.turn:
        offer_setup(rules, board, state, moves)
    elif state.step == ATTACK_STEP:
        offer_spaces(moves, ATTACK, state.targets, 0)
        if not rules.must_attack:
            offer(moves, PASS, 0, 0, 0)
    elif rules.edition == COAST:
        offer_coast(rules, board, state, moves)
    else:
        offer_prisoners(rules, board, state, moves)
    return moves.count


@entry
def begin_turn(rules: Options, board: Board, state: State) -> None:
    """Start the next turn, as the player's."""
    state.turn += 1
    state.retreated = state.exchanged = state.extra_turn = False
    if rules.edition == COAST:
        begin_coast_turn(rules, board, state)
    else:
        ask(state, DEPLOY_STEP, state.player)


@entry
def play(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a legal move, and go on to the next decision. Only a tile changes the board."""
    state.captor = 0
    state.recycled = False
    if not state.turn:
        play_setup(rules, board, state, move)
    else:
        if rules.edition == COAST:
            play_coast(rules, board, state, move)
        else:
            play_prisoners(rules, board, state, move)
        if state.step == DEPLOYED:
            state.targets = targets(rules, board, state, state.player)
            if state.targets:
                state.step = ATTACK_STEP
            else:
                state.step = TURN_OVER if rules.edition == COAST else ATTACKED
        if state.step == ATTACKED:
            refill(rules, state)
        if state.step == TURN_OVER:
            end_turn(rules, state)
    if state.step == TURN_OVER:
        begin_turn(rules, board, state)
