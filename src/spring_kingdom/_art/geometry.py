"""Where things are drawn. The centres of adjacent spaces are 100 apart on either grid."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeVar

Cell = tuple[int, int]
Point = complex  # x + yj, with y downwards: sums and turns need no code of ours
SPACING = 100
T = TypeVar("T")


class Grid(NamedTuple):
    """A lattice: the offset of one step in `r`, and the steps to neighbours, clockwise."""

    row: Point
    steps: tuple[Cell, ...]

    def centre(self, cell: Cell) -> Point:
        return SPACING * cell[0] + self.row * cell[1]

    def beside(self, cell: Cell, side: int) -> Cell:
        q, r = self.steps[side % len(self.steps)]
        return cell[0] + q, cell[1] + r

    def corner(self, side: int) -> Point:
        """The corner that ends one side, from the middle of its cell."""
        half_angle = math.pi / len(self.steps)
        return self.centre(self.beside((0, 0), side)) * complex(1, math.tan(half_angle)) / 2

    def corners(self) -> list[Point]:
        """A cell's corners, from its middle."""
        return [self.corner(side) for side in range(len(self.steps))]

    def coasts(self, land: Collection[Cell]) -> Iterator[list[tuple[Cell, int]]]:
        """Each shore, of the sea or of a lake, as the cells' sides in walking order."""
        sides = range(len(self.steps))
        unwalked = {(c, side) for c in land for side in sides if self.beside(c, side) not in land}
        while unwalked:
            edge, coast = min(unwalked), []
            while edge in unwalked:
                unwalked.remove(edge)
                coast.append(edge)
                edge = self._next_edge(land, *edge)
            yield coast

    def _next_edge(self, land: Collection[Cell], cell: Cell, side: int) -> tuple[Cell, int]:
        # Swing round the corner, through the land that shares it, until water is met again.
        side += 1
        while self.beside(cell, side) in land:
            cell = self.beside(cell, side)
            side += len(self.steps) // 2 + 1
        return cell, side % len(self.steps)


class Frame(NamedTuple):
    """An upright rectangle. As text it is a `viewBox`."""

    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(points: Iterable[Point], margin: int) -> "Frame":
        xs, ys = zip(*((round(p.real), round(p.imag)) for p in points), strict=True)
        return Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).widened(margin)

    def widened(self, by: int) -> "Frame":
        return Frame(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def __str__(self) -> str:
        return " ".join(f"{number:g}" for number in self)


GRIDS = {
    "hex": Grid(
        SPACING * complex(0.5, math.sqrt(3) / 2),
        ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)),
    ),
    "square": Grid(SPACING * 1j, ((1, 0), (0, 1), (-1, 0), (0, -1))),
}


def looped(loop: Sequence[T]) -> Iterator[tuple[T, T, T]]:
    """Each part of a loop, between the one before it and the one after."""
    return zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)


def _xy(point: Point) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def polyline(points: Iterable[Point]) -> str:
    """Path data for straight lines through the points."""
    return "M" + " ".join(map(_xy, points))


def smooth_loop(points: Sequence[Point]) -> str:
    """Path data for a closed Catmull-Rom curve through the points."""
    handles = [(ahead - behind) / 5.5 for behind, _, ahead in looped(points)]
    curves = [f"{_xy(p - handle)} {_xy(p)}" for p, handle in zip(points, handles, strict=True)]
    start = f"M{_xy(points[0])}C{_xy(points[0] + handles[0])} "
    return start + "S".join([*curves[1:], curves[0]]) + "Z"


def skeleton(points: Sequence[Point]) -> str:
    """Path data that joins adjacent centres: stroked wide and round, it is one shape."""

    def adjacent(a: Point, b: Point) -> bool:
        return abs(a - b) < 1.1 * SPACING

    def across_block(a: Point, b: Point) -> bool:
        # Four squares in a block would leave a pinhole between them.
        between = sum(adjacent(a, c) and adjacent(b, c) for c in points)
        return abs(a - b) < 1.5 * SPACING and between == 2

    pairs = combinations_with_replacement(points, 2)
    return "".join(polyline(pair) for pair in pairs if adjacent(*pair) or across_block(*pair))
