"""The print-and-play kit: how it may be printed, and its pieces fitted onto sheets to cut up.

Lengths are in millimetres, and angles in degrees clockwise.
"""

import cmath
import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import combinations, product
from typing import NamedTuple

from spring_kingdom._art import GRIDS, SPACING, Cell, Frame, Point
from spring_kingdom._rulebook import rulebook
from spring_kingdom._rules import MAX_NAME, Rules, Tile, box_of, caption_of
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.pieces import Contents, contents_of
from spring_kingdom._tabletop.typesetting import aid_data, book_data
from spring_kingdom._util import in_lines, one_line

USUAL_SPACE, SMALLEST_SPACE, LARGEST_SPACE = 40, 25, 60
_BLEED = 1.5
_MARK = 5  # the room that a cut mark takes
_GUTTER = 4  # from the fold to the nearest card
_MOST_NOTES, _MOST_LINES = 600, 6
_COPIES = 5  # tiles of a shape that look different

# What both papers have in common inside a printer's margins, so that their kits can be mixed.
WIDTH, HEIGHT = 190, 248
GAP = 4
_OVERLAP = 10  # of the sheets of a fixed island
_SLACK = 1e-6


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Cover(NamedTuple):
    """The designer's own words."""

    name: str = ""  # the rule set's
    title: str = ""  # in place of the game's
    designer: str = ""
    notes: str = ""

    def checked(self) -> "Cover":
        """As they are printed. It raises `ValueError` for what would not fit."""
        notes = re.sub("\n+", "\n", in_lines(self.notes))
        cover = Cover(one_line(self.name), one_line(self.title), one_line(self.designer), notes)
        for part, text in cover._asdict().items():
            if len(text) > (most := _MOST_NOTES if part == "notes" else MAX_NAME):
                raise ValueError(f"the cover has room for {most} characters of {part}")
        if cover.notes.count("\n") >= _MOST_LINES:
            raise ValueError(f"the cover has room for {_MOST_LINES} paragraphs of notes")
        return cover


class Printing(NamedTuple):
    """Without `space`, a space has the usual size, or less if a tile would not fit the page."""

    paper: Paper = Paper.A4
    low_ink: bool = False
    space: int | None = None  # millimetres across
    rulings: bool = True
    cover: Cover = Cover()


def file_name(rules: Rules, printing: Printing) -> str:
    """What a kit is called, unless its user says."""
    ink = "-low-ink" if printing.low_ink else ""
    name = "".join(f"{w}-" for w in re.findall(r"\w+", printing.cover.name or caption_of(rules)))
    game = f"{rules.edition}-{rules.players}-players"
    return f"spring-kingdom-{name.lower()}{game}-{printing.paper}{ink}.pdf"


def kit_data(rules: Rules, printing: Printing) -> str:
    """The JSON that `typeset` turns into the kit. It runs the engine."""
    contents, low_ink = contents_of(rules), printing.low_ink
    book = rulebook(rules, rulings=printing.rulings)
    space = space_for(rules, printing.space)
    sheets = Sheets(contents, space, low_ink)
    return json.dumps(
        aid_data(contents, book, low_ink)
        | {"cover": printing.cover._asdict(), "caption": caption_of(rules)}
        | {"rulings": printing.rulings}
        | book_data(book, low_ink)
        | {
            "paper": printing.paper,
            "sheet": {"width": WIDTH, "height": HEIGHT},
            "space": space,
            "card": round(sheets.card, 1),
            "counts": {
                "tiles": sum(number for _, number in contents.tiles),
                "castles": sheets.castles,
                "cards": sum(contents.cards.values()),
            },
            "rounds": {"limit": rules.round_limit, "quiet": rules.quiet_limit},
            "sample": _sample(contents, low_ink),
            "pictures": sheets.pictures,
            "land": sheets.land,
            "board": sheets.board,
            "cards": [sheet._asdict() for sheet in sheets.cards],
        }
    )


