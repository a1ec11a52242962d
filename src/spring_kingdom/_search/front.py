"""The position as the mover's next unit would find it: what all of a step's moves share."""

from typing import Annotated

from spring_kingdom._engine import Board, Options, State, beside, connected, hunter_of, prey_of
from spring_kingdom._native import (
    MAX_SPACES,
    NOWHERE,
    Byte,
    Row,
    Spaces,
    Struct,
    compiled,
    first,
    hash_spaces,
    only,
    overwrite,
    struct,
)
from spring_kingdom._search.evaluation.outlook import Outlook, chief_rival, look

# What is at stake in a group, as bits.
HAS_CASTLE, ON_OWN_ROUTE, ON_RIVAL_ROUTE = 1, 2, 4
IS_TARGET, IS_EXPOSED = 2, 4
_LINK_STEPS = 3

BySpace = Annotated[Row[Byte], MAX_SPACES]


@struct
class Contact(Struct):
    """What the group of a unit of one suit on one space would be, and would touch."""

    joined: Byte  # how many of the mover's units
    joined_stake: Byte
    prey: Byte  # the smallest group that it beats and does not dominate yet; 0 for none
    prey_stake: Byte
    hunter: Byte  # the largest group that beats it


@struct
class Contacts(Struct):
    """By suit, then space."""

    of: Annotated[Row[Annotated[Row[Contact], MAX_SPACES]], 3]


@struct
class Links(Struct):
    """The empty spaces within 1, 2 and 3 steps of one, and of two, of a seat's castles' areas."""

    one: Annotated[Row[Spaces], _LINK_STEPS]
    two: Annotated[Row[Spaces], _LINK_STEPS]


@struct
class Front(Struct):
    """Filled in by `study`."""

    outlook: Outlook
    digest: int  # of the outlook and the mover that the rest was worked out for
    rival: int
    rival_wins: Spaces
    own_links: Links
    rival_links: Links
    rims: Annotated[Row[Spaces], 3]  # of the opponents' units, by suit
    castle_rims: Annotated[Row[Spaces], 3]  # of their groups that hold a castle
    contacts: Contacts
    no_contacts: Contacts  # stays blank


@compiled
def _find_links(board: Board, state: State, seat: int, links: Links) -> None:
    for steps in range(_LINK_STEPS):
        links.one[steps] = links.two[steps] = NOWHERE
    rest = state.castles & (state.units[seat] | ~state.occupied)
    while rest:
        castle = first(rest)
        held = castle in state.occupied
        reached = frontier = connected(board, castle, state.units[seat]) if held else only(castle)
        rest &= ~reached
        for steps in range(_LINK_STEPS):
            frontier = beside(board, frontier) & ~reached
            reached |= frontier
            frontier &= ~state.occupied | state.units[seat]
            links.two[steps] |= links.one[steps] & reached
            links.one[steps] |= reached


@compiled
def _touch_prey(contact: Contact, size: int, stake: int) -> None:
    if size and (not contact.prey or size < contact.prey):
        contact.prey = size
    contact.prey_stake |= stake


@compiled
def _study_opponent(state: State, front: Front, opponent: int) -> None:
    outlook = front.outlook
    side, firsts = outlook.sides[state.mover], outlook.sides[opponent].first_group
    for suit in range(3):
        as_prey, as_hunter = front.contacts.of[hunter_of(suit)], front.contacts.of[prey_of(suit)]
        for index in range(firsts[suit], firsts[suit + 1]):
            group = outlook.groups[index]
            stake = ON_OWN_ROUTE * bool(group.spaces & side.route.spaces)
            stake |= ON_RIVAL_ROUTE * bool(group.spaces & outlook.sides[opponent].route.spaces)
            front.rims[suit] |= group.rim
            if group.spaces & state.castles:
                stake |= HAS_CASTLE
                front.castle_rims[suit] |= group.rim
            is_new = not group.spaces & side.targets
            for space in group.rim & ~group.spaces:
                if is_new:
                    _touch_prey(as_prey[space], group.size, stake)
                as_hunter[space].hunter = max(as_hunter[space].hunter, group.size)


@compiled
def _study_own(state: State, front: Front) -> None:
    outlook = front.outlook
    firsts = outlook.sides[state.mover].first_group
    for suit in range(3):
        contacts = front.contacts.of[suit]
        for index in range(firsts[suit], firsts[suit + 1]):
            group = outlook.groups[index]
            whole = contacts[first(group.spaces)]
            for space in group.spaces:
                _touch_prey(whole, contacts[space].prey, contacts[space].prey_stake)
                whole.hunter = max(whole.hunter, contacts[space].hunter)
            stake = HAS_CASTLE * bool(group.spaces & state.castles)
            stake |= IS_TARGET * bool(group.spaces & outlook.targets)
            stake |= IS_EXPOSED * bool(group.spaces & outlook.exposed)
            for space in group.rim | group.spaces:
                contact = contacts[space]
                contact.joined += group.size
                contact.joined_stake |= stake
                contact.hunter = max(contact.hunter, whole.hunter)
                _touch_prey(contact, whole.prey, whole.prey_stake)


@compiled
def study(rules: Options, board: Board, state: State, front: Front) -> None:
    """Fill in the front, as the mover's."""
    look(rules, board, state, front.outlook)
    digest = hash_spaces(front.outlook.digest, only(state.mover))
    if digest == front.digest:
        return
    front.digest = digest
    front.rival = chief_rival(rules, front.outlook, state.mover)
    _find_links(board, state, state.mover, front.own_links)
    _find_links(board, state, front.rival, front.rival_links)
    overwrite(front.contacts, front.no_contacts)
    front.rival_wins = NOWHERE
    for suit in range(3):
        front.rims[suit] = front.castle_rims[suit] = NOWHERE
    for opponent in range(1, rules.players + 1):
        if opponent != state.mover:
            front.rival_wins |= front.outlook.sides[opponent].route.wins
            _study_opponent(state, front, opponent)
    _study_own(state, front)


@compiled
def hot_spaces(board: Board, state: State, front: Front) -> Spaces:
    """Where a unit would most likely matter: on a route, at a castle, or in a fight."""
    outlook = front.outlook
    side, rival = outlook.sides[state.mover], outlook.sides[front.rival]
    fighting = side.stalked | outlook.stalked & state.units[state.mover]
    hot = (
        side.route.spaces | rival.route.spaces | state.castles | side.route.wins | front.rival_wins
    )
    return (
        hot | front.own_links.two[1] | front.rival_links.two[0] | beside(board, fighting) | fighting
    )
