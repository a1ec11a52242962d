"""The tiles that a game is played with: their shapes, and how many there are of each."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from spring_kingdom._rules.tiles import STEPS, Cell, Grid, Tile
from spring_kingdom._util import RulesError, counted

# What the engine has room for.
MAX_KINDS = 12
MAX_LAND = 128
MAX_PLACEMENTS = 16384

Cells = tuple[Cell, ...]


class Kind(NamedTuple):
    """The tiles of one shape."""

    cells: Cells
    number: int | None  # None is as many as are wanted
    faces: tuple[tuple[Cells, ...], ...]  # its rotations; and its back's, if those are new

    @property
    def ways(self) -> tuple[Cells, ...]:
        """Each different way that it may lie."""
        return tuple(way for face in self.faces for way in face)


class Box(NamedTuple):
    """Every kind of tile. The starting tile is one of the first."""

    grid: Grid
    kinds: tuple[Kind, ...]

    def supply(self, needed: int) -> list[tuple[Kind, int]]:
        """Each kind and its number, with enough of an endless one for an island of so many."""
        # Players might choose one shape every time; only the first also starts.
        return [(kind, kind.number or needed - (i > 0)) for i, kind in enumerate(self.kinds)]


@lru_cache(maxsize=256)
def packed(tiles: tuple[tuple[Tile, int | None], ...], flipping: bool) -> Box:
    """The box of these tiles. Those that can be laid alike are one kind."""
    kinds: list[Kind] = []
    for tile, number in tiles:
        front, back = tile.rotations(), tile.mirrored().rotations()
        twin = next((i for i, kind in enumerate(kinds) if front[0] in kind.ways), None)
        if twin is None:
            faces = (front, back) if flipping and back[0] not in front else (front,)
            kinds.append(Kind(tile.cells, number, faces))
        else:
            before = kinds[twin].number
            kinds[twin] = kinds[twin]._replace(number=number and before and number + before)
    return Box(tiles[0][0].grid, tuple(kinds))


@lru_cache(maxsize=256)
def check_box(box: Box, needed: int, game: str) -> None:
    """Refuse a box that cannot make an island of so many tiles, or that the engine cannot hold."""
    if len(box.kinds) > MAX_KINDS:
        raise RulesError.of(
            "tiles", f"has {len(box.kinds)} different shapes; the most is {MAX_KINDS}"
        )
    supply = sum(number for _, number in box.supply(needed))
    if supply < needed:
        raise RulesError.of(
            "tiles",
            f"cannot be laid: {game} takes {needed} tiles with the starting tile, "
            f"and this set has {counted(supply, 'tile')}",
        )
    land = sum((kind.number or 0) * len(kind.cells) for kind in box.kinds)
    if land > MAX_LAND:
        raise RulesError.of(
            "tiles",
            f"has {land} spaces in all, and the most is {MAX_LAND}; {game} takes only "
            f"{needed} tiles, so lower a count, or leave it out to have as many as are wanted",
        )
    if most_placements(box, needed) > MAX_PLACEMENTS:
        raise RulesError.of(
            "tiles",
            f"could offer over {MAX_PLACEMENTS:,} ways to lay one tile, which is too many: "
            "use fewer different shapes, or do not flip them",
        )


def most_placements(box: Box, needed: int) -> int:
    """A bound on the legal moves of any tile's step: each touches one of the tiles laid before."""
    ways = [way for kind in box.kinds for way in kind.ways]
    around: list[int] = []
    for kind, number in box.supply(needed):
        around += [_placements_around(kind.cells, ways, box.grid)] * number
    return sum(sorted(around, reverse=True)[: needed - 1])


def _placements_around(tile: Cells, ways: Iterable[Cells], grid: Grid) -> int:
    shore = {(q + right, r + down) for q, r in tile for right, down in STEPS[grid]}
    on, near = _bits(tile), _bits(shore)
    count = 0
    for way in ways:
        covering = touching = 0
        for q, r in way:
            covering |= on >> (q + 64 * r)
            touching |= near >> (q + 64 * r)
        count += (touching & ~covering).bit_count()
    return count


def _bits(cells: Iterable[Cell]) -> int:
    """Cells as rows of 64 bits, with a margin wider than any tile."""
    return sum(1 << (q + 32 + 64 * (r + 16)) for q, r in cells)
