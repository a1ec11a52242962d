"""What prisoners buy: a card by exchange, or another turn."""

from spring_kingdom._engine.moves import (
    EXTRA,
    FROM_DECK,
    FROM_DISCARD,
    RELEASE,
    TAKE,
    Moves,
    offer,
    operand,
    released,
)
from spring_kingdom._engine.options import EXCHANGE_FREE, EXCHANGE_INSTEAD, EXCHANGE_OFF, Options
from spring_kingdom._engine.reasons import (
    ALREADY_EXCHANGED,
    EXCHANGE_AFTER_RETREAT,
    LEGAL,
    NO_EXCHANGE,
    NO_SUCH_PRISONER,
    NOTHING_TO_TAKE,
    NOWHERE_TO_PLACE,
)
from spring_kingdom._engine.state import State, deck_size, in_deck, size
from spring_kingdom._native import Spaces, compiled


@compiled
def prisoners_of_suit(rules: Options, state: State, seat: int, suit: int) -> int:
    """How many prisoners of a suit a seat holds, whoever owns them."""
    count = 0
    for owner in range(1, rules.players + 1):
        count += state.prisoners[seat][owner][suit]
    return count


@compiled
def _free(state: State, owner: int, suit: int, count: int) -> None:
    state.prisoners[state.player][owner][suit] -= count
    state.discard[owner][suit] += count


@compiled
def exchange_is_additional(rules: Options) -> bool:
    """Whether an exchange leaves the player a deploy from the hand."""
    return rules.exchange not in (EXCHANGE_OFF, EXCHANGE_INSTEAD)


@compiled
def exchange_fault(rules: Options, state: State, spaces: Spaces) -> int:
    """Why the player cannot exchange, given the spaces to deploy on; or `LEGAL`."""
    if rules.exchange == EXCHANGE_OFF:
        return NO_EXCHANGE
    if state.retreated:
        return EXCHANGE_AFTER_RETREAT
    if state.exchanged and rules.exchange != EXCHANGE_FREE:
        return ALREADY_EXCHANGED
    if not deck_size(state, state.player) + size(state.discard[state.player]):
        return NOTHING_TO_TAKE
    if not spaces:
        return NOWHERE_TO_PLACE
    for owner in range(1, rules.players + 1):
        if size(state.prisoners[state.player][owner]):
            return LEGAL
    return NO_SUCH_PRISONER


@compiled
def offer_releases(rules: Options, state: State, moves: Moves) -> None:
    """Offer each different prisoner that the player holds."""
    for owner in range(1, rules.players + 1):
        for suit in range(3):
            if state.prisoners[state.player][owner][suit]:
                offer(moves, RELEASE, owner, suit, 0)


@compiled
def release(state: State, owner: int, suit: int) -> None:
    """Begin an exchange."""
    _free(state, owner, suit, 1)
    state.exchanged = True


@compiled
def offer_takes(state: State, moves: Moves) -> None:
    """Offer each suit of the player's deck, and of their discard pile."""
    for suit in range(3):
        if in_deck(state, state.player, suit):
            offer(moves, TAKE, FROM_DECK, suit, 0)
        if state.discard[state.player][suit]:
            offer(moves, TAKE, FROM_DISCARD, suit, 0)


@compiled
def take(state: State, pile: int, suit: int) -> None:
    """Take the card that an exchange deploys."""
    cards = state.stock[state.player] if pile == FROM_DECK else state.discard[state.player]
    cards[suit] -= 1
    state.taken = suit


@compiled
def may_buy_turn(rules: Options, state: State, seat: int) -> bool:
    """Whether a seat holds the price of an extra turn."""
    if rules.extra_turn_cost:
        for suit in range(3):
            if prisoners_of_suit(rules, state, seat, suit) >= rules.extra_turn_cost:
                return True
    return False


@compiled
def offer_extra_turns(rules: Options, state: State, moves: Moves) -> None:
    """Offer each way to pay: one suit, of any owners."""
    held, cost = state.prisoners[state.player], rules.extra_turn_cost
    for suit in range(3):
        for one in range(min(cost, held[1][suit]), -1, -1):
            for two in range(min(cost - one, held[2][suit]), -1, -1):
                for three in range(min(cost - one - two, held[3][suit]), -1, -1):
                    four = cost - one - two - three
                    if four <= held[4][suit]:
                        offer(moves, EXTRA, one | two << 8, suit, three | four << 8)


@compiled
def buy_turn(rules: Options, state: State, move: int) -> None:
    """Pay for an extra turn."""
    for owner in range(1, rules.players + 1):
        _free(state, owner, operand(move, 1), released(move, owner))
    state.extra_turn = True
