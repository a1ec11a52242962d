"""What a player can count on the board."""

import math
from collections import deque
from collections.abc import Callable, Iterable

from spring_kingdom._game import Area, Group, View


def best_chain(view: View, seat: int) -> list[str]:
    """The castles of the seat's area that has the most."""
    castles = (list(area.castles) for area in view.areas() if area.seat == seat)
    return max(castles, key=len, default=[])


def at_risk(view: View, seat: int) -> set[str]:
    """A seat's units that are somebody's targets."""
    return {s for g in view.groups() if g.seat == seat and g.threatened_by for s in g.spaces}


def group_at(view: View, space: str | None) -> Group:
    return next(group for group in view.groups() if space in group.spaces)


def groups_beside(view: View, spaces: Iterable[str], seat: int, suit: str | None) -> list[Group]:
    """A seat's groups of a suit that touch any of these spaces."""
    rim = {near for space in spaces for near in view.neighbours(space)}
    return [g for g in view.groups() if (g.seat, g.suit) == (seat, suit) and rim & set(g.spaces)]


def areas_beside(view: View, space: str, seat: int) -> list[Area]:
    around = set(view.neighbours(space))
    return [area for area in view.areas() if area.seat == seat and around & set(area.spaces)]


def missing_links(view: View, seat: int) -> dict[tuple[str, str], float]:
    """The fewest empty spaces that a seat must fill to join a castle of its own to another.

    The other is its own too, or empty. The number is infinite where opponents leave no way.
    """
    units = view.units()

    def cost(space: str) -> float:
        return 1 if space not in units else 0 if units[space].seat == seat else math.inf

    goals = [castle for castle in view.castles() if cost(castle) < math.inf]
    found: dict[tuple[str, str], float] = {}
    for start in (castle for castle in goals if castle in units):
        costs = _cheapest(view, [start], cost)
        found |= {(start, goal): costs.get(goal, math.inf) for goal in goals if goal != start}
    return found


def distances(view: View, spaces: Iterable[str]) -> dict[str, float]:
    """How many steps over land, occupied or not, each space is from the nearest of these."""
    return _cheapest(view, spaces, lambda _: 1)


def _cheapest(view: View, starts: Iterable[str], cost: Callable[[str], float]) -> dict[str, float]:
    best = dict.fromkeys(starts, 0.0)
    queue = deque(best)
    while queue:
        space = queue.popleft()
        for other in view.neighbours(space):
            if (total := best[space] + cost(other)) < best.get(other, math.inf):
                best[other] = total
                queue.append(other)
    return best
