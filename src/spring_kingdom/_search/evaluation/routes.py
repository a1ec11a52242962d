"""How many deployments a seat still needs to join enough castles, and where.

The cheapest such route is a Steiner tree, which is too slow to find exactly. Joining the nearest
castle again and again comes close.
"""

from typing import Annotated

from spring_kingdom._engine import Board, Options, State, beside, connected, winning_spaces
from spring_kingdom._native import (
    NOWHERE,
    Int32,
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

# An empty space costs 1. An opponent's unit has to be dominated first, which may be in hand.
_WEAK_COST = 2
_FIRM_COST = 4
_MISSING_CASTLE_COST = 5  # for each castle that is not yet founded, or is out of range
_RANGE = 40
_CACHED = 2048  # routes: few enough to stay in the processor's cache


@struct
class Route(Struct):
    """A seat's way to win."""

    digest: int  # of all that it was worked out from
    cost: Int32
    home_cost: Int32  # the part of it that joins castles which the seat already holds
    spaces: Spaces  # the area that it would have at the end
    forced: Spaces  # the part of that with no neighbour that would do as well
    wins: Spaces  # the empty spaces where one more unit would do


@struct
class Terrain(Struct):
    """The board as one seat finds it, and the working memory of a route."""

    own: Spaces
    weak: Spaces  # opponents' units that it dominates, or could with one more unit
    firm: Spaces  # their other units
    forced: Spaces  # of the route that is being traced
    rings: Annotated[Row[Spaces], _RANGE]  # the spaces at each cost
    borders: Annotated[Row[Spaces], _RANGE]  # and the spaces beside those
    known: Annotated[Row[Route], _CACHED]  # by digest


@compiled
def _spread(board: Board, terrain: Terrain, own: Spaces, goals: Spaces) -> int:
    """Fill the rings outwards from the first, until one has a goal: its cost, or 0."""
    reached = terrain.rings[0]
    weak, firm = terrain.weak & ~own, terrain.firm & ~own
    for cost in range(1, _RANGE):
        fresh = terrain.borders[cost - 1] & ~(weak | firm)
        if cost >= _WEAK_COST:
            fresh |= terrain.borders[cost - _WEAK_COST] & weak
        if cost >= _FIRM_COST:
            fresh |= terrain.borders[cost - _FIRM_COST] & firm
        fresh &= ~reached
        ring = border = NOWHERE
        while fresh:
            ring |= fresh
            border |= beside(board, fresh)
            fresh = border & own & ~ring & ~reached
        reached |= ring
        terrain.rings[cost] = ring
        terrain.borders[cost] = border
        if ring & goals:
            return cost
    return 0


@compiled
def _trace(board: Board, terrain: Terrain, own: Spaces, goals: Spaces, cost: int) -> Spaces:
    """The way back through the rings from a nearest goal, past other goals if that is free."""
    nearest = goals & terrain.rings[cost]
    space = first(nearest & own) if nearest & own else first(nearest)
    handy = beside(board, goals & ~only(space))
    path = NOWHERE
    while cost:
        if space in own:
            area = connected(board, space, own)
            path |= area
            steps = beside(board, area) & terrain.rings[cost] & ~own
        else:
            path |= only(space)
            cost -= (
                _FIRM_COST if space in terrain.firm else _WEAK_COST if space in terrain.weak else 1
            )
            steps = board.neighbours[space] & terrain.rings[cost]
        space = first(steps & handy) if steps & handy else first(steps)
        terrain.forced |= steps if len(steps) == 1 else NOWHERE
    return path


@compiled
def _cheapest_route(
    rules: Options, board: Board, castles: Spaces, terrain: Terrain, route: Route
) -> None:
    """Try each of a seat's castles as the start."""
    held = castles & terrain.own
    route.cost = route.home_cost = _RANGE * rules.castles_to_win
    route.spaces = route.forced = NOWHERE
    starts = held or castles
    while starts:
        total = home_cost = 0 if held else _FIRM_COST
        area = border = terrain.forced = NOWHERE
        added = only(first(starts))
        while True:
            while added:
                area |= added
                border |= beside(board, added)
                added = border & terrain.own & ~area
            missing = rules.castles_to_win - len(area & castles)
            if missing <= 0 or total >= route.cost:
                break
            terrain.rings[0] = area
            terrain.borders[0] = border
            goals = castles & ~area
            cost = _spread(board, terrain, terrain.own | area, goals) if goals else 0
            if not cost:
                total += _MISSING_CASTLE_COST * missing
                break
            added = _trace(board, terrain, terrain.own | area, goals, cost)
            total += cost
            if added & held:
                home_cost += cost
        if total < route.cost:
            route.cost = total
            route.home_cost = home_cost
            route.spaces, route.forced = area, terrain.forced
        starts &= ~area  # a start on this route would find much the same one


@compiled
def find_route(rules: Options, board: Board, state: State, terrain: Terrain, route: Route) -> None:
    """Fill in a seat's cheapest route. A search meets the same terrain again and again."""
    digest = hash_spaces(hash_spaces(board.digest ^ rules.digest, state.castles), terrain.own)
    digest = hash_spaces(hash_spaces(digest, terrain.weak), terrain.firm)
    known = terrain.known[digest & (_CACHED - 1)]
    if known.digest != digest:
        _cheapest_route(rules, board, state.castles, terrain, known)
        known.wins = winning_spaces(rules, board, state, terrain.own, ~state.occupied)
        known.digest = digest
    overwrite(route, known)
