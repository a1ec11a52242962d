"""A move as the prior network sees it: one-hot features of its step, its space and itself.

Each value of a feature is a row of the network. Each set of features has a block of rows, and takes
them in the order encoded, so changing one means training again. Nothing here reads a hand.
"""

from typing import Annotated

from spring_kingdom._engine import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DRAW,
    EXTRA,
    GARRISON,
    ORIGIN,
    OVER,
    PASS,
    RELEASE,
    RELOCATE,
    RETREAT,
    TAKE,
    TILE,
    Board,
    Options,
    State,
    defence,
    dominates,
    exchange_is_additional,
    group_at,
    hunter_of,
    kind_of,
    nearest,
    operand,
    overwhelms,
    prey_of,
    prisoners_of_suit,
    suit_at,
)
from spring_kingdom._native import Row, Short, Spaces, Struct, compiled, first, inlined, struct
from spring_kingdom._search.move_context import HAS_CASTLE, Links, MoveContext

(
    STEP_BLOCK,
    DEPLOY_SPACE_BLOCK,
    TARGET_SPACE_BLOCK,
    LEFT_SPACE_BLOCK,
    CASTLE_SPACE_BLOCK,
    DEPLOY_BLOCK,
    ATTACK_BLOCK,
    LEAVE_BLOCK,
    CARDS_BLOCK,
    SETUP_BLOCK,
    BLOCKS,
) = range(11)
BLOCK_ROWS = 192
MAX_ACTIVE = 24
_FAR = 99


@struct
class MoveFeatures(Struct):
    """The rows that are active so far."""

    count: int
    next_row: int
    rows: Annotated[Row[Short], MAX_ACTIVE]


@inlined
def _begin_block(features: MoveFeatures, block: int) -> None:
    """Begin a set of features."""
    features.next_row = block * BLOCK_ROWS


@inlined
def _one_hot(features: MoveFeatures, value: int, values: int) -> None:
    """Encode the next feature. Its last value stands for all above it."""
    features.rows[features.count] = features.next_row + min(value, values - 1)
    features.count += 1
    features.next_row += values


@compiled
def encode_step(rules: Options, state: State, context: MoveContext, features: MoveFeatures) -> None:
    """What all the moves of a position have in common."""
    summary, own = context.summary, state.units[state.mover]
    side = summary.sides[state.mover]
    _begin_block(features, STEP_BLOCK)
    _one_hot(features, state.step * 2 + state.retreated, 2 * OVER)
    _one_hot(features, rules.drawing * 3 + rules.players - 2 + 6 * (not rules.hexagonal), 12)
    _one_hot(features, side.route.cost, 10)
    _one_hot(features, summary.sides[context.rival].route.cost, 10)
    short = max(rules.castles_to_win - len(own & state.castles), 0)
    _one_hot(features, min(state.reserve, 2) + 3 * min(short, 2), 9)
    tension = bool(side.targets) + 2 * bool(own & summary.targets)
    _one_hot(features, tension + 4 * bool(side.route.wins) + 8 * bool(context.rival_wins), 16)
    mobility = rules.advance + 2 * rules.replace + 4 * rules.retreat
    _one_hot(features, mobility + 8 * bool(rules.castle_defence), 16)


@inlined
def _link(links: Links, space: int) -> int:
    """How near the nearest two areas are, from 0 to 15."""
    one = (space in links.one[0]) + (space in links.one[1]) + (space in links.one[2])
    return one + 4 * ((space in links.two[0]) + (space in links.two[1]) + (space in links.two[2]))