def _sample(contents: Contents, low_ink: bool) -> str:
    """A card in a castle, as it will lie on the table."""
    card = pieces.square(pieces.CARD, fill="#fff", stroke="#999", stroke_width=0.4)
    castle = pieces.castle(contents.opening.rules.grid, low_ink, bleed=0.01)
    return pieces.centred(castle + card + pieces.card_face(1, "sword", low_ink), 1.2 * SPACING)


class Placed(NamedTuple):
    """A picture on a sheet: where its 0,0 lies, and how it is turned about that."""

    picture: str
    x: float
    y: float
    angle: int = 0


class CardSheet(NamedTuple):
    """Faces on the left of the fold and their backs on the right, and where to cut the faces."""

    placed: list[Placed]
    xs: list[float]
    ys: list[float]


def space_for(rules: Rules, wanted: int | None) -> int:
    """The width of a space, such that every tile fits a sheet in one piece."""
    outlines = (pieces.tile_corners(rules.grid, kind.cells) for kind in box_of(rules).kinds)
    most = int(SPACING * min(map(largest_scale, outlines)))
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
        self.board = list(self._board_sheets()) if contents.opening.rules.island else []
        self.castles = contents.opening.reserve if self.board else contents.castles
        tiles = [] if self.board else sorted(self._tiles(), key=lambda p: -p[2].width * p[2].height)
        self.land = pack([*tiles, *self._castles()])
        self.cards = list(self._card_sheets())

    def _keep(self, name: str, markup: str, side: float) -> None:
        self.pictures[name] = {"svg": pieces.centred(markup, side), "side": side * self._scale}

    def _board_sheets(self) -> Iterator[tuple[str, Placed]]:
        """A window on the island for each sheet, with its place. Open sea is left out."""
        opening = self._contents.opening
        corners = pieces.tile_corners(self._grid, map(opening.cell, opening.spaces()))
        side = 2 * max(map(abs, corners)) + SPACING
        self._keep("board", pieces.fixed_board(opening, self._low_ink), side)
        yield from _windows([corner * self._scale for corner in corners], SPACING * self._scale)

    def _tiles(self) -> Iterator[tuple[str, int, Frame]]:
        for place, (kind, number) in enumerate(self._contents.tiles, 1):
            yield from self._faces(f"tile-{place}", kind.cells, number)
            # A tile that is its own mirror image is never worth flipping, so it needs no back.
            if len(kind.faces) > 1:
                mirrored = Tile(self._grid, kind.cells).mirrored().cells
                yield from self._faces(f"underside-{place}", mirrored, number, label="back")

    def _faces(
        self, name: str, cells: Sequence[Cell], number: int, label: str = ""
    ) -> Iterator[tuple[str, int, Frame]]:
        corners = pieces.tile_corners(self._grid, cells)
        side = 2 * max(map(abs, corners)) + SPACING / 2
        words = pieces.label(label, GRIDS[self._grid].centre(cells[0]) + 30j) if label else ""
        for copy in range(min(number, _COPIES)):
            drawn = pieces.tile(self._grid, cells, self._low_ink, _BLEED / self._scale, copy)
            self._keep(f"{name}-{copy}", drawn + words, side)
        outline = [corner * self._scale for corner in corners]
        angle = best_angle(outline)
        box = bounds(outline, angle)
        return ((f"{name}-{copy % _COPIES}", angle, box) for copy in range(number))

    def _castles(self) -> list[tuple[str, int, Frame]]:
        drawn = pieces.castle(self._grid, self._low_ink, _BLEED / self._scale)
        self._keep("castle", drawn, 1.5 * SPACING)
        box = bounds(corner * self._scale for corner in pieces.castle_corners(self._grid))
        return [("castle", 0, box)] * self.castles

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


