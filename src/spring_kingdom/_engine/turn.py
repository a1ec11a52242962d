"""A turn: its steps in order, the moves that each offers, and where each move leads."""

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.combat import advance, attack, targets
from spring_kingdom._engine.deploying import (
    deploy,
    deployable,
    may_retreat,
    offer_deploys,
    offer_retreats,
    retreat,
)
from spring_kingdom._engine.drawing import draw, income, is_deal_due, offer_deals, offer_draws
from spring_kingdom._engine.endings import check_win, end_turn
from spring_kingdom._engine.moves import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DEAL,
    DEPLOY,
    DRAW,
    EXTRA,
    PASS,
    RELEASE,
    RETREAT,
    TAKE,
    Moves,
    kind_of,
    offer,
    offer_spaces,
    operand,
)
from spring_kingdom._engine.options import EXCHANGE_FREE, Options
from spring_kingdom._engine.prisoners import (
    buy_turn,
    exchange_fault,
    exchange_is_additional,
    may_buy_turn,
    offer_extra_turns,
    offer_releases,
    offer_takes,
    release,
    take,
)
from spring_kingdom._engine.reasons import LEGAL
from spring_kingdom._engine.state import (
    ADVANCE_STEP,
    ATTACK_STEP,
    DEAL_STEP,
    DEALER,
    DEPLOY_STEP,
    DRAW_STEP,
    EXCHANGE_STEP,
    EXTRA_STEP,
    OVER,
    PLACE_STEP,
    RESERVE_STEP,
    TAKE_STEP,
    State,
    ask,
    coastal_sites,
    deck_size,
    move_to_hand,
    play_from_hand,
    recycle,
)
from spring_kingdom._native import NOWHERE, compiled, entry, inlined, only


@entry
def begin_turn(rules: Options, board: Board, state: State) -> None:
    """Start the next turn, as the player's, with the draw if one is due."""
    state.turn += 1
    state.focus = state.victim = state.taken = 0
    state.targets = state.attackers = NOWHERE
    state.retreated = state.exchanged = state.exchanging_late = state.extra_turn = False
    draws = not state.hand_size[state.player] and income(rules, board, state, state.player) > 0
    ask(state, DRAW_STEP if draws else DEPLOY_STEP, state.player)


@compiled
def _may_place_reserve(rules: Options, board: Board, state: State) -> bool:
    return state.victim > 0 and state.reserve > 0 and bool(coastal_sites(rules, board, state))


@compiled
def _may_exchange_late(rules: Options, board: Board, state: State) -> bool:
    return (
        rules.exchange == EXCHANGE_FREE
        and exchange_fault(rules, state, deployable(rules, board, state, state.player)) == LEGAL
    )


@inlined
def _go_on(rules: Options, board: Board, state: State, step: int) -> None:
    """Ask the first step, from this one on, whose condition holds. A turn always deploys."""
    seat = state.player
    if step == ATTACK_STEP:
        state.targets = targets(rules, board, state, seat)
    if step < ATTACK_STEP:
        ask(state, step, seat)
    elif step <= ATTACK_STEP and state.targets:
        ask(state, ATTACK_STEP, seat)
    elif step <= ADVANCE_STEP and state.attackers:
        ask(state, ADVANCE_STEP, seat)
    elif step <= RESERVE_STEP and _may_place_reserve(rules, board, state):
        ask(state, RESERVE_STEP, state.victim)
    elif step <= EXCHANGE_STEP and _may_exchange_late(rules, board, state):
        state.exchanging_late = True
        ask(state, EXCHANGE_STEP, seat)
    elif step <= DEAL_STEP and is_deal_due(rules, state):
        if not deck_size(state, seat):  # beforehand, so that the odds are known
            recycle(state, seat)
        ask(state, DEAL_STEP, DEALER)
    elif step <= EXTRA_STEP and may_buy_turn(rules, state, seat):
        ask(state, EXTRA_STEP, seat)
    else:
        end_turn(rules, state)
        if state.step != OVER:
            begin_turn(rules, board, state)