@inlined
def encode_space(
    board: Board, state: State, context: MoveContext, space: int, block: int, features: MoveFeatures
) -> None:
    """Where a move happens."""
    side, rival = context.summary.sides[state.mover], context.summary.sides[context.rival]
    own, around = state.units[state.mover], board.neighbours[space]
    others, castles = state.occupied & ~own, around & state.castles
    _begin_block(features, block)
    _one_hot(features, _link(context.own_links, space), 16)
    _one_hot(features, _link(context.rival_links, space), 16)
    routes = (space in side.route.spaces) + 2 * (space in rival.route.spaces)
    _one_hot(
        features, routes + 4 * (space in side.route.wins) + 8 * (space in context.rival_wins), 16
    )
    beside_castles = bool(castles & own) + 2 * bool(castles & others)
    empty_castle = 4 * bool(castles & ~state.occupied)
    _one_hot(features, beside_castles + empty_castle + 8 * (space in state.castles), 16)
    crowd = min(len(around & own), 3) + 4 * min(len(around & others), 3)
    _one_hot(features, crowd + 16 * (space in board.coast), 32)
    forced = (space in side.route.forced) + 2 * (space in rival.route.forced)
    _one_hot(features, forced + 4 * (side.route.cost <= rival.route.cost), 8)


@inlined
def encode_deploy(
    rules: Options,
    board: Board,
    state: State,
    context: MoveContext,
    move: int,
    features: MoveFeatures,
) -> None:
    """The fight that a unit of this suit would be in."""
    space, suit = operand(move, 0), operand(move, 1)
    contact, around = context.contacts.of[suit][space], board.neighbours[space]
    size = contact.joined + 1
    attack = danger = replaced = 0
    if contact.prey:
        could = dominates(rules, size + 1, contact.prey)
        attack = 1 + could + dominates(rules, size, contact.prey)
    if contact.hunter:
        holds_castle = bool(contact.joined_stake & HAS_CASTLE) or space in state.castles
        strength = defence(rules, size, holds_castle)
        could = dominates(rules, contact.hunter + 1, strength)
        danger = 1 + could + dominates(rules, contact.hunter, strength)
    if space in state.occupied:
        replaced = 1 + (space in state.suits[suit]) + 2 * (space in context.summary.targets)
    _begin_block(features, DEPLOY_BLOCK)
    _one_hot(features, attack + 4 * contact.prey_stake + 32 * overwhelms(rules, size), 64)
    _one_hot(features, danger + 4 * contact.joined_stake, 32)
    _one_hot(features, min(size - 1, 4) + 5 * replaced, 25)
    prey, hunter = prey_of(suit), hunter_of(suit)
    near_prey = bool(around & context.borders[prey]) + bool(around & context.castle_borders[prey])
    near_hunter = bool(around & context.borders[hunter]) + (space in context.castle_borders[hunter])
    _one_hot(
        features, near_prey + 3 * near_hunter + 9 * (space in context.castle_borders[suit]), 18
    )


@compiled
def _encode_group(
    board: Board, state: State, context: MoveContext, space: int, features: MoveFeatures
) -> None:
    """The group that would lose a unit."""
    summary, group = context.summary, group_at(board, state, space)
    _one_hot(features, len(group) - 1, 6)
    _one_hot(features, len(board.neighbours[space] & group), 4)
    danger = bool(group & summary.targets) + 2 * bool(group & summary.exposed)
    _one_hot(features, danger + 4 * bool(group & state.castles), 8)
    own, suit = state.units[state.mover], suit_at(state, space)
    hunters = board.neighbours[space] & own & state.suits[hunter_of(suit)]
    contact = context.contacts.of[suit][space]
    _one_hot(features, bool(hunters) + 2 * bool(contact.prey) + 4 * bool(contact.joined), 8)


@compiled
def _suit_need(state: State, context: MoveContext, suit: int) -> int:
    """What a card of this suit could be wanted for, from 0 to 15."""
    summary, units = context.summary, state.units[state.mover] & state.suits[suit]
    side, prey = summary.sides[state.mover], state.suits[prey_of(suit)]
    need = bool(side.exposed & prey) + 2 * bool(
        side.route.spaces & prey & ~state.units[state.mover]
    )
    return need + 4 * bool(units & summary.exposed) + 8 * bool(units & summary.targets)


