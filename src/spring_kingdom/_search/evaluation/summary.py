"""A summary of the board: the groups, who can attack whom, and each seat's route."""

from typing import Annotated

from spring_kingdom._engine import (
    SEATS,
    Board,
    Options,
    State,
    closed,
    defence,
    deployable,
    dominates,
    overwhelms,
    prey_of,
    targets,
)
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
    inlined,
    only,
    struct,
)
from spring_kingdom._search.evaluation.routes import Route, Terrain, find_route


@struct
class Group(Struct):
    """One of the groups on the board."""

    spaces: Spaces
    border: Spaces  # the spaces beside it
    size: int
    defence: int


@struct
class SeatSummary(Struct):
    """One seat's part of the summary."""

    first_group: Annotated[Row[int], 4]  # of each suit, and then of the next seat
    border: Spaces
    lone: Spaces  # its units that are a group by themselves
    overwhelming: Spaces  # its groups that are large enough to overwhelm
    # Opponents' units, by how near it is to attacking them:
    targets: Spaces
    exposed: Spaces  # one more unit would dominate them
    hunted: Spaces  # a group of the suit that beats them is within two steps
    route: Route


@struct
class BoardSummary(Struct):
    """A position, sized up from what is public."""

    digest: int  # of all that it was worked out from
    sides: Annotated[Row[SeatSummary], SEATS]
    groups: Annotated[Row[Group], MAX_SPACES]
    # Of all the sides together:
    targets: Spaces
    exposed: Spaces
    hunted: Spaces
    overwhelming: Spaces
    terrain: Terrain


@compiled
def _list_groups(rules: Options, board: Board, state: State, summary: BoardSummary) -> None:
    count = 0
    for seat in range(1, rules.players + 1):
        side = summary.sides[seat]
        borders = lone = overwhelming = NOWHERE
        for suit in range(3):
            side.first_group[suit] = count
            rest = state.units[seat] & state.suits[suit]
            while rest:
                before, border, unvisited = rest, NOWHERE, rest
                while unvisited:
                    space = first(unvisited)
                    rest ^= only(space)
                    border |= board.neighbours[space]
                    unvisited = border & rest
                group, spaces = summary.groups[count], before ^ rest
                group.spaces, group.border, group.size = spaces, border, len(spaces)
                group.defence = defence(rules, group.size, bool(spaces & state.castles))
                borders |= border
                lone |= spaces if group.size == 1 else NOWHERE
                overwhelming |= spaces if overwhelms(rules, group.size) else NOWHERE
                count += 1
        side.first_group[3] = count
        side.border, side.lone, side.overwhelming = borders, lone, overwhelming


@compiled
def _find_threats(
    rules: Options, board: Board, state: State, summary: BoardSummary, seat: int
) -> bool:
    """Fill in what a seat hunts and exposes. Returns whether it dominates anything."""
    side = summary.sides[seat]
    exposed = hunted = NOWHERE
    room, is_dominant = deployable(rules, board, state, seat), False
    for suit in range(3):
        for own in range(side.first_group[suit], side.first_group[suit + 1]):
            hunter = summary.groups[own]
            for other in range(1, rules.players + 1):
                if other == seat:
                    continue
                firsts = summary.sides[other].first_group
                for theirs in range(firsts[prey_of(suit)], firsts[prey_of(suit) + 1]):
                    prey = summary.groups[theirs]
                    touches = bool(hunter.border & prey.spaces)
                    if touches or hunter.border & prey.border:
                        hunted |= prey.spaces
                        links = hunter.border & ~hunter.spaces & room
                        links &= links if touches else prey.border
                        if links and dominates(rules, hunter.size + 1, prey.defence):
                            exposed |= prey.spaces
                        is_dominant |= touches & dominates(rules, hunter.size, prey.defence)
    side.exposed, side.hunted = exposed, hunted
    return is_dominant


@inlined
def _digest(rules: Options, board: Board, state: State) -> int:
    digest = hash_spaces(board.digest ^ rules.digest, state.castles)
    shut = closed(rules, board, state, state.player)
    if shut:
        digest = hash_spaces(digest + state.player, shut)
    digest = hash_spaces(hash_spaces(digest, state.suits[0]), state.suits[1])
    for seat in range(1, rules.players + 1):
        digest = hash_spaces(digest, state.units[seat])
    return digest


@entry
def summarise(rules: Options, board: Board, state: State, summary: BoardSummary) -> None:
    """Fill in the summary of a position. Many moves, such as draws, leave it as it is."""
    digest = _digest(rules, board, state)
    if digest == summary.digest:
        return
    summary.digest = digest
    _list_groups(rules, board, state, summary)
    summary.targets = summary.exposed = summary.hunted = summary.overwhelming = NOWHERE
    terrain = summary.terrain
    is_fight = False  # if nothing is dominated there is no target, and asking is slow
    for seat in range(1, rules.players + 1):
        is_fight |= _find_threats(rules, board, state, summary, seat)
    for seat in range(1, rules.players + 1):
        side = summary.sides[seat]
        side.targets = targets(rules, board, state, seat) if is_fight else NOWHERE
        side.exposed &= ~side.targets
        summary.targets |= side.targets
        summary.exposed |= side.exposed
        summary.hunted |= side.hunted
        summary.overwhelming |= side.overwhelming
        terrain.own = state.units[seat]
        terrain.weak = side.targets | side.exposed
        terrain.firm = state.occupied & ~terrain.own & ~terrain.weak
        find_route(rules, board, state, terrain, side.route)


@compiled
def chief_rival(rules: Options, summary: BoardSummary, seat: int) -> int:
    """The opponent with the cheapest route; of equals, the one who moves first."""
    rival = 0
    for later in range(rules.players - 1):
        other = (seat + later) % rules.players + 1
        if not rival or summary.sides[other].route.cost < summary.sides[rival].route.cost:
            rival = other
    return rival
