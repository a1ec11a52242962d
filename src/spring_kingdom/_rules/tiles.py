"""Tile shapes, and the geometry of the two grids."""

from typing import Literal, NamedTuple

Cell = tuple[int, int]
Grid = Literal["hex", "square"]

STEPS: dict[Grid, tuple[Cell, ...]] = {
    "hex": ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)),
    "square": ((1, 0), (-1, 0), (0, 1), (0, -1)),
}


class Tile(NamedTuple):
    """A tile's shape, as the starting tile lies."""

    grid: Grid
    cells: tuple[Cell, ...]

    def rotations(self) -> tuple[tuple[Cell, ...], ...]:
        """Each different way that it can lie, in reading order and with its first cell at 0,0."""
        found: dict[tuple[Cell, ...], None] = {}
        cells = self.cells
        for _ in range(6):
            found[anchored(cells)] = None
            cells = tuple((-r, q + r if self.grid == "hex" else q) for q, r in cells)
        return tuple(found)

    def mirrored(self) -> "Tile":
        """The tile turned over, from left to right."""
        skew = 1 if self.grid == "hex" else 0
        return Tile(self.grid, tuple((-q - skew * r, r) for q, r in self.cells))


def reading_order(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The cells row by row, each row from the left."""
    return tuple(sorted(cells, key=lambda cell: cell[::-1]))


def anchored(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The cells in reading order, shifted so that the first is at 0,0."""
    ordered = reading_order(cells)
    left, top = ordered[0]
    return tuple((q - left, r - top) for q, r in ordered)


def is_whole(cells: set[Cell], grid: Grid) -> bool:
    rest = set(cells)
    reached = [rest.pop()]
    for q, r in reached:
        beside = rest & {(q + right, r + down) for right, down in STEPS[grid]}
        rest -= beside
        reached += beside
    return not rest


TILES = {
    "flower": Tile("hex", ((0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1))),
    "rhombus": Tile("hex", ((0, 0), (1, 0), (0, 1), (1, 1))),
    "triangle": Tile("hex", ((0, 0), (1, 0), (0, 1))),
    "square": Tile("square", ((0, 0), (1, 0), (0, 1), (1, 1))),
    "oblong": Tile("square", ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1))),
}
