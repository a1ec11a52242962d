"""Which moves deserve a look first. A turn has over a hundred, and few are any good."""

from typing import Annotated

from spring_kingdom._engine.board import Board, beside
from spring_kingdom._engine.combat import dominates, group_at, hunter_of, prey_of
from spring_kingdom._engine.moves import (
    ADVANCE,
    ATTACK,
    CASTLE,
    DEPLOY,
    DRAW,
    EXTRA,
    ORIGIN,
    RELEASE,
    RETREAT,
    TILE,
    kind_of,
    operand,
)
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import State, suit_at
from spring_kingdom._native.compiler import compiled
from spring_kingdom._native.spaces import MAX_SPACES, NOWHERE, Spaces, first, only
from spring_kingdom._native.structs import Byte, Row, Struct, struct
from spring_kingdom.bots._evaluation.chances import Outlook, look

_NO_PREY = 255
_BySuit = Annotated[Row[Annotated[Row[Byte], MAX_SPACES]], 3]


@struct
class Front(Struct):
    """The position as the mover's next unit would find it."""

    outlook: Outlook
    route: Spaces
    rival_routes: Spaces
    rival_wins: Spaces
    # For a unit of each suit on each space, the sizes of:
    joined: _BySuit  # the mover's groups that it would join
    prey: _BySuit  # the smallest group of the suit it beats that its group would touch
    hunter: _BySuit  # the largest group of the suit that beats it that its group would touch


@compiled
def study(rules: Options, board: Board, state: State, front: Front) -> None:
    """Work out once what all the moves of a position share."""
    seat, outlook = state.mover, front.outlook
    look(rules, board, state, outlook)
    front.route = outlook.routes[seat].spaces
    front.rival_routes = front.rival_wins = NOWHERE
    for rival in range(1, rules.players + 1):
        if rival != seat:
            front.rival_routes |= outlook.routes[rival].spaces
            front.rival_wins |= outlook.wins[rival]
    for suit in range(3):
        for space in range(len(board.land)):
            front.joined[suit][space] = front.hunter[suit][space] = 0
            front.prey[suit][space] = _NO_PREY
    rest = state.occupied & ~state.units[seat]
    while rest:
        group = group_at(board, state, first(rest))
        suit = suit_at(state, first(rest))
        rest &= ~group
        prey, hunter = front.prey[hunter_of(suit)], front.hunter[prey_of(suit)]
        for space in beside(board, group):
            prey[space] = min(prey[space], len(group))
            hunter[space] = max(hunter[space], len(group))
    _study_own_groups(board, state, front)


@compiled
def _study_own_groups(board: Board, state: State, front: Front) -> None:
    rest = state.units[state.mover]
    while rest:
        group = group_at(board, state, first(rest))
        suit = suit_at(state, first(rest))
        rest &= ~group
        prey, hunter = front.prey[suit], front.hunter[suit]
        smallest, largest = _NO_PREY, 0
        for space in group:
            smallest, largest = min(smallest, prey[space]), max(largest, hunter[space])
        for space in beside(board, group) & ~group:
            front.joined[suit][space] += len(group)
            prey[space] = min(prey[space], smallest)
            hunter[space] = max(hunter[space], largest)


@compiled
def _deploy_appeal(rules: Options, state: State, front: Front, suit: int, space: int) -> float:
    size = front.joined[suit][space] + 1
    prey, hunter = front.prey[suit][space], front.hunter[suit][space]
    appeal = 0.8 if size > 1 else 0.0
    if prey != _NO_PREY:
        appeal += 2.2 if dominates(rules, size, prey) else 0.7
    if hunter:
        appeal += -1.5 if dominates(rules, hunter, size) else 0.3
    if space in state.occupied:
        return appeal - (6.0 if suit == suit_at(state, space) else 1.5)
    appeal += 1.8 * (space in front.route) + 1.2 * (space in front.rival_routes)
    appeal += 1.5 * (space in state.castles) + 5.0 * (space in front.rival_wins)
    return appeal + 12.0 * (space in front.outlook.wins[state.mover])


@compiled
def _tile_appeal(rules: Options, board: Board, state: State, move: int) -> float:
    """Castles are joined sooner if they are founded near each other."""
    shape = rules.shapes[operand(move, 0)]
    q = operand(move, 1) - ORIGIN + shape.q[shape.size // 2]
    r = operand(move, 2) - ORIGIN + shape.r[shape.size // 2]
    distance = 0
    for space in state.units[state.mover]:
        across, down = q - board.q[space], r - board.r[space]
        distance += abs(across) + abs(down) + abs(across + down)
    return -0.2 * distance


@compiled
def appeal_of(rules: Options, board: Board, state: State, front: Front, move: int) -> float:
    """How promising a move looks, in log odds, after `study`."""
    kind, space, own = kind_of(move), operand(move, 0), state.units[state.mover]
    if kind == DEPLOY:
        return _deploy_appeal(rules, state, front, operand(move, 1), space)
    if kind == ATTACK:
        on_routes = 1.0 * (space in front.route) + 1.0 * (space in front.rival_routes)
        return 2.0 + on_routes + 2.0 * (space in state.castles)
    if kind == ADVANCE:
        gain = 2.5 * (state.focus in state.castles) + 1.0 * (state.focus in front.route)
        is_end = len(board.neighbours[space] & own) == 1
        return gain - 3.0 * (space in state.castles) + (0.5 if is_end else -0.5)
    if kind == CASTLE:
        near = beside(board, only(space))
        rivals = len(near & state.occupied & ~own)
        return 1.5 * bool(near & own) + 0.7 * bool(near & front.route) - 1.0 * rivals
    if kind == RETREAT:
        return (1.0 if space in front.outlook.threatened else -2.0) - 2.0 * (space in state.castles)
    if kind == DRAW:
        return 0.7 * (bool(space) + bool(operand(move, 1)) + bool(operand(move, 2)))
    if kind == TILE:
        return _tile_appeal(rules, board, state, move)
    return 3.0 if kind == EXTRA else 1.0 if kind == RELEASE else 0.0
