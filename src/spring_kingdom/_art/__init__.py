"""The game's look, drawn once for the page and for paper."""

from spring_kingdom._art import island, palette
from spring_kingdom._art.board import board_svg
from spring_kingdom._art.emblems import MORTAR, SHAPES, SLATE, definitions, favicon, sprite
from spring_kingdom._art.geometry import GRIDS, SPACING, Cell, Grid, Point
from spring_kingdom._art.markup import XMLNS, tag, use
from spring_kingdom._art.palette import (
    CREAM,
    GOLD,
    INK,
    SEA,
    SEAM,
    SEATS,
    STONE,
    TURF,
    in_low_ink,
    stylesheet,
)
from spring_kingdom._art.tiles import tile_svg

__all__ = ["SEATS", "board_svg", "favicon", "sprite", "stylesheet"]
