"""The game's look, drawn from plain data, once for the page and for paper."""

from spring_kingdom._art import island, palette
from spring_kingdom._art.board import Board, board_markup, board_svg, tile_markup, tile_svg
from spring_kingdom._art.emblems import SHAPES, definitions, favicon, sprite
from spring_kingdom._art.geometry import GRIDS, SPACING, Cell, Frame, Grid, Point
from spring_kingdom._art.markup import XMLNS, tag, use
from spring_kingdom._art.palette import SEA, SEATS, stylesheet
