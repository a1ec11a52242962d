"""What the priors ask about a step, a space and a move. Nothing here reads a hand."""

from spring_kingdom._engine import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DRAW,
    EXCHANGE_EXTRA,
    GARRISON,
    ORIGIN,
    OVER,
    PASS,
    RELOCATE,
    RETREAT,
    TILE,
    Board,
    Options,
    State,
    dominates,
    group_at,
    hunter_of,
    kind_of,
    nearest,
    operand,
    prey_of,
    prisoners_of_suit,
    suit_at,
)
from spring_kingdom._native import Spaces, compiled, first, inlined
from spring_kingdom._search import traits as pages
from spring_kingdom._search.front import Front, Links
from spring_kingdom._search.traits import Traits, answer, turn_to

_FAR = 99


@compiled
def ask_step(rules: Options, state: State, front: Front, traits: Traits) -> None:
    """What all the moves of a position have in common."""
    outlook, own = front.outlook, state.units[state.mover]
    side = outlook.sides[state.mover]
    turn_to(traits, pages.STEP_PAGE)
    answer(traits, state.step * 2 + state.retreated, 2 * OVER)
    answer(traits, rules.edition * 3 + rules.players - 2 + 6 * (not rules.hexagonal), 12)
    answer(traits, side.route.cost, 10)
    answer(traits, outlook.sides[front.rival].route.cost, 10)
    short = max(rules.castles_to_win - len(own & state.castles), 0)
    answer(traits, min(state.reserve, 2) + 3 * min(short, 2), 9)
    tension = bool(side.targets) + 2 * bool(own & outlook.targets)
    answer(traits, tension + 4 * bool(side.route.wins) + 8 * bool(front.rival_wins), 16)


@inlined
def _link(links: Links, space: int) -> int:
    """How near the nearest two areas are, from 0 to 15."""
    one = (space in links.one[0]) + (space in links.one[1]) + (space in links.one[2])
    return one + 4 * ((space in links.two[0]) + (space in links.two[1]) + (space in links.two[2]))


@inlined
def ask_space(
    board: Board, state: State, front: Front, space: int, page: int, traits: Traits
) -> None:
    """Where a move happens."""
    side, rival = front.outlook.sides[state.mover], front.outlook.sides[front.rival]
    own, around = state.units[state.mover], board.neighbours[space]
    others, castles = state.occupied & ~own, around & state.castles
    turn_to(traits, page)
    answer(traits, _link(front.own_links, space), 16)
    answer(traits, _link(front.rival_links, space), 16)
    routes = (space in side.route.spaces) + 2 * (space in rival.route.spaces)
    answer(traits, routes + 4 * (space in side.route.wins) + 8 * (space in front.rival_wins), 16)
    beside_castles = bool(castles & own) + 2 * bool(castles & others)
    empty_castle = 4 * bool(castles & ~state.occupied)
    answer(traits, beside_castles + empty_castle + 8 * (space in state.castles), 16)
    crowd = min(len(around & own), 3) + 4 * min(len(around & others), 3)
    answer(traits, crowd + 16 * (space in board.coast), 32)


@inlined
def ask_deploy(
    rules: Options, board: Board, state: State, front: Front, move: int, traits: Traits
) -> None:
    """The fight that a unit of this suit would be in."""
    space, suit = operand(move, 0), operand(move, 1)
    contact, around = front.contacts.of[suit][space], board.neighbours[space]
    size = contact.joined + 1
    attack = defence = replaced = 0
    if contact.prey:
        could = dominates(rules, size + 1, contact.prey)
        attack = 1 + could + dominates(rules, size, contact.prey)
    if contact.hunter:
        could = dominates(rules, contact.hunter + 1, size)
        defence = 1 + could + dominates(rules, contact.hunter, size)
    if space in state.occupied:
        replaced = 1 + (space in state.suits[suit]) + 2 * (space in front.outlook.targets)
    turn_to(traits, pages.DEPLOY_PAGE)
    answer(traits, attack + 4 * contact.prey_stake + 32 * (size >= rules.overwhelm), 64)
    answer(traits, defence + 4 * contact.joined_stake, 32)
    answer(traits, min(size - 1, 4) + 5 * replaced, 25)
    prey, hunter = prey_of(suit), hunter_of(suit)
    near_prey = bool(around & front.rims[prey]) + bool(around & front.castle_rims[prey])
    near_hunter = bool(around & front.rims[hunter]) + (space in front.castle_rims[hunter])
    answer(traits, near_prey + 3 * near_hunter + 9 * (space in front.castle_rims[suit]), 18)


