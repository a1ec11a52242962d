"""What the rest of a turn may still do, so that a proof need not look at every line.

These are bounds: they may allow too much, and must never allow too little. A rule that gives a turn
more to do has to be counted here; `tests/search/test_proofs.py` fails until it is.
"""

from spring_kingdom._engine.board import Board, beside, connected
from spring_kingdom._engine.combat import joins_enough_castles
from spring_kingdom._engine.endings import can_go_out, is_out
from spring_kingdom._engine.options import EXCHANGE_FREE, EXCHANGE_OFF, Options
from spring_kingdom._engine.prisoners import exchange_is_additional
from spring_kingdom._engine.state import (
    ADVANCE_STEP,
    ATTACK_STEP,
    DEPLOY_STEP,
    EXCHANGE_STEP,
    PLACE_STEP,
    RESERVE_STEP,
    TAKE_STEP,
    State,
    size,
)
from spring_kingdom._native import NOWHERE, Spaces, compiled, entry, first, only


@compiled
def _may_attack(state: State) -> bool:
    return state.step <= ATTACK_STEP and not state.exchanging_late


@compiled
def _exchanges_left(rules: Options, state: State) -> int:
    """How many more the player could begin."""
    if rules.exchange == EXCHANGE_OFF or state.retreated or state.step > EXCHANGE_STEP:
        return 0
    held = 0
    for owner in range(1, rules.players + 1):
        held += size(state.prisoners[state.player][owner])
    if rules.exchange == EXCHANGE_FREE:
        return held + (rules.capture and _may_attack(state))
    return 1 if held and state.step <= DEPLOY_STEP and not state.exchanged else 0


@entry
def deploys_left(rules: Options, state: State) -> int:
    """How many more cards the player could deploy in this turn."""
    from_hand = 1 if state.step <= PLACE_STEP and not state.exchanging_late else 0
    if not exchange_is_additional(rules):
        return from_hand
    return from_hand + (state.step in (TAKE_STEP, PLACE_STEP)) + _exchanges_left(rules, state)


@entry
def only_suits_matter(rules: Options, state: State, cards: int) -> bool:
    """Whether this turn can do the same with any two hands of so many cards and the same suits.

    It plays one card from the hand; but what is in the hand is not in the deck, for an exchange.
    """
    wanted, seat = _exchanges_left(rules, state), state.player
    for suit in range(3):
        stock = state.stock[seat][suit]
        if stock and max(stock - cards, 0) + state.discard[seat][suit] < wanted:
            return False
    return True


@compiled
def winning_spaces(
    rules: Options, board: Board, state: State, own: Spaces, among: Spaces
) -> Spaces:
    """Those of some spaces with which these units would come to join enough castles."""
    held = own & state.castles
    if len(held) < rules.castles_to_win - 1:
        return NOWHERE
    once = twice = NOWHERE  # beside one area with a castle, and beside two
    rest = held
    while rest:
        area = connected(board, first(rest), own)
        rest &= ~area
        border = beside(board, area)
        twice |= once & border
        once |= border
    found = NOWHERE
    for space in (twice | once & state.castles) & among:
        if joins_enough_castles(rules, board, state, own | only(space)):
            found |= only(space)
    return found


@compiled
def _one_more_wins(rules: Options, board: Board, state: State, own: Spaces, among: Spaces) -> bool:
    """Whether these units join enough castles, as they are or with one of some other spaces."""
    if joins_enough_castles(rules, board, state, own):
        return True
    return bool(winning_spaces(rules, board, state, own, among))


@compiled
def _two_more_win(rules: Options, board: Board, state: State, one: Spaces, other: Spaces) -> bool:
    """Whether the player would join enough castles with a space from each of two sets."""
    own = state.units[state.player]
    if _one_more_wins(rules, board, state, own, one | other):
        return True
    if not one or not other:
        return False
    # A winning area has more than two spaces, so one of the new ones is beside an old one.
    for space in beside(board, own) & (one | other):
        rest = (other if space in one else NOWHERE) | (one if space in other else NOWHERE)
        if _one_more_wins(rules, board, state, own | only(space), rest):
            return True
    return False


@compiled
def _castles_in_range(board: Board, state: State, among: Spaces, gains: int, wanted: int) -> bool:
    """Whether from some castle enough are each no more than so many new spaces away."""
    own = state.units[state.player]
    if len(state.castles & own) + gains < wanted:
        return False
    for castle in state.castles & (own | among):
        reached = added = only(castle)
        for _ in range(gains + (castle in own)):
            border = NOWHERE
            while added:
                reached |= added
                border |= beside(board, added)
                added = border & own & ~reached
            added = border & among & ~reached
        if len(reached & state.castles) >= wanted:
            return True
    return False


@compiled
def _may_stand_last(rules: Options, state: State) -> bool:
    """Whether one attack could leave every opponent out."""
    left = 0
    for seat in range(1, rules.players + 1):
        if seat != state.player and not is_out(rules, state, seat):
            left += len(state.units[seat]) + 2 * state.hand_size[seat]
    return left <= 1


@compiled
def may_win(rules: Options, board: Board, state: State) -> bool:
    """False only if the player cannot win in what is left of the turn, whatever the hand."""
    if can_go_out(rules) and _may_stand_last(rules, state):
        return True
    empty, deploys = board.land & ~state.occupied, deploys_left(rules, state)
    emptied = NOWHERE  # the spaces of which an attack could clear one
    if _may_attack(state):
        theirs = state.occupied & ~state.units[state.player]
        emptied = state.targets if state.step == ATTACK_STEP else theirs
    stormed = only(state.focus) if state.step == ADVANCE_STEP else NOWHERE
    stormed |= emptied if rules.advance else NOWHERE
    gains, new_castles = deploys + bool(stormed), 0
    if rules.exchange == EXCHANGE_FREE and _exchanges_left(rules, state):  # after the attack, too
        empty |= emptied
        is_due = state.reserve > 0 and state.step <= RESERVE_STEP and not state.exchanging_late
        new_castles = 1 if is_due else 0
    if gains > 2 or new_castles:
        wanted = rules.castles_to_win - new_castles
        return _castles_in_range(board, state, empty | stormed, gains, wanted)
    one, other = empty if deploys else NOWHERE, empty if deploys == 2 else stormed
    return gains > 0 and _two_more_win(rules, board, state, one, other)
