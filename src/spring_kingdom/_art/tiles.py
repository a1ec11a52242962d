"""A lone tile as an SVG."""

from collections.abc import Collection
from html import escape

from spring_kingdom._art.geometry import GRIDS, Cell, polyline
from spring_kingdom._art.markup import XMLNS, tag
from spring_kingdom._art.palette import MEADOWS, SEAM

_MARGIN = 66
_SCALE = 0.3


def tile_svg(grid_name: str, cells: Collection[Cell], title: str) -> str:
    """Draw a tile's spaces. All tiles come at one scale, so that they can be compared."""
    grid = GRIDS[grid_name]
    centres = [grid.centre(cell) for cell in cells]
    xs, ys = [p.real for p in centres], [p.imag for p in centres]
    left, top = round(min(xs)) - _MARGIN, round(min(ys)) - _MARGIN
    width, height = round(max(xs)) + _MARGIN - left, round(max(ys)) + _MARGIN - top
    spaces = "".join(f"{polyline(at + corner for corner in grid.corners())}Z" for at in centres)
    return tag(
        "svg",
        tag("title", escape(title)),
        tag("path", d=spaces, fill=MEADOWS[0], stroke=SEAM, stroke_width=6),
        xmlns=XMLNS,
        viewBox=f"{left} {top} {width} {height}",
        width=round(width * _SCALE),
        height=round(height * _SCALE),
        stroke_linejoin="round",
        role="img",
    )