@compiled
def _ask_group(board: Board, state: State, front: Front, space: int, traits: Traits) -> None:
    """The group that would lose a unit."""
    outlook, group = front.outlook, group_at(board, state, space)
    answer(traits, len(group) - 1, 6)
    answer(traits, len(board.neighbours[space] & group), 4)
    danger = bool(group & outlook.targets) + 2 * bool(group & outlook.exposed)
    answer(traits, danger + 4 * bool(group & state.castles), 8)
    own, suit = state.units[state.mover], suit_at(state, space)
    hunters = board.neighbours[space] & own & state.suits[hunter_of(suit)]
    contact = front.contacts.of[suit][space]
    answer(traits, bool(hunters) + 2 * bool(contact.prey) + 4 * bool(contact.joined), 8)


@compiled
def _suit_need(state: State, front: Front, suit: int) -> int:
    """What a card of this suit could be wanted for, from 0 to 15."""
    outlook, units = front.outlook, state.units[state.mover] & state.suits[suit]
    side, prey = outlook.sides[state.mover], state.suits[prey_of(suit)]
    need = bool(side.exposed & prey) + 2 * bool(
        side.route.spaces & prey & ~state.units[state.mover]
    )
    return need + 4 * bool(units & outlook.exposed) + 8 * bool(units & outlook.targets)


@compiled
def _ask_cards(rules: Options, state: State, front: Front, move: int, traits: Traits) -> None:
    kind, suit = kind_of(move), operand(move, 1)
    turn_to(traits, pages.CARDS_PAGE)
    answer(traits, kind + (PASS + 1) * (rules.exchange == EXCHANGE_EXTRA), 2 * (PASS + 1))
    if kind == DRAW:
        same_question = traits.next_row
        for suit in range(3):
            traits.next_row = same_question
            answer(traits, _suit_need(state, front, suit) + 16 * min(operand(move, suit), 3), 64)
    elif kind != PASS:
        traits.next_row += 64
        answer(traits, _suit_need(state, front, suit), 16)
        answer(traits, prisoners_of_suit(rules, state, state.mover, suit), 6)


@inlined
def _distances(
    rules: Options, board: Board, spaces: Spaces, q: int, r: int, traits: Traits
) -> None:
    """How far the nearest and the furthest of these spaces are, as the crow flies."""
    least, most = _FAR, 0
    for space in spaces:
        across, down = q - board.q[space], r - board.r[space]
        steps = abs(across) + abs(down)
        if rules.hexagonal:
            steps = (steps + abs(across + down)) >> 1
        least, most = min(least, steps), max(most, steps)
    answer(traits, least, 12)
    answer(traits, most, 12)


@compiled
def _ask_setup(rules: Options, board: Board, state: State, move: int, traits: Traits) -> None:
    kind, own = kind_of(move), state.units[state.mover]
    others = state.occupied & ~own
    space = operand(move, 1) if kind == RELOCATE else operand(move, 0)
    if kind == GARRISON:
        space = state.focus
    turn_to(traits, pages.SETUP_PAGE)
    answer(traits, kind + 4 * min(state.tiles_laid // rules.players, 3) + 16 * rules.edition, 32)
    if kind == TILE:
        shape = rules.shapes[space]
        q = operand(move, 1) - ORIGIN + shape.q[shape.size // 2]
        r = operand(move, 2) - ORIGIN + shape.r[shape.size // 2]
    else:
        q, r = board.q[space], board.r[space]
    _distances(rules, board, own, q, r, traits)
    _distances(rules, board, others, q, r, traits)
    _distances(rules, board, state.castles & ~state.occupied, q, r, traits)
    if kind == GARRISON and others:
        neighbour = suit_at(state, first(nearest(board, space, others)))
        answer(traits, (operand(move, 1) - neighbour) % 3, 3)


@compiled
def ask_other(
    rules: Options, board: Board, state: State, front: Front, move: int, traits: Traits
) -> None:
    """All about a move that is not a deploy."""
    kind, space = kind_of(move), operand(move, 0)
    if kind == ATTACK:
        ask_space(board, state, front, space, pages.TARGET_SPACE_PAGE, traits)
        turn_to(traits, pages.ATTACK_PAGE)
        _ask_group(board, state, front, space, traits)
    elif kind in (RETREAT, ADVANCE):
        ask_space(board, state, front, space, pages.LEFT_SPACE_PAGE, traits)
        turn_to(traits, pages.LEAVE_PAGE)
        _ask_group(board, state, front, space, traits)
        if kind == ADVANCE:
            answer(traits, len(board.neighbours[state.focus] & state.units[state.mover]), 4)
            routes = state.focus in front.outlook.sides[state.mover].route.spaces
            gain = (
                routes + 2 * (state.focus in front.rival_wins) + 4 * (state.focus in state.castles)
            )
            answer(traits, gain + 8 * (space in board.neighbours[state.focus]), 16)
    elif kind in (CASTLE, RELOCATE):
        site = space if kind == CASTLE else operand(move, 1)
        ask_space(board, state, front, site, pages.CASTLE_SPACE_PAGE, traits)
        _ask_setup(rules, board, state, move, traits)
    elif kind in (TILE, GARRISON):
        _ask_setup(rules, board, state, move, traits)
    else:
        _ask_cards(rules, state, front, move, traits)
