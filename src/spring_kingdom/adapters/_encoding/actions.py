"""The number of each move. Nothing goes the other way: a legal action is looked up."""

from spring_kingdom._engine import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DEPLOY,
    DRAW,
    EXTRA,
    GARRISON,
    ORIGIN,
    PASS,
    RELEASE,
    RELOCATE,
    RETREAT,
    TAKE,
    TILE,
    WATER,
    Board,
    Moves,
    Options,
    State,
    kind_of,
    list_moves,
    operand,
    released,
    space_at,
)
from spring_kingdom._native import compiled, entry, inlined
from spring_kingdom.adapters._encoding.layout import Bytes, Layout, Words


@inlined
def places_on(rules: Options, seat: int, other: int) -> int:
    """How many places clockwise from a seat another sits."""
    return other - seat if other >= seat else other - seat + rules.players


@inlined
def _share(second: int, third: int) -> int:
    """The rank of three counts among those with their total, the largest first count first."""
    return (second + third) * (second + third + 1) // 2 + third


@inlined
def _deployment(layout: Layout, move: int) -> int:
    return layout.actions.deploy + operand(move, 1) * layout.spaces + operand(move, 0)


@compiled
def _draw(move: int) -> int:
    total = operand(move, 0) + operand(move, 1) + operand(move, 2)
    smaller_draws = total * (total + 1) * (total + 2) // 6 - 1
    return smaller_draws + _share(operand(move, 1), operand(move, 2))


@compiled
def _payment(rules: Options, seat: int, move: int) -> int:
    second = released(move, (seat + 1) % rules.players + 1)
    if rules.players < 4:
        return second
    return _share(second, released(move, (seat + 2) % rules.players + 1))


@compiled
def _placement(layout: Layout, board: Board, move: int) -> int:
    """A tile is named by the first position round it that is land, and by the space there."""
    border = layout.borders[operand(move, 0)]
    q, r = operand(move, 1) - ORIGIN, operand(move, 2) - ORIGIN
    index = 0
    while space_at(board, q + border.q[index], r + border.r[index]) == WATER:
        index += 1
    space = space_at(board, q + border.q[index], r + border.r[index])
    return (border.first_plane + index) * layout.spaces + space


@compiled
def _rank(state: State, castle: int) -> int:
    """Which of the player's three garrisons a castle has."""
    rank = 0
    for unit in state.units[state.player]:
        rank += unit < castle
    return rank


@entry
def action_of(layout: Layout, rules: Options, board: Board, state: State, move: int) -> int:
    """The number of a legal move, other than a deal. That of a draw depends on no position."""
    parts, kind, first, second = layout.actions, kind_of(move), operand(move, 0), operand(move, 1)
    if kind == DEPLOY:
        return _deployment(layout, move)
    if kind == RETREAT:
        return parts.retreat + first
    if kind == ATTACK:
        return parts.attack + first
    if kind == ADVANCE:
        return parts.advance + first
    if kind == CASTLE:
        return parts.castle + first
    if kind == DRAW:
        return parts.draw + _draw(move)
    if kind == RELEASE:
        return parts.release + 3 * (places_on(rules, state.player, first) - 1) + second
    if kind == TAKE:
        return parts.take + 3 * first + second
    if kind == EXTRA:
        return parts.extra + second * layout.payments + _payment(rules, state.player, move)
    if kind == TILE:
        return parts.tile + _placement(layout, board, move)
    if kind == GARRISON:
        return parts.garrison + second
    if kind == RELOCATE:
        return parts.relocate + _rank(state, first) * layout.spaces + second
    if kind == PASS:
        return parts.pass_
    raise ValueError("action_of, in adapters/_encoding/actions.py, lacks a kind of move")


@entry
def mark_legal(
    layout: Layout,
    rules: Options,
    board: Board,
    state: State,
    moves: Moves,
    mask: Bytes,
    codes: Words,
    at: int,
    stamp: int,
) -> None:
    """From `at` on, write the mover's mask, and each allowed action's move plus the stamp."""
    for action in range(at, at + layout.actions.size):
        mask[action] = 0
    for index in range(list_moves(rules, board, state, moves)):
        move = moves.codes[index]
        if kind_of(move) == DEPLOY:  # most are, and a call would cost more than the sum
            action = at + _deployment(layout, move)
        else:
            action = at + action_of(layout, rules, board, state, move)
        mask[action] = 1
        codes[action] = move + stamp
