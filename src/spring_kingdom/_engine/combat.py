"""Groups, domination and areas: what both editions share."""

from spring_kingdom._engine.board import Board, beside, connected
from spring_kingdom._engine.moves import DEPLOY, Moves, offer_again, offer_spaces
from spring_kingdom._engine.options import PRISONERS, Options
from spring_kingdom._engine.state import State, owner_at, suit_at
from spring_kingdom._native import NOWHERE, Spaces, compiled, entry, first


@compiled
def prey_of(suit: int) -> int:
    """The suit that this one beats: sword beats shield, shield beats bow, bow beats sword."""
    return 0 if suit == 2 else suit + 1


@entry
def hunter_of(suit: int) -> int:
    """The suit that beats this one."""
    return prey_of(prey_of(suit))


@compiled
def group_at(board: Board, state: State, space: int) -> Spaces:
    """The group of the unit on an occupied space."""
    alike = state.units[owner_at(state, space)] & state.suits[suit_at(state, space)]
    return connected(board, space, alike)


@entry
def dominates(rules: Options, attackers: int, defenders: int) -> bool:
    """Whether a group of this size can attack an adjacent one, of the suit that it beats."""
    return attackers > defenders or attackers >= rules.overwhelm


@compiled
def dominators(rules: Options, board: Board, state: State, seat: int, group: Spaces) -> Spaces:
    """The groups of a seat that dominate an opponent's group."""
    hunters = state.units[seat] & state.suits[hunter_of(suit_at(state, first(group)))]
    touching = beside(board, group) & hunters
    found = NOWHERE
    while touching:
        attackers = connected(board, first(touching), hunters)
        touching &= ~attackers
        if dominates(rules, len(attackers), len(group)):
            found |= attackers
    return found


@compiled
def targets(rules: Options, board: Board, state: State, seat: int) -> Spaces:
    """The units of all groups that one of a seat's groups dominates."""
    found = NOWHERE
    for suit in range(3):
        hunters = state.units[seat] & state.suits[suit]
        prey = state.suits[prey_of(suit)] & ~state.units[seat]
        rim = beside(board, hunters)
        hunters &= rim if rim & prey else NOWHERE  # a lone unit outnumbers nothing
        while hunters:
            attackers = connected(board, first(hunters), hunters)
            hunters &= ~attackers
            touched = beside(board, attackers) & prey & ~found
            while touched:
                group = group_at(board, state, first(touched))
                touched &= ~group
                if dominates(rules, len(attackers), len(group)):
                    found |= group
    return found


@compiled
def joins_enough_castles(rules: Options, board: Board, state: State, units: Spaces) -> bool:
    """Whether one area of these units stands on enough castles to win."""
    held = units & state.castles
    while len(held) >= rules.castles_to_win:
        area = connected(board, first(held), units)
        if len(area & held) >= rules.castles_to_win:
            return True
        held &= ~area
    return False


@compiled
def deployable(rules: Options, board: Board, state: State, seat: int) -> Spaces:
    """Where a seat may deploy. A castle needs a unit of theirs beside it."""
    spaces = board.land & ~state.occupied
    if rules.edition == PRISONERS:
        spaces |= state.units[seat]
    return spaces & (~state.castles | beside(board, state.units[seat]))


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
