"""The island: shore, meadows, seams and scenery, as data for the page and `board_svg` alike."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from spring_kingdom._art import palette
from spring_kingdom._art.geometry import Cell, Grid, Point, looped, polyline, smooth_loop

_CLIFF_HEIGHT = 9
_POND_SIDES = 10  # Trees would hide a lake this small, and it makes its spaces coastal.


class Layer(NamedTuple):
    """A path's SVG attributes. It is drawn `drop` lower on the screen, however the board turns."""

    attributes: dict[str, str | float]
    drop: int = 0


class Ornament(NamedTuple):
    """A picture from the sprite, which stays upright."""

    picture: str
    at: Point


def _noise(*key: object) -> float:
    """A number from 0 to 1 that depends only on the key, so old shores stay as the land grows."""
    return zlib.crc32(repr(key).encode()) * 2654435761 % 2**32 / 2**32


def _turf_edge(grid: Grid, coast: list[tuple[Cell, int]]) -> list[Point]:
    points = []
    for _, (cell, side), (next_cell, _) in looped(coast):
        centre = grid.centre(cell)
        reach = 0.57 + 0.1 * _noise(cell, side)
        points.append(centre + (grid.centre(grid.beside(cell, side)) - centre) * reach)
        if next_cell == cell and len(grid.steps) == 4:
            # A square's corner sticks out too far for the curve to clear it unaided.
            points.append(centre + grid.corner(side) * reach * 1.6)
    return points


def _beach_edge(turf: list[Point]) -> list[Point]:
    """The sand lies outside the turf, in strands and coves that take no notice of the grid."""
    points = []
    for behind, point, ahead in looped(turf):
        seaward = (ahead - behind) / abs(ahead - behind) * -1j
        swell = math.sin(point.real / 67 + 1) * math.cos(point.imag / 83)
        room = min(1, abs(ahead - behind) / 130)
        points.append(point + seaward * (21 + 13 * swell) * room)
    return points


def _seams(grid: Grid, land: Mapping[Cell, str]) -> str:
    return "".join(
        polyline(grid.centre(cell) + grid.corner(end) for end in (side - 1, side))
        for cell, tile in land.items()
        for side in range(len(grid.steps) // 2)
        if land.get(grid.beside(cell, side), tile) != tile
    )


def _layer(outline: str, fill: str, stroke: str = "none", width: int = 0, drop: int = 0) -> Layer:
    return Layer({"d": outline, "fill": fill, "stroke": stroke, "stroke-width": width}, drop)


def meadows(grid: Grid, land: Iterable[Cell]) -> list[Layer]:
    """A plot of grass on each space."""
    plots = dict.fromkeys(palette.MEADOWS, "")
    for cell in land:
        shade = palette.MEADOWS[int(_noise(cell) * len(plots))]
        plots[shade] += polyline(grid.centre(cell) + 0.8 * c for c in grid.corners()) + "Z"
    return [_layer(outline, shade, shade, 15) for shade, outline in plots.items() if outline]


def layers(grid: Grid, land: Mapping[Cell, str]) -> list[Layer]:
    """The ground from the bottom up, drawn with round joins. `land` gives each cell's tile."""
    edges = [_turf_edge(grid, coast) for coast in grid.coasts(land)]
    turf = "".join(smooth_loop(edge) for edge in edges)
    beach = "".join(smooth_loop(_beach_edge(edge)) for edge in edges)
    rings = zip((*palette.SHALLOWS, palette.FOAM), (170, 96, 42, 9), strict=True)
    return [
        *(_layer(beach, "none", colour, width, _CLIFF_HEIGHT) for colour, width in rings),
        _layer(beach, palette.SAND, drop=_CLIFF_HEIGHT),
        _layer(turf, palette.CLIFF, drop=_CLIFF_HEIGHT),
        _layer(turf, palette.TURF, palette.SEAM, 1),
        *meadows(grid, land),
        _layer(_seams(grid, land), "none", palette.SEAM, 3),
    ]


def flowers(grid: Grid, land: Iterable[Cell]) -> Iterator[Ornament]:
    """What grows in the meadows."""
    kinds = ("tuft", "tuft", "daisies", "clover")
    for cell in land:
        kind = int(_noise(cell, "kind") * 7)
        if kind < len(kinds):
            offset = 24 * 1j ** (4 * _noise(cell, "angle"))
            yield Ornament(kinds[kind], grid.centre(cell) + offset)


def _trees(grid: Grid, land: Mapping[Cell, str]) -> Iterator[Ornament]:
    """Trees grow on the shore between two spaces, where no unit will ever stand."""
    for coast in grid.coasts(land):
        if len(coast) <= _POND_SIDES:
            continue
        for _, (cell, side), (next_cell, _) in looped(coast):
            luck = _noise(cell, side, "tree")
            if next_cell != cell and luck < 0.5:
                corner = grid.centre(cell) + grid.corner(side)
                inland = (grid.centre(cell) + grid.centre(next_cell)) / 2
                seaward = (corner - inland) / abs(corner - inland) if corner != inland else 0
                yield Ornament("cherry" if luck < 0.32 else "oak", corner + 13 * seaward)


def _sea_life(grid: Grid, land: Mapping[Cell, str]) -> Iterator[Ornament]:
    seen, ring = set(land), set(land)
    for distance in range(1, 6):
        ring = {grid.beside(c, side) for c in ring for side in range(len(grid.steps))} - seen
        seen |= ring
        boat = min(ring, key=lambda cell: _noise(cell, "boat")) if distance == 2 else None
        for cell in sorted(ring):
            if cell == boat:
                yield Ornament("boat", grid.centre(cell))
            elif distance > 1 and _noise(cell, "wave") < 0.2:
                yield Ornament("wave", grid.centre(cell) + 30 * 1j ** (4 * _noise(cell, "drift")))


def ornaments(grid: Grid, land: Mapping[Cell, str]) -> list[Ornament]:
    """Scenery, which means nothing in the game."""
    return [*_sea_life(grid, land), *flowers(grid, land), *_trees(grid, land)]
