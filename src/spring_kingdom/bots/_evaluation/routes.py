"""How many deployments a seat still needs to join enough castles, and where.

The cheapest such route is a Steiner tree, which is too slow to find exactly. Joining the nearest
castle again and again comes close.
"""

from typing import Annotated

from spring_kingdom._engine.board import Board, beside, connected
from spring_kingdom._engine.combat import joins_enough_castles
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import State
from spring_kingdom._native.compiler import compiled
from spring_kingdom._native.spaces import NOWHERE, Spaces, first, only
from spring_kingdom._native.structs import Row, Struct, struct

_OPPONENT_COST = 3  # about what it takes to dominate a unit and fill its space
_MISSING_CASTLE_COST = 5  # for each castle that is not yet founded, or is out of range
_RANGE = 32


@struct
class Route(Struct):
    """A seat's way to win."""

    cost: int
    spaces: Spaces  # the area that it would have at the end
    rings: Annotated[Row[Spaces], _RANGE]  # working memory: the spaces at each cost
    rims: Annotated[Row[Spaces], _RANGE]  # and the spaces beside those


@compiled
def _spread(board: Board, own: Spaces, theirs: Spaces, goals: Spaces, route: Route) -> int:
    """Fill the rings outwards from the first, until one has a goal: its cost, or 0."""
    reached = route.rings[0]
    route.rims[0] = beside(board, reached)
    for cost in range(1, _RANGE):
        fresh = route.rims[cost - 1] & ~theirs
        if cost >= _OPPONENT_COST:
            fresh |= route.rims[cost - _OPPONENT_COST] & theirs
        fresh &= ~reached
        ring = rim = NOWHERE
        while fresh:
            ring |= fresh
            rim |= beside(board, fresh)
            fresh = rim & own & ~ring & ~reached
        reached |= ring
        route.rings[cost] = ring
        route.rims[cost] = rim
        if ring & goals:
            return cost
    return 0


@compiled
def _trace(
    board: Board, own: Spaces, theirs: Spaces, goals: Spaces, cost: int, route: Route
) -> Spaces:
    """The way back through the rings from a nearest goal, past other goals if that is free."""
    nearest = goals & route.rings[cost]
    space = first(nearest & own) if nearest & own else first(nearest)
    handy = beside(board, goals & ~only(space))
    path = NOWHERE
    while cost:
        if space in own:
            steps = beside(board, connected(board, space, own)) & route.rings[cost] & ~own
        else:
            path |= only(space)
            cost -= _OPPONENT_COST if space in theirs else 1
            steps = board.neighbours[space] & route.rings[cost]
        space = first(steps & handy) if steps & handy else first(steps)
    return path


@compiled
def find_route(rules: Options, board: Board, state: State, seat: int, route: Route) -> None:
    """Fill in a seat's cheapest route, trying each of its castles as the start."""
    theirs = state.occupied & ~state.units[seat]
    route.cost = _RANGE * rules.castles_to_win
    route.spaces = NOWHERE
    starts = state.castles & state.units[seat]
    if not starts:
        starts = state.castles
    while starts:
        start = first(starts)
        own = state.units[seat] | only(start)
        total = 0 if start in state.units[seat] else _OPPONENT_COST
        area = connected(board, start, own)
        while len(area & state.castles) < rules.castles_to_win:
            route.rings[0] = area
            goals = state.castles & ~area
            cost = _spread(board, own, theirs & ~own, goals, route) if goals else 0
            if not cost:
                total += _MISSING_CASTLE_COST * (rules.castles_to_win - len(area & state.castles))
                break
            own |= _trace(board, own, theirs, goals, cost, route)
            area = connected(board, start, own)
            total += cost
        if total < route.cost:
            route.cost = total
            route.spaces = area
        starts &= ~area  # a start on this route would find much the same one


@compiled
def winning_spaces(rules: Options, board: Board, state: State, seat: int) -> Spaces:
    """The empty spaces where one more unit would win."""
    own = state.units[seat]
    held = own & state.castles
    if len(held) < rules.castles_to_win - 1:
        return NOWHERE
    once = twice = NOWHERE
    rest = held
    while rest:
        area = connected(board, first(rest), own)
        rest &= ~area
        rim = beside(board, area)
        twice |= once & rim
        once |= rim
    found = NOWHERE
    for space in (twice | once & state.castles) & ~state.occupied:
        if joins_enough_castles(rules, board, state, own | only(space)):
            found |= only(space)
    return found
