"""Groups and areas: who dominates whom, and what an attack does."""

from spring_kingdom._engine.board import Board, beside, connected
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import State, lift, owner_at, place, suit_at
from spring_kingdom._native import NOWHERE, Spaces, compiled, entry, first, only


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


@compiled
def defence(rules: Options, units: int, holds_castle: bool) -> int:
    """How many units a group of this size counts as when it is attacked."""
    return units + (rules.castle_defence if holds_castle else 0)


@compiled
def defence_of(rules: Options, state: State, group: Spaces) -> int:
    """The defence of a group on the board."""
    return defence(rules, len(group), bool(group & state.castles))


@compiled
def overwhelms(rules: Options, attackers: int) -> bool:
    """Whether a group of this size dominates its prey, however strong that is."""
    return attackers >= rules.overwhelm


@compiled
def falls_to(rules: Options, defenders: int) -> int:
    """The size of the smallest group that dominates one with this defence."""
    return min(defenders + 1, rules.overwhelm)


@entry
def dominates(rules: Options, attackers: int, defenders: int) -> bool:
    """Whether a group of this size can attack an adjacent one, of the suit that it beats."""
    return attackers >= falls_to(rules, defenders)


@compiled
def dominators(rules: Options, board: Board, state: State, seat: int, group: Spaces) -> Spaces:
    """The groups of a seat that dominate an opponent's group."""
    hunters = state.units[seat] & state.suits[hunter_of(suit_at(state, first(group)))]
    touching = beside(board, group) & hunters
    found = NOWHERE
    while touching:
        attackers = connected(board, first(touching), hunters)
        touching &= ~attackers
        if dominates(rules, len(attackers), defence_of(rules, state, group)):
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
        if not rim & prey:
            continue
        front = hunters & rim & beside(board, prey)  # a lone unit outnumbers nothing
        while front:
            attackers = connected(board, first(front), hunters)
            front &= ~attackers
            touched = beside(board, attackers) & prey & ~found
            while touched:
                space = first(touched)
                group = connected(board, space, prey & state.units[owner_at(state, space)])
                touched &= ~group
                if dominates(rules, len(attackers), defence_of(rules, state, group)):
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
def lose(rules: Options, state: State, units: Spaces, opponent: int) -> None:
    """Take some of a group off the board, as an opponent's prisoners or to be discarded."""
    owner, suit = owner_at(state, first(units)), suit_at(state, first(units))
    lift(state, owner, suit, units)
    pile = state.prisoners[opponent][owner] if rules.capture else state.discard[owner]
    pile[suit] += len(units)
    state.lost_to = opponent


@compiled
def attack(rules: Options, board: Board, state: State, space: int) -> None:
    """Take a target, and note which units may advance in its place."""
    if rules.advance:
        strong = dominators(rules, board, state, state.player, group_at(board, state, space))
        for neighbour in strong & board.neighbours[space]:
            if neighbour not in state.attackers:
                state.attackers |= connected(board, neighbour, strong)
    state.victim = owner_at(state, space)
    state.focus = space
    state.last_attack = state.turn
    lose(rules, state, only(space), state.player)


@compiled
def advance(state: State, space: int) -> None:
    """Move a unit into the space that the attack emptied."""
    suit = suit_at(state, space)
    lift(state, state.player, suit, only(space))
    place(state, state.player, suit, state.focus)
