"""What a good player sees at a glance: the groups, who can hurt whom, and each seat's route."""

from typing import Annotated

from spring_kingdom._engine import SEATS, Board, Options, State, deployable, dominates, prey_of
from spring_kingdom._native import (
    MAX_SPACES,
    NOWHERE,
    Row,
    Spaces,
    Struct,
    compiled,
    entry,
    first,
    hash_spaces,
    only,
    struct,
)
from spring_kingdom._search.evaluation.routes import Route, Terrain, find_route


@struct
class Group(Struct):
    """One of the groups on the board."""

    spaces: Spaces
    rim: Spaces  # the spaces beside it
    size: int


@struct
class Side(Struct):
    """One seat's part of the outlook."""

    first_group: Annotated[Row[int], 4]  # of each suit, and then of the next seat
    rim: Spaces
    lone: Spaces  # its units that are a group by themselves
    mighty: Spaces  # its groups that are large enough to overwhelm
    # Opponents' units, by how near it is to attacking them:
    targets: Spaces
    exposed: Spaces  # one more unit would dominate them
    stalked: Spaces  # a group of the suit that beats them is within two steps
    route: Route


@struct
class Outlook(Struct):
    """A position, sized up from what is public."""

    digest: int  # of all that it was worked out from
    sides: Annotated[Row[Side], SEATS]
    groups: Annotated[Row[Group], MAX_SPACES]
    # Of all the sides together:
    targets: Spaces
    exposed: Spaces
    stalked: Spaces
    mighty: Spaces
    terrain: Terrain


@compiled
def _list_groups(rules: Options, board: Board, state: State, outlook: Outlook) -> None:
    count = 0
    for seat in range(1, rules.players + 1):
        side = outlook.sides[seat]
        rims = lone = mighty = NOWHERE
        for suit in range(3):
            side.first_group[suit] = count
            rest = state.units[seat] & state.suits[suit]
            while rest:
                before, rim, unvisited = rest, NOWHERE, rest
                while unvisited:
                    space = first(unvisited)
                    rest ^= only(space)
                    rim |= board.neighbours[space]
                    unvisited = rim & rest
                group, spaces = outlook.groups[count], before ^ rest
                group.spaces, group.rim, group.size = spaces, rim, len(spaces)
                rims |= rim
                if group.size == 1:
                    lone |= spaces
                elif group.size >= rules.overwhelm:
                    mighty |= spaces
                count += 1
        side.first_group[3] = count
        side.rim, side.lone, side.mighty = rims, lone, mighty


@compiled
def _find_threats(rules: Options, outlook: Outlook, seat: int, room: Spaces) -> None:
    side = outlook.sides[seat]
    targets = exposed = stalked = NOWHERE
    for suit in range(3):
        for own in range(side.first_group[suit], side.first_group[suit + 1]):
            hunter = outlook.groups[own]
            for other in range(1, rules.players + 1):
                if other == seat:
                    continue
                firsts = outlook.sides[other].first_group
                for theirs in range(firsts[prey_of(suit)], firsts[prey_of(suit) + 1]):
                    prey = outlook.groups[theirs]
                    touches = bool(hunter.rim & prey.spaces)
                    if touches or hunter.rim & prey.rim:
                        stalked |= prey.spaces
                        links = hunter.rim & ~hunter.spaces & (room if touches else room & prey.rim)
                        if touches and dominates(rules, hunter.size, prey.size):
                            targets |= prey.spaces
                        elif links and dominates(rules, hunter.size + 1, prey.size):
                            exposed |= prey.spaces
    side.targets, side.exposed, side.stalked = targets, exposed & ~targets, stalked


@compiled
def _digest(rules: Options, board: Board, state: State) -> int:
    options = rules.edition + 2 * rules.castles_to_win + 32 * rules.overwhelm
    digest = hash_spaces(board.digest + options, state.castles)
    digest = hash_spaces(hash_spaces(digest, state.suits[0]), state.suits[1])
    for seat in range(1, rules.players + 1):
        digest = hash_spaces(digest, state.units[seat])
    return digest


@entry
def look(rules: Options, board: Board, state: State, outlook: Outlook) -> None:
    """Fill in the outlook of a position. Many moves, such as draws, leave it as it is."""
    digest = _digest(rules, board, state)
    if digest == outlook.digest:
        return
    outlook.digest = digest
    _list_groups(rules, board, state, outlook)
    outlook.targets = outlook.exposed = outlook.stalked = outlook.mighty = NOWHERE
    terrain = outlook.terrain
    for seat in range(1, rules.players + 1):
        side = outlook.sides[seat]
        _find_threats(rules, outlook, seat, deployable(rules, board, state, seat))
        outlook.targets |= side.targets
        outlook.exposed |= side.exposed
        outlook.stalked |= side.stalked
        outlook.mighty |= side.mighty
        terrain.own = state.units[seat]
        terrain.weak = side.targets | side.exposed
        terrain.firm = state.occupied & ~terrain.own & ~terrain.weak
        find_route(rules, board, state, terrain, side.route)


@compiled
def chief_rival(rules: Options, outlook: Outlook, seat: int) -> int:
    """The opponent with the cheapest route; of equals, the one who moves first."""
    rival = 0
    for later in range(rules.players - 1):
        other = (seat + later) % rules.players + 1
        if not rival or outlook.sides[other].route.cost < outlook.sides[rival].route.cost:
            rival = other
    return rival
