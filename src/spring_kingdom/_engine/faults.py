"""Which rule forbids a move. The list of legal moves decides; this only explains."""

from spring_kingdom._engine import reasons
from spring_kingdom._engine.board import Board, beside
from spring_kingdom._engine.combat import group_at, hunter_of
from spring_kingdom._engine.deploying import closed, deployable
from spring_kingdom._engine.drawing import income
from spring_kingdom._engine.moves import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DEAL,
    DEPLOY,
    DRAW,
    EXTRA,
    FROM_DECK,
    GARRISON,
    ORIGIN,
    PASS,
    RELEASE,
    RELOCATE,
    RETREAT,
    TAKE,
    TILE,
    kind_of,
    operand,
    released,
)
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.prisoners import exchange_fault
from spring_kingdom._engine.setup import landlocked_castles
from spring_kingdom._engine.state import (
    ATTACK_STEP,
    CASTLE_STEP,
    DEPLOY_STEP,
    PLACE_STEP,
    State,
    deck_size,
    sites,
    suit_at,
)
from spring_kingdom._engine.tiles import tile_fault
from spring_kingdom._native import Spaces, compiled, entry, only

# The kind of move that each step asks for, in the order of the steps.
_ASKED = (
    *(TILE, CASTLE, GARRISON, RELOCATE),
    *(DRAW, DEPLOY, TAKE, DEPLOY, ATTACK, ADVANCE, CASTLE, RELEASE, DEAL, EXTRA),
)


@compiled
def _site_fault(rules: Options, board: Board, state: State, space: int, castles: Spaces) -> int:
    if state.step == CASTLE_STEP and space not in board.newest_tile:
        return reasons.NOT_ON_NEW_TILE
    if space in state.castles:
        return reasons.HAS_CASTLE
    if space in state.occupied:
        return reasons.HAS_UNIT
    if space not in sites(rules, board, state, castles):
        return reasons.NEXT_TO_CASTLE
    return reasons.NOT_NEAREST if space in board.coast else reasons.NOT_COASTAL


@compiled
def _draw_fault(rules: Options, board: Board, state: State, move: int) -> int:
    total = operand(move, 0) + operand(move, 1) + operand(move, 2)
    if total != income(rules, board, state, state.player):
        return reasons.WRONG_DRAW_SIZE
    if total > deck_size(state, state.player):
        for suit in range(3):
            if operand(move, suit) < state.stock[state.player][suit]:
                return reasons.MUST_EMPTY_DECK
    return reasons.DECK_LACKS


@compiled
def _deploy_fault(rules: Options, board: Board, state: State, suit: int, space: int) -> int:
    if state.step == PLACE_STEP and suit != state.taken:
        return reasons.NOT_THE_TAKEN_CARD
    if state.step == DEPLOY_STEP and not state.hand[state.player][suit]:
        return reasons.NOT_IN_HAND
    if space in state.occupied and not rules.replace:
        return reasons.HAS_UNIT
    if space in state.occupied & ~state.units[state.player]:
        return reasons.OPPONENTS_UNIT
    if space in closed(rules, board, state, state.player):
        return reasons.SLOW_START
    return reasons.CASTLE_OUT_OF_REACH


@compiled
def _attack_fault(board: Board, state: State, space: int) -> int:
    if space not in state.occupied & ~state.units[state.player]:
        return reasons.NO_OPPONENT_THERE
    hunters = state.units[state.player] & state.suits[hunter_of(suit_at(state, space))]
    if beside(board, group_at(board, state, space)) & hunters:
        return reasons.HUNTER_TOO_SMALL
    return reasons.NO_HUNTER_ADJACENT


@compiled
def _alternative_fault(rules: Options, board: Board, state: State, kind: int) -> int:
    """The fault of a move that is not of the kind that the step asks for."""
    if kind == PASS and state.step == ATTACK_STEP:
        return reasons.MUST_ATTACK
    if state.step != DEPLOY_STEP:
        return reasons.WRONG_STEP
    spaces = deployable(rules, board, state, state.player)
    if kind == PASS:
        can_deploy = state.hand_size[state.player] > 0 and bool(spaces)
        return reasons.MUST_DEPLOY if can_deploy else reasons.MUST_RETREAT
    if kind == RETREAT:
        if not rules.retreat:
            return reasons.NO_RETREAT
        if state.exchanged:
            return reasons.RETREAT_AFTER_EXCHANGE
        return reasons.ALREADY_RETREATED if state.retreated else reasons.NOT_YOUR_UNIT
    if kind == RELEASE:
        fault = exchange_fault(rules, state, spaces)
        return reasons.NO_SUCH_PRISONER if fault == reasons.LEGAL else fault
    return reasons.WRONG_STEP


@entry
def fault_of(rules: Options, board: Board, state: State, move: int) -> int:
    """The reason that a move is not among the legal ones, in a game that is not over."""
    kind, first, second = kind_of(move), operand(move, 0), operand(move, 1)
    if kind != _ASKED[state.step]:
        return _alternative_fault(rules, board, state, kind)
    if kind == TILE:
        if first >= rules.shape_count:
            return reasons.WRONG_SHAPE
        q, r = second - ORIGIN, operand(move, 2) - ORIGIN
        return tile_fault(rules, board, state, rules.shapes[first], q, r, rules.tile_contact)
    if kind == CASTLE:
        return _site_fault(rules, board, state, first, state.castles)
    if kind == RELOCATE:
        if first not in landlocked_castles(board, state):
            return reasons.NO_LANDLOCKED_CASTLE
        return _site_fault(rules, board, state, second, state.castles & ~only(first))
    if kind == DRAW:
        return _draw_fault(rules, board, state, move)
    if kind == DEPLOY:
        return _deploy_fault(rules, board, state, second, first)
    if kind == ATTACK:
        return _attack_fault(board, state, first)
    if kind == EXTRA:
        paid = released(move, 1) + released(move, 2) + released(move, 3) + released(move, 4)
        enough = paid == rules.extra_turn_cost
        return reasons.TOO_FEW_PRISONERS if enough else reasons.WRONG_EXTRA_COST
    if kind == GARRISON:
        return reasons.NO_STARTING_CARD
    if kind == ADVANCE:
        return reasons.NOT_AN_ATTACKER
    if kind == RELEASE:
        return reasons.NO_SUCH_PRISONER
    if kind == DEAL:
        return reasons.NOT_IN_DECK
    if kind == TAKE:
        return reasons.NOT_IN_DECK if first == FROM_DECK else reasons.NOT_IN_DISCARD
    raise ValueError("fault_of, in _engine/faults.py, lacks a kind of move")
