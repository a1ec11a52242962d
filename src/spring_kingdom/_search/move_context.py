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
from spring_kingdom._search.evaluation import BoardSummary, chief_rival, summarise

# What is at stake in a group, as bits.
HAS_CASTLE, ON_OWN_ROUTE, ON_RIVAL_ROUTE = 1, 2, 4
IS_TARGET, IS_EXPOSED = 2, 4
_LINK_STEPS = 3


@struct
class Contact(Struct):
    """What the group of a unit of one suit on one space would be, and would touch."""

    joined: Byte  # how many of the mover's units
    joined_stake: Byte
    prey: Byte  # the least defence of the groups that it beats and does not dominate yet, or 0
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
class MoveContext(Struct):
    """Filled in by `find_context`."""

    summary: BoardSummary
    digest: int  # of the summary and the mover that the rest was worked out for
    rival: int
    rival_wins: Spaces
    own_links: Links
    rival_links: Links
    borders: Annotated[Row[Spaces], 3]  # of the opponents' units, by suit
    castle_borders: Annotated[Row[Spaces], 3]  # of their groups that hold a castle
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
def _touch_prey(contact: Contact, defence: int, stake: int) -> None:
    if defence and (not contact.prey or defence < contact.prey):
        contact.prey = defence
    contact.prey_stake |= stake


@compiled
def _add_opponent_contacts(state: State, context: MoveContext, opponent: int) -> None:
    summary = context.summary
    side, firsts = summary.sides[state.mover], summary.sides[opponent].first_group
    for suit in range(3):
        as_prey, as_hunter = (
            context.contacts.of[hunter_of(suit)],
            context.contacts.of[prey_of(suit)],
        )
        for index in range(firsts[suit], firsts[suit + 1]):
            group = summary.groups[index]
            stake = ON_OWN_ROUTE * bool(group.spaces & side.route.spaces)
            stake |= ON_RIVAL_ROUTE * bool(group.spaces & summary.sides[opponent].route.spaces)
            context.borders[suit] |= group.border
            if group.spaces & state.castles:
                stake |= HAS_CASTLE
                context.castle_borders[suit] |= group.border
            is_new = not group.spaces & side.targets
            for space in group.border & ~group.spaces:
                if is_new:
                    _touch_prey(as_prey[space], group.defence, stake)
                as_hunter[space].hunter = max(as_hunter[space].hunter, group.size)


@compiled
def _add_own_contacts(state: State, context: MoveContext) -> None:
    summary = context.summary
    firsts = summary.sides[state.mover].first_group
    for suit in range(3):
        contacts = context.contacts.of[suit]
        for index in range(firsts[suit], firsts[suit + 1]):
            group = summary.groups[index]
            whole = contacts[first(group.spaces)]
            for space in group.spaces:
                _touch_prey(whole, contacts[space].prey, contacts[space].prey_stake)
                whole.hunter = max(whole.hunter, contacts[space].hunter)
            stake = HAS_CASTLE * bool(group.spaces & state.castles)
            stake |= IS_TARGET * bool(group.spaces & summary.targets)
            stake |= IS_EXPOSED * bool(group.spaces & summary.exposed)
            for space in group.border | group.spaces:
                contact = contacts[space]
                contact.joined += group.size
                contact.joined_stake |= stake
                contact.hunter = max(contact.hunter, whole.hunter)
                _touch_prey(contact, whole.prey, whole.prey_stake)


@compiled
def find_context(rules: Options, board: Board, state: State, context: MoveContext) -> None:
    """Fill in the context, as the mover's."""
    summarise(rules, board, state, context.summary)
    digest = hash_spaces(context.summary.digest, only(state.mover))
    if digest == context.digest:
        return
    context.digest = digest
    context.rival = chief_rival(rules, context.summary, state.mover)
    _find_links(board, state, state.mover, context.own_links)
    _find_links(board, state, context.rival, context.rival_links)
    overwrite(context.contacts, context.no_contacts)
    context.rival_wins = NOWHERE
    for suit in range(3):
        context.borders[suit] = context.castle_borders[suit] = NOWHERE
    for opponent in range(1, rules.players + 1):
        if opponent != state.mover:
            context.rival_wins |= context.summary.sides[opponent].route.wins
            _add_opponent_contacts(state, context, opponent)
    _add_own_contacts(state, context)


@compiled
def urgent_spaces(board: Board, state: State, context: MoveContext) -> Spaces:
    """Where a unit would most likely matter: on a route, at a castle, or in a fight."""
    summary = context.summary
    side, rival = summary.sides[state.mover], summary.sides[context.rival]
    fighting = side.hunted | summary.hunted & state.units[state.mover]
    routes = side.route.spaces | rival.route.spaces | side.route.wins | context.rival_wins
    castles = state.castles | context.own_links.two[1] | context.rival_links.two[0]
    return routes | castles | fighting | beside(board, fighting)
