"""The save's images."""

import math
from typing import NamedTuple

from spring_kingdom._art import CREAM, GRIDS, SPACING, Cell, Point, tag
from spring_kingdom._rulebook import Book
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.contents import Contents
from spring_kingdom._tabletop.page_data import aid_data
from spring_kingdom._tabletop.typesetting import pngs

SHEET = 2  # a deck's image is this many cards wide and high
_CARD_PIXELS = 512
_SPACE_PIXELS = 256


class Pictures(NamedTuple):
    """PNGs by name: `cards-1`, `back-1` and `aid-1` for each seat, `tile-1`..., `castle`."""

    images: dict[str, bytes]
    cover: bytes
    widths: dict[str, float]  # of a token's outline, in spaces
    canvas: float  # the side of every token's image, in spaces


def pivoted(grid: str, cells: tuple[Cell, ...]) -> list[Cell]:
    """A tile with its middlemost space at 0,0, so that it snaps and turns about a space."""
    centre = GRIDS[grid].centre

    def reach(pivot: Cell) -> tuple[int, Cell]:
        return round(max(abs(centre(cell) - centre(pivot)) for cell in cells)), pivot

    q0, r0 = min(cells, key=reach)
    return [(q - q0, r - r0) for q, r in cells]


def draw(contents: Contents, book: Book) -> Pictures:
    """Every image of a rule set."""
    grid = contents.opening.rules.grid
    tokens: dict[str, tuple[str, list[Point]]] = {
        "castle": (pieces.castle(grid), pieces.castle_corners(grid))
    }
    for place, (kind, _) in enumerate(contents.tiles, 1):
        cells = pivoted(grid, kind.cells)
        tokens[f"tile-{place}"] = pieces.tile(grid, cells), pieces.tile_corners(grid, cells)
    # One canvas for all: however the simulator sizes an image, the tokens then match each other.
    reach = max(max(abs(p.real), abs(p.imag)) for _, corners in tokens.values() for p in corners)
    canvas = math.ceil(8 * reach / SPACING + 0.5) / 4
    drawn = {
        name: (pieces.centred(markup, canvas * SPACING), round(canvas * _SPACE_PIXELS))
        for name, (markup, _) in tokens.items()
    }
    for seat in contents.seats:
        back = pieces.card_back(seat)
        faces = [pieces.card_face(seat, suit) for suit in contents.cards]
        drawn[f"back-{seat}"] = _sheet([back], 1), _CARD_PIXELS
        drawn[f"cards-{seat}"] = _sheet([*faces, back], SHEET), SHEET * _CARD_PIXELS
    *images, cover = pngs(aid_data(contents, book, False) | {"pieces": [*drawn.values()]})
    names = [*drawn, *(f"aid-{seat}" for seat in contents.seats)]
    widths = {
        name: (max(p.real for p in corners) - min(p.real for p in corners)) / SPACING
        for name, (_, corners) in tokens.items()
    }
    return Pictures(dict(zip(names, images, strict=True)), cover, widths, canvas)


def _sheet(cards: list[str], across: int) -> str:
    side, start = across * pieces.CARD, -pieces.CARD / 2
    slots = [
        tag(
            "g",
            card,
            transform=f"translate({i % across * pieces.CARD} {i // across * pieces.CARD})",
        )
        for i, card in enumerate(cards)
    ]
    paper = tag("rect", x=start, y=start, width=side, height=side, fill=CREAM)
    return pieces.standalone(paper + "".join(slots), start, start, side, side)
