"""Which moves depend on hidden cards, for a search that does not know them."""

from spring_kingdom._engine.moves import (
    DEPLOY,
    DRAW,
    FROM_DECK,
    TAKE,
    Moves,
    kind_of,
    offer,
    operand,
)
from spring_kingdom._engine.state import DEPLOY_STEP, TAKE_STEP, State, in_deck
from spring_kingdom._native import compiled, inlined


@compiled
def open_hand(state: State) -> None:
    """Put the player's cards where they allow every move that some hand would."""
    seat = state.player
    for suit in range(3):
        if state.step == DEPLOY_STEP and state.hand_size[seat]:
            state.hand[seat][suit] = state.stock[seat][suit]
        elif state.step == TAKE_STEP:
            state.hand[seat][suit] = 0


@inlined
def suit_needed(state: State, move: int) -> int:
    """The hidden card that a move needs, as a bit for its suit; 0 for none."""
    from_hand = kind_of(move) == DEPLOY and state.step == DEPLOY_STEP
    from_deck = kind_of(move) == TAKE and operand(move, 0) == FROM_DECK
    return 1 << operand(move, 1) if from_hand or from_deck else 0


@inlined
def suits_lacking(state: State) -> int:
    """The needs that the player's cards cannot meet."""
    lack, seat = 0, state.player
    for suit in range(3):
        has = in_deck(state, seat, suit) if state.step == TAKE_STEP else state.hand[seat][suit]
        lack |= (has == 0) << suit
    return lack


@compiled
def list_hands(state: State, hands: Moves) -> None:
    """Fill the list with every hand that the player may hold by what is public, as draws."""
    seat = state.player
    total, shown, stock = state.hand_size[seat], state.shown[seat], state.stock[seat]
    hands.count = 0
    for swords in range(shown[0], min(stock[0], total) + 1):
        for shields in range(shown[1], min(stock[1], total - swords) + 1):
            if shown[2] <= total - swords - shields <= stock[2]:
                offer(hands, DRAW, swords, shields, total - swords - shields)
