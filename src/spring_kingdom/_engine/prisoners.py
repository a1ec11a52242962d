"""A turn of Prisoners: deploy or exchange, attack, draw, extra turn."""

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.combat import deployable, dominators, group_at, offer_deploys
from spring_kingdom._engine.endings import check_win
from spring_kingdom._engine.moves import (
    ATTACK,
    DEAL,
    DEPLOY,
    EXTRA,
    FROM_DECK,
    FROM_DISCARD,
    PASS,
    RELEASE,
    TAKE,
    Moves,
    kind_of,
    offer,
    offer_spaces,
    operand,
    released,
)
from spring_kingdom._engine.options import EXCHANGE_EXTRA, EXCHANGE_OFF, Options
from spring_kingdom._engine.reasons import (
    ALREADY_EXCHANGED,
    LEGAL,
    NO_EXCHANGE,
    NOTHING_TO_TAKE,
    NOWHERE_TO_PLACE,
)
from spring_kingdom._engine.state import (
    ATTACK_STEP,
    ATTACKED,
    DEAL_STEP,
    DEALER,
    DEPLOY_STEP,
    DEPLOYED,
    EXTRA_STEP,
    PLACE_STEP,
    TAKE_STEP,
    TURN_OVER,
    State,
    ask,
    deck_size,
    in_deck,
    left_of,
    lift,
    move_to_hand,
    owner_at,
    place,
    play_from_hand,
    recycle,
    size,
    suit_at,
)
from spring_kingdom._native import Spaces, compiled, first, only


@compiled
def prisoners_of_suit(rules: Options, state: State, seat: int, suit: int) -> int:
    """How many prisoners of a suit a seat holds, whoever owns them."""
    count = 0
    for owner in range(1, rules.players + 1):
        count += state.prisoners[seat][owner][suit]
    return count


@compiled
def exchange_fault(rules: Options, state: State, spaces: Spaces) -> int:
    """Why no prisoner can be exchanged, given the spaces to deploy on; or `LEGAL`."""
    if rules.exchange == EXCHANGE_OFF:
        return NO_EXCHANGE
    if state.exchanged:
        return ALREADY_EXCHANGED
    if not deck_size(state, state.player) + size(state.discard[state.player]):
        return NOTHING_TO_TAKE
    return LEGAL if spaces else NOWHERE_TO_PLACE


@compiled
def _offer_extra_turns(rules: Options, state: State, moves: Moves, suit: int) -> None:
    held, cost = state.prisoners[state.player], rules.extra_turn_cost
    for one in range(min(cost, held[1][suit]), -1, -1):
        for two in range(min(cost - one, held[2][suit]), -1, -1):
            for three in range(min(cost - one - two, held[3][suit]), -1, -1):
                four = cost - one - two - three
                if four <= held[4][suit]:
                    offer(moves, EXTRA, one | two << 8, suit, three | four << 8)


@compiled
def offer_prisoners(rules: Options, board: Board, state: State, moves: Moves) -> None:
    """List the moves of a step, but for the attack and the deal."""
    seat = state.player
    if state.step == DEPLOY_STEP:
        spaces = deployable(rules, board, state, seat)
        offer_deploys(state, moves, spaces)
        if not moves.count:
            offer(moves, PASS, 0, 0, 0)
        if exchange_fault(rules, state, spaces) == LEGAL:
            for owner in range(1, rules.players + 1):
                for suit in range(3):
                    if state.prisoners[seat][owner][suit]:
                        offer(moves, RELEASE, owner, suit, 0)
    elif state.step == TAKE_STEP:
        for suit in range(3):
            if in_deck(state, seat, suit):
                offer(moves, TAKE, FROM_DECK, suit, 0)
            if state.discard[seat][suit]:
                offer(moves, TAKE, FROM_DISCARD, suit, 0)
    elif state.step == PLACE_STEP:
        offer_spaces(moves, DEPLOY, deployable(rules, board, state, seat), state.taken)
    else:
        for suit in range(3):
            _offer_extra_turns(rules, state, moves, suit)
        offer(moves, PASS, 0, 0, 0)


@compiled
def _capture(state: State, captor: int, units: Spaces) -> None:
    owner, suit = owner_at(state, first(units)), suit_at(state, first(units))
    lift(state, owner, suit, units)
    state.prisoners[captor][owner][suit] += len(units)
    state.captor = captor


@compiled
def _release(state: State, owner: int, suit: int, count: int) -> None:
    state.prisoners[state.player][owner][suit] -= count
    state.discard[owner][suit] += count


@compiled
def _make_room(rules: Options, board: Board, state: State, space: int) -> None:
    """Clear the player's unit from a space. A target cannot slip away: its group surrenders."""
    group = group_at(board, state, space)
    opponent = left_of(rules, state.player)
    while opponent != state.player:
        if dominators(rules, board, state, opponent, group):
            _capture(state, opponent, group)
            return
        opponent = left_of(rules, opponent)
    suit = suit_at(state, space)
    lift(state, state.player, suit, only(space))
    state.discard[state.player][suit] += 1


@compiled
def _deploy(rules: Options, board: Board, state: State, suit: int, space: int) -> None:
    from_hand = state.step == DEPLOY_STEP
    if from_hand:
        play_from_hand(state, state.player, suit)
    if space in state.occupied:
        _make_room(rules, board, state, space)
    place(state, state.player, suit, space)
    state.step = DEPLOY_STEP if not from_hand and rules.exchange == EXCHANGE_EXTRA else DEPLOYED
    check_win(rules, board, state)


@compiled
def refill(rules: Options, state: State) -> None:
    """After the attack: ask for a deal while one is due, and then about an extra turn."""
    seat = state.player
    if state.hand_size[seat] < rules.hand_size:
        if not deck_size(state, seat) and size(state.discard[seat]):
            recycle(state, seat)
        if deck_size(state, seat):
            ask(state, DEAL_STEP, DEALER)
            return
    state.step = TURN_OVER
    for suit in range(3):
        if 0 < rules.extra_turn_cost <= prisoners_of_suit(rules, state, seat, suit):
            ask(state, EXTRA_STEP, seat)


@compiled
def play_prisoners(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a move of a turn."""
    seat, kind, subject, suit = state.player, kind_of(move), operand(move, 0), operand(move, 1)
    if kind == DEPLOY:
        _deploy(rules, board, state, suit, subject)
    elif kind == DEAL:
        move_to_hand(state, seat, suit, 1)
        state.step = ATTACKED
    elif kind == ATTACK:
        _capture(state, seat, only(subject))
        state.last_attack = state.turn
        state.step = ATTACKED
    elif kind == RELEASE:
        _release(state, subject, suit, 1)
        state.exchanged = True
        state.step = TAKE_STEP
    elif kind == TAKE:
        pile = state.stock[seat] if subject == FROM_DECK else state.discard[seat]
        pile[suit] -= 1
        state.taken = suit
        state.step = PLACE_STEP
    elif kind == EXTRA:
        for owner in range(1, rules.players + 1):
            _release(state, owner, suit, released(move, owner))
        state.extra_turn = True
        state.step = TURN_OVER
    elif state.step == DEPLOY_STEP:
        state.step = DEPLOYED
    else:
        state.step = ATTACKED if state.step == ATTACK_STEP else TURN_OVER
