"""What a proof need not look at. Each rule here only leaves out what cannot change the answer.

They rest on two facts: a turn gains at most two spaces, and plays at most one card from the hand.
"""

from spring_kingdom._engine import (
    ADVANCE_STEP,
    ATTACK_STEP,
    DEAL_STEP,
    DEPLOY_STEP,
    DRAW,
    DRAWING_INCOME,
    EXCHANGE_EXTRA,
    EXTRA_STEP,
    RESERVE_STEP,
    TAKE,
    Board,
    Options,
    State,
    beside,
    deck_size,
    is_out,
    joins_enough_castles,
    kind_of,
    operand,
    prisoners_of_suit,
    size,
)
from spring_kingdom._native import NOWHERE, Spaces, compiled, only
from spring_kingdom._search.evaluation import winning_spaces


@compiled
def _one_more_wins(rules: Options, board: Board, state: State, own: Spaces, among: Spaces) -> bool:
    """Whether these units join enough castles, as they are or with one of some other spaces."""
    if joins_enough_castles(rules, board, state, own):
        return True
    return bool(winning_spaces(rules, board, state, own, among))


@compiled
def _may_join(rules: Options, board: Board, state: State, one: Spaces, other: Spaces) -> bool:
    """Whether the player would join enough castles with a space from each of two sets."""
    own = state.units[state.player]
    if _one_more_wins(rules, board, state, own, one | other):
        return True
    if not one or not other:
        return False
    # A winning area has more than two spaces, so one of the new ones is beside an old one.
    for space in beside(board, own) & (one | other):
        if _one_more_wins(rules, board, state, own | only(space), other if space in one else one):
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
    step, empty = state.step, board.land & ~state.occupied
    if rules.drawing == DRAWING_INCOME:
        if _may_stand_last(rules, state):
            return True
        theirs = state.occupied & ~state.units[state.player] if rules.advance else NOWHERE
        if step == ATTACK_STEP:
            return _may_join(rules, board, state, theirs & state.targets, NOWHERE)
        if step == ADVANCE_STEP:
            return _may_join(rules, board, state, only(state.focus), NOWHERE)
        return step != RESERVE_STEP and _may_join(rules, board, state, empty, theirs)
    if step in (ATTACK_STEP, DEAL_STEP, EXTRA_STEP):
        return False
    twice = rules.exchange == EXCHANGE_EXTRA and not (step == DEPLOY_STEP and state.exchanged)
    return _may_join(rules, board, state, empty, empty if twice else NOWHERE)


@compiled
def suits_gained(move: int) -> int:
    """A bit for each suit that a move lets the player deploy, if that is all that it decides.

    Which cards stay in the hand, and which pile one came from, matter only in later turns.
    """
    if kind_of(move) == TAKE:
        return 1 << operand(move, 1)
    if kind_of(move) == DRAW:
        return (operand(move, 0) > 0) + 2 * (operand(move, 1) > 0) + 4 * (operand(move, 2) > 0)
    return 0


@compiled
def releases_are_alike(rules: Options, state: State) -> bool:
    """Whether it matters only in later turns which prisoner the player releases.

    It can matter now by spoiling an extra turn, or by giving its owner the only card to take.
    """
    for suit in range(3):
        if 0 < rules.extra_turn_cost <= prisoners_of_suit(rules, state, state.player, suit) + 1:
            return False
    for seat in range(1, rules.players + 1):
        if not deck_size(state, seat) + size(state.discard[seat]):
            return False
    return True
