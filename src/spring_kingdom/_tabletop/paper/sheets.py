"""The sheets to cut up. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spring_kingdom._art import GRIDS, SPACING, Cell
from spring_kingdom._rules import Rules, Tile, box_of
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.contents import Contents
from spring_kingdom._tabletop.paper import packing
from spring_kingdom._tabletop.paper.packing import HEIGHT, WIDTH, Bounds, Placed

USUAL_SPACE, SMALLEST_SPACE, LARGEST_SPACE = 40, 25, 60
_BLEED = 1.5
_MARK = 5  # the room that a cut mark takes
_GUTTER = 4  # from the fold to the nearest card
_COPIES = 5  # tiles of a shape that look different


class CardSheet(NamedTuple):
    """Faces on the left of the fold and their backs on the right, and where to cut the faces."""

    placed: list[Placed]
    xs: list[float]
    ys: list[float]


def space_for(rules: Rules, wanted: int | None) -> int:
    """The width of a space, such that every tile fits a sheet in one piece."""
    outlines = (pieces.tile_corners(rules.grid, kind.cells) for kind in box_of(rules).kinds)
    most = int(SPACING * min(map(packing.largest_scale, outlines)))
    if wanted is not None and wanted > most:
        raise ValueError(
            f"with spaces of {wanted} mm a tile would not fit the page; the most is {most} mm"
        )
    return wanted or min(USUAL_SPACE, most)


class Sheets:
    """A kit's pieces laid out, and the pictures that they use, by name."""

    def __init__(self, contents: Contents, space: int, low_ink: bool) -> None:
        self._contents = contents
        self._grid = contents.opening.rules.grid
        self._scale = space / SPACING
        self._low_ink = low_ink
        self.card = pieces.CARD * self._scale
        self.pictures: dict[str, dict[str, object]] = {}
        tiles = sorted(self._tiles(), key=lambda piece: -piece[2].width * piece[2].height)
        self.land = packing.pack([*tiles, *self._castles()])
        self.cards = list(self._card_sheets())

    def _keep(self, name: str, markup: str, side: float) -> None:
        self.pictures[name] = {"svg": pieces.centred(markup, side), "side": side * self._scale}

    def _tiles(self) -> Iterator[tuple[str, int, Bounds]]:
        for place, (kind, number) in enumerate(self._contents.tiles, 1):
            yield from self._faces(f"tile-{place}", kind.cells, number)
            # A tile that is its own mirror image is never worth flipping, so it needs no back.
            if len(kind.faces) > 1:
                mirrored = Tile(self._grid, kind.cells).mirrored().cells
                yield from self._faces(f"underside-{place}", mirrored, number, label="back")

    def _faces(
        self, name: str, cells: Sequence[Cell], number: int, label: str = ""
    ) -> Iterator[tuple[str, int, Bounds]]:
        corners = pieces.tile_corners(self._grid, cells)
        side = 2 * max(map(abs, corners)) + SPACING / 2
        words = pieces.label(label, GRIDS[self._grid].centre(cells[0]) + 30j) if label else ""
        for copy in range(min(number, _COPIES)):
            drawn = pieces.tile(self._grid, cells, self._low_ink, _BLEED / self._scale, copy)
            self._keep(f"{name}-{copy}", drawn + words, side)
        outline = [corner * self._scale for corner in corners]
        angle = packing.best_angle(outline)
        box = packing.bounds(outline, angle)
        return ((f"{name}-{copy % _COPIES}", angle, box) for copy in range(number))

    def _castles(self) -> list[tuple[str, int, Bounds]]:
        drawn = pieces.castle(self._grid, self._low_ink, _BLEED / self._scale)
        self._keep("castle", drawn, 1.5 * SPACING)
        box = packing.bounds(corner * self._scale for corner in pieces.castle_corners(self._grid))
        return [("castle", 0, box)] * self._contents.castles

    def _card_sheets(self) -> Iterator[CardSheet]:
        cards = []
        for seat in self._contents.seats:
            self._keep(f"back-{seat}", pieces.card_back(seat, self._low_ink), pieces.CARD)
            for suit, number in self._contents.cards.items():
                face = pieces.card_face(seat, suit, self._low_ink)
                self._keep(f"card-{seat}-{suit}", face, pieces.CARD)
                cards += [(f"card-{seat}-{suit}", f"back-{seat}")] * number
        columns = int((WIDTH / 2 - _GUTTER - _MARK) // self.card)
        each = columns * int((HEIGHT - 2 * _MARK) // self.card)
        for first in range(0, len(cards), each):
            yield self._card_sheet(cards[first : first + each], columns)

    def _card_sheet(self, cards: Sequence[tuple[str, str]], columns: int) -> CardSheet:
        left, rows = WIDTH / 2 - _GUTTER - columns * self.card, -(-len(cards) // columns)
        xs = [left + column * self.card for column in range(columns + 1)]
        ys = [_MARK + row * self.card for row in range(rows + 1)]
        placed = []
        for place, (face, back) in enumerate(cards):
            x, y = xs[place % columns] + self.card / 2, ys[place // columns] + self.card / 2
            placed += [Placed(face, x, y), Placed(back, WIDTH - x, y)]
        return CardSheet(placed, xs, ys)
