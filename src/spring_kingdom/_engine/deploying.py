"""Putting a card on the board, and lifting a group off it."""

from spring_kingdom._engine.board import Board, beside, connected
from spring_kingdom._engine.combat import dominators, group_at, lose
from spring_kingdom._engine.moves import DEPLOY, RETREAT, Moves, offer_again, offer_spaces
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import State, left_of, lift, move_to_hand, place, suit_at
from spring_kingdom._native import NOWHERE, Spaces, compiled, first, inlined, only


@inlined
def closed(rules: Options, board: Board, state: State, seat: int) -> Spaces:
    """The spaces that a slow start keeps a seat from deploying on."""
    if rules.slow_start and state.turn == 1 and seat == state.player:
        return state.castles | beside(board, state.castles)
    return NOWHERE


@inlined
def deployable(rules: Options, board: Board, state: State, seat: int) -> Spaces:
    """The spaces that are open to a seat. A castle needs a unit of theirs beside it."""
    spaces = board.land & ~state.occupied
    if rules.replace:
        spaces |= state.units[seat]
    spaces &= ~state.castles | beside(board, state.units[seat])
    return spaces & ~closed(rules, board, state, seat)


@compiled
def offer_deploys(state: State, moves: Moves, spaces: Spaces) -> None:
    """Offer each suit in the player's hand on each of these spaces."""
    listed = -1
    for suit in range(3):
        if state.hand[state.player][suit]:
            if listed < 0:
                offer_spaces(moves, DEPLOY, spaces, suit)
            else:
                offer_again(moves, len(spaces), suit - listed)
            listed = suit


@compiled
def _make_room(rules: Options, board: Board, state: State, space: int) -> None:
    """Clear the player's unit from a space. A target cannot slip away: its group is lost."""
    group = group_at(board, state, space)
    opponent = left_of(rules, state.player)
    while opponent != state.player:
        if dominators(rules, board, state, opponent, group):
            lose(rules, state, group, opponent)
            return
        opponent = left_of(rules, opponent)
    suit = suit_at(state, space)
    lift(state, state.player, suit, only(space))
    state.discard[state.player][suit] += 1


@compiled
def deploy(rules: Options, board: Board, state: State, suit: int, space: int) -> None:
    """Put a card of the player's on an open space."""
    if space in state.occupied:
        _make_room(rules, board, state, space)
    place(state, state.player, suit, space)


@compiled
def may_retreat(rules: Options, state: State) -> bool:
    """Whether the player, who is to deploy, may first lift a group."""
    return rules.retreat and not state.retreated and not state.exchanged


@compiled
def offer_retreats(board: Board, state: State, moves: Moves) -> None:
    """Offer each of the player's groups, by its first space."""
    names = state.units[state.player]
    for suit in range(3):
        alike = names & state.suits[suit]
        rest = alike & beside(board, alike)
        while rest:
            group = connected(board, first(rest), rest)
            names &= ~group | only(first(group))
            rest &= ~group
    offer_spaces(moves, RETREAT, names, 0)


@compiled
def retreat(board: Board, state: State, space: int) -> None:
    """Lift a group: one card goes to the player's hand, and the rest are discarded."""
    seat, suit = state.player, suit_at(state, space)
    group = group_at(board, state, space)
    lift(state, seat, suit, group)
    state.discard[seat][suit] += len(group) - 1
    state.stock[seat][suit] += 1
    state.shown[seat][suit] += 1
    move_to_hand(state, seat, suit, 1)
    state.retreated = True