@compiled
def _offer_deployment(rules: Options, board: Board, state: State, moves: Moves) -> None:
    spaces = deployable(rules, board, state, state.player)
    offer_deploys(state, moves, spaces)
    if may_retreat(rules, state):
        offer_retreats(board, state, moves)
    if not moves.count:
        offer(moves, PASS, 0, 0, 0)
    if exchange_fault(rules, state, spaces) == LEGAL:
        offer_releases(rules, state, moves)


@compiled
def offer_turn(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """List the moves of a step of a turn."""
    step = state.step
    if step == DRAW_STEP:
        offer_draws(rules, board, state, moves)
    elif step == DEPLOY_STEP:
        _offer_deployment(rules, board, state, moves)
    elif step == TAKE_STEP:
        offer_takes(state, moves)
    elif step == PLACE_STEP:
        offer_spaces(moves, DEPLOY, deployable(rules, board, state, state.player), state.taken)
    elif step == ATTACK_STEP:
        offer_spaces(moves, ATTACK, state.targets, 0)
        if not rules.must_attack:
            offer(moves, PASS, 0, 0, 0)
    elif step == ADVANCE_STEP:
        offer_spaces(moves, ADVANCE, state.attackers, 0)
        offer(moves, PASS, 0, 0, 0)
    elif step == RESERVE_STEP:
        offer_spaces(moves, CASTLE, coastal_sites(rules, board, state), 0)
        offer(moves, PASS, 0, 0, 0)
    elif step == EXCHANGE_STEP:
        offer_releases(rules, state, moves)
        offer(moves, PASS, 0, 0, 0)
    elif step == DEAL_STEP:
        offer_deals(state, moves)
    elif step == EXTRA_STEP:
        offer_extra_turns(rules, state, moves)
        offer(moves, PASS, 0, 0, 0)
    else:
        raise ValueError("offer_turn, in _engine/turn.py, lacks a step")


@compiled
def _after_deploying(rules: Options, state: State) -> int:
    """The step that follows a deploy, from the hand or at the end of an exchange."""
    if state.exchanging_late:
        return EXCHANGE_STEP
    is_deployment = state.step == DEPLOY_STEP or not exchange_is_additional(rules)
    return ATTACK_STEP if is_deployment else DEPLOY_STEP


@compiled
def play_turn(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a move of a turn."""
    kind, subject, suit = kind_of(move), operand(move, 0), operand(move, 1)
    following = state.step + 1
    if kind == DEPLOY:
        if state.step == DEPLOY_STEP:
            play_from_hand(state, state.player, suit)
        deploy(rules, board, state, suit, subject)
        following = _after_deploying(rules, state)
    elif kind == DRAW:
        draw(state, move)
    elif kind == RETREAT:
        retreat(board, state, subject)
        following = DEPLOY_STEP
    elif kind == RELEASE:
        release(state, subject, suit)
        following = TAKE_STEP
    elif kind == TAKE:
        take(state, subject, suit)
    elif kind == ATTACK:
        attack(rules, board, state, subject)
    elif kind == ADVANCE:
        advance(state, subject)
    elif kind == CASTLE:
        state.castles |= only(subject)
        state.reserve -= 1
    elif kind == DEAL:
        move_to_hand(state, state.player, suit, 1)
        following = DEAL_STEP
    elif kind == EXTRA:
        buy_turn(rules, state, move)
    elif kind != PASS:
        raise ValueError("play_turn, in _engine/turn.py, lacks a kind of move")
    elif state.step == DEPLOY_STEP:
        following = ATTACK_STEP
    if kind in (DEPLOY, ADVANCE):
        check_win(rules, board, state)
    if state.step != OVER:
        _go_on(rules, board, state, following)