@compiled
def _encode_cards(
    rules: Options, state: State, context: MoveContext, move: int, features: MoveFeatures
) -> None:
    kind, suit = kind_of(move), operand(move, 1)
    _begin_block(features, CARDS_BLOCK)
    _one_hot(features, kind + (PASS + 1) * exchange_is_additional(rules), 2 * (PASS + 1))
    if kind == DRAW:
        same_feature = features.next_row
        for suit in range(3):
            features.next_row = same_feature
            _one_hot(
                features, _suit_need(state, context, suit) + 16 * min(operand(move, suit), 3), 64
            )
    elif kind != PASS:
        features.next_row += 64
        _one_hot(features, _suit_need(state, context, suit), 16)
        _one_hot(features, prisoners_of_suit(rules, state, state.mover, suit), 6)


@inlined
def _distances(
    rules: Options, board: Board, spaces: Spaces, q: int, r: int, features: MoveFeatures
) -> None:
    """How far the nearest and the furthest of these spaces are, as the crow flies."""
    least, most = _FAR, 0
    for space in spaces:
        across, down = q - board.q[space], r - board.r[space]
        steps = abs(across) + abs(down)
        if rules.hexagonal:
            steps = (steps + abs(across + down)) >> 1
        least, most = min(least, steps), max(most, steps)
    _one_hot(features, least, 12)
    _one_hot(features, most, 12)


@compiled
def _encode_setup(
    rules: Options, board: Board, state: State, move: int, features: MoveFeatures
) -> None:
    kind, own = kind_of(move), state.units[state.mover]
    others = state.occupied & ~own
    space = operand(move, 1) if kind == RELOCATE else operand(move, 0)
    if kind == GARRISON:
        space = state.focus
    _begin_block(features, SETUP_BLOCK)
    _one_hot(
        features, kind + 4 * min(state.tiles_laid // rules.players, 3) + 16 * rules.drawing, 32
    )
    if kind == TILE:
        shape = rules.shapes[space]
        q = operand(move, 1) - ORIGIN + shape.q[shape.size // 2]
        r = operand(move, 2) - ORIGIN + shape.r[shape.size // 2]
    else:
        q, r = board.q[space], board.r[space]
    _distances(rules, board, own, q, r, features)
    _distances(rules, board, others, q, r, features)
    _distances(rules, board, state.castles & ~state.occupied, q, r, features)
    if kind == GARRISON and others:
        neighbour = suit_at(state, first(nearest(board, space, others)))
        _one_hot(features, (operand(move, 1) - neighbour) % 3, 3)


@compiled
def encode_other(
    rules: Options,
    board: Board,
    state: State,
    context: MoveContext,
    move: int,
    features: MoveFeatures,
) -> None:
    """All about a move that is not a deploy."""
    kind, space = kind_of(move), operand(move, 0)
    if kind == ATTACK:
        encode_space(board, state, context, space, TARGET_SPACE_BLOCK, features)
        _begin_block(features, ATTACK_BLOCK)
        _encode_group(board, state, context, space, features)
    elif kind in (RETREAT, ADVANCE):
        encode_space(board, state, context, space, LEFT_SPACE_BLOCK, features)
        _begin_block(features, LEAVE_BLOCK)
        _encode_group(board, state, context, space, features)
        if kind == ADVANCE:
            _one_hot(features, len(board.neighbours[state.focus] & state.units[state.mover]), 4)
            routes = state.focus in context.summary.sides[state.mover].route.spaces
            gain = (
                routes
                + 2 * (state.focus in context.rival_wins)
                + 4 * (state.focus in state.castles)
            )
            _one_hot(features, gain + 8 * (space in board.neighbours[state.focus]), 16)
    elif kind in (CASTLE, RELOCATE):
        site = space if kind == CASTLE else operand(move, 1)
        encode_space(board, state, context, site, CASTLE_SPACE_BLOCK, features)
        _encode_setup(rules, board, state, move, features)
    elif kind in (TILE, GARRISON):
        _encode_setup(rules, board, state, move, features)
    elif kind in (DRAW, RELEASE, TAKE, EXTRA, PASS):
        _encode_cards(rules, state, context, move, features)
    else:
        raise ValueError("encode_other, in _search/move_features.py, lacks a kind of move")
