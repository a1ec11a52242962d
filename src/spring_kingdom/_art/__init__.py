"""The game's look, drawn once for the page and for paper."""

from spring_kingdom._art.board import board_svg
from spring_kingdom._art.emblems import favicon, sprite
from spring_kingdom._art.palette import SEATS, stylesheet

__all__ = ["SEATS", "board_svg", "favicon", "sprite", "stylesheet"]