def bounds(corners: Iterable[Point], angle: int = 0) -> Frame:
    """The rectangle round a turned outline."""
    turn = cmath.rect(1, math.radians(angle))
    turned = [corner * turn for corner in corners]
    xs, ys = [p.real for p in turned], [p.imag for p in turned]
    return Frame(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _room(box: Frame) -> float:
    return min(WIDTH / box.width, HEIGHT / box.height)


def largest_scale(corners: Sequence[Point]) -> float:
    """How much an outline could grow and still fit a sheet, if need be on the slant."""
    return max(_room(bounds(corners, angle)) for angle in range(180))


def best_angle(corners: Sequence[Point]) -> int:
    """Square to the sheet, the way that fits most; or else the slant that fits best."""

    def on_a_sheet(angle: int) -> int:
        box = bounds(corners, angle)
        across = (WIDTH + GAP + _SLACK) // (box.width + GAP)
        return int(across * ((HEIGHT + GAP + _SLACK) // (box.height + GAP)))

    square = max((0, 90, 60, 120, 30, 150), key=on_a_sheet)
    if on_a_sheet(square):
        return square
    return max(range(180), key=lambda angle: _room(bounds(corners, angle)))


def pack(pieces: Iterable[tuple[str, int, Frame]]) -> list[list[Placed]]:
    """Each picture, with its angle and its bounds at that angle, on the first sheet with room."""
    sheets: list[list[tuple[Placed, Frame]]] = []
    for picture, angle, box in pieces:
        for sheet in [*sheets, []]:
            if spot := _free_spot([taken for _, taken in sheet], box):
                if not sheet:
                    sheets.append(sheet)
                placed = Placed(picture, spot.left - box.left, spot.top - box.top, angle)
                sheet.append((placed, spot))
                break
        else:
            raise ValueError(f"{picture} does not fit a sheet")
    return [_centred(sheet) for sheet in sheets]


def _free_spot(taken: Sequence[Frame], box: Frame) -> Frame | None:
    lefts = {0.0, *(each.left + each.width + GAP for each in taken)}
    tops = {0.0, *(each.top + each.height + GAP for each in taken)}
    spots = (
        Frame(left, top, box.width, box.height)
        for top in sorted(tops)
        if top + box.height <= HEIGHT + _SLACK
        for left in sorted(lefts)
        if left + box.width <= WIDTH + _SLACK
    )
    return next((spot for spot in spots if all(_clears(spot, each) for each in taken)), None)


def _clears(one: Frame, other: Frame) -> bool:
    """Whether there is room for scissors between the two."""
    across = max(other.left - one.left - one.width, one.left - other.left - other.width)
    down = max(other.top - one.top - one.height, one.top - other.top - other.height)
    return max(across, down) >= GAP - _SLACK


def _centred(sheet: Sequence[tuple[Placed, Frame]]) -> list[Placed]:
    spare = WIDTH - max(spot.left + spot.width for _, spot in sheet)
    return [placed._replace(x=placed.x + spare / 2) for placed, _ in sheet]


def _windows(corners: Sequence[complex], space: float) -> Iterator[tuple[str, Placed]]:
    """The fewest sheets that hold a board, of those that sliding their grid can give."""
    box, across, down = bounds(corners), WIDTH - _OVERLAP, HEIGHT - _OVERLAP
    points = {complex(round(p.real, 1), round(p.imag, 1)) for p in corners}
    edges = [(a, b) for a, b in combinations(points, 2) if abs(a - b) < 1.01 * space]
    land = [a + (b - a) * step / 8 for a, b in edges for step in range(9)]

    def sheets(left: float, top: float) -> list[tuple[int, int]]:
        """Each answers for its land up to the middle of an overlap."""
        x, y = left + _OVERLAP / 2, top + _OVERLAP / 2
        return sorted({(int((p.imag - y) // down), int((p.real - x) // across)) for p in land})

    slides = [step / 8 for step in range(8)]
    left, top = min(
        (
            (box.left - _OVERLAP / 2 - 0.1 - x * across, box.top - _OVERLAP / 2 - 0.1 - y * down)
            for x, y in product(slides, slides)
        ),
        key=lambda corner: len(sheets(*corner)),
    )
    for row, column in sheets(left, top):
        place = Placed("board", -left - column * across, -top - row * down)
        yield f"Row {row + 1}, column {column + 1}", place
