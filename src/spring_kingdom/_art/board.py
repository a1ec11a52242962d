"""A board, or a lone tile, as one standalone SVG."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from html import escape
from typing import NamedTuple

from spring_kingdom._art import island
from spring_kingdom._art.emblems import definitions
from spring_kingdom._art.geometry import GRIDS, Cell, Frame, Point, polyline, skeleton
from spring_kingdom._art.markup import XMLNS, tag, use
from spring_kingdom._art.palette import CREAM, GOLD, INK, MEADOWS, SEA, SEAM, SEATS

_BOARD_MARGIN, _TILE_MARGIN = 120, 66
_TILE_SCALE = 0.3


class Board(NamedTuple):
    """All that a picture shows of a position. A space's name begins with its tile's letter."""

    grid: str
    cells: Mapping[str, Cell]
    castles: Collection[str]
    units: Mapping[str, tuple[int, str]]  # seat and suit
    groups: Sequence[tuple[int, Sequence[str], Sequence[int]]]  # seat, spaces, who threatens it
    areas: Sequence[tuple[int, Sequence[str]]]  # seat and spaces
    castles_to_win: int

    def centre(self, space: str) -> Point:
        return GRIDS[self.grid].centre(self.cells[space])

    def frame(self) -> Frame:
        """The land and some sea. The shallows and waves reach beyond it."""
        return Frame.around(map(self.centre, self.cells), _BOARD_MARGIN)


def _stroke(outline: str, colour: str, width: int, **attributes: str | float) -> str:
    return tag("path", d=outline, fill="none", stroke=colour, stroke_width=width, **attributes)


def _label(at: Point, text: str, colour: str, size: int) -> str:
    x, y = round(at.real), round(at.imag + 0.35 * size)
    return tag("text", escape(text), x=x, y=y, fill=colour, font_size=size)


def _disc(at: Point, radius: int, fill: str, stroke: str, width: int) -> str:
    x, y = round(at.real), round(at.imag)
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=width)


def _ground(board: Board, shows: Callable[[island.Ornament], bool]) -> Iterator[str]:
    grid = GRIDS[board.grid]
    land = {cell: space[0] for space, cell in board.cells.items()}
    for layer in island.layers(grid, land):
        yield tag("path", transform=f"translate(0 {layer.drop})", **layer.attributes)
    for picture, at in filter(shows, island.ornaments(grid, land)):
        yield use(picture, at.real, at.imag)


def _plates(board: Board) -> Iterator[str]:
    for seat, spaces in board.areas:
        roads = skeleton([board.centre(space) for space in sorted(spaces)])
        yield _stroke(roads, SEATS[seat].dark, 50)
        yield _stroke(roads, SEATS[seat].colour, 44)
    for seat, spaces, _ in board.groups:
        plate = skeleton([board.centre(space) for space in sorted(spaces)])
        yield _stroke(plate, INK, 90, opacity=0.28, transform="translate(0 5)")
        yield _stroke(plate, SEATS[seat].dark, 90)
        yield _stroke(plate, SEATS[seat].light, 84)


def _pieces(board: Board) -> Iterator[str]:
    for space in sorted(board.cells, key=lambda space: board.centre(space).imag):
        at, unit = board.centre(space), board.units.get(space)
        if space in board.castles:
            yield use(f"castle-{unit[0]}" if unit else "castle", at.real, at.imag)
        if unit:
            drop, scale = (15, 0.76) if space in board.castles else (0, 1)
            yield use("unit-{}-{}".format(*unit), at.real, at.imag + drop, scale)


def _counts(board: Board) -> Iterator[str]:
    def in_reading_order(spaces: Sequence[str]) -> list[Point]:
        return sorted(map(board.centre, spaces), key=lambda at: (at.imag, at.real))

    for seat, spaces, threats in board.groups:
        points = in_reading_order(spaces)
        for at in points:
            for place, attacker in enumerate(sorted(threats)):
                yield use(f"threat-{attacker}", at.real - 31, at.imag - 28 + 26 * place, 0.42)
        if len(points) > 1:
            at = points[-1] + 30 + 28j
            yield _disc(at, 16, SEATS[seat].dark, CREAM, 3)
            yield _label(at, str(len(points)), CREAM, 22)
    for seat, spaces in board.areas:
        castles = in_reading_order([space for space in spaces if space in board.castles])
        if len(castles) > 1:
            at = castles[0] - 47j
            x, y = round(at.real), round(at.imag)
            box = {"x": x - 42, "y": y - 16, "width": 84, "height": 32, "rx": 16}
            yield tag("rect", **box, fill=SEATS[seat].dark, stroke=GOLD, stroke_width=3)
            yield use("keep", x - 23, y, 0.24, color=GOLD)
            yield _label(at + 12, f"{len(castles)}/{board.castles_to_win}", CREAM, 22)


def _marks(board: Board, marks: Mapping[str, str]) -> Iterator[str]:
    for space, text in marks.items():
        at = board.centre(space)
        yield _disc(at, 47, "none", INK, 10)
        yield _disc(at, 47, "none", GOLD, 6)
        if text:
            yield _label(at, text, INK, 44)


def board_markup(
    board: Board,
    marks: Mapping[str, str],
    shows: Callable[[island.Ornament], bool] = lambda ornament: True,
) -> str:
    """The board's elements, for a picture of the caller's own. `shows` picks the scenery."""
    layers = _ground(board, shows), _plates(board), _pieces(board), _counts(board)
    return "".join(map("".join, (*layers, _marks(board, marks))))


def board_svg(
    board: Board,
    *,
    title: str = "The board",
    marks: Mapping[str, str] | None = None,
    sea: bool = True,
    emblems: bool = True,
    height: int | None = None,
) -> str:
    """Draw a board, with its groups, threats and areas.

    `marks` rings some spaces, each with a letter or two, or "". Without `sea` the deep water is
    left transparent. Without `emblems` it needs a page that holds `definitions()`. Without a
    `height`, in pixels, it fills the room that it is given.
    """
    left, top, across, down = frame = board.frame()
    return tag(
        "svg",
        tag("title", escape(title)),
        definitions() if emblems else "",
        tag("rect", x=left, y=top, width=across, height=down, fill=SEA if sea else "none"),
        tag(
            "g",
            board_markup(board, marks or {}),
            fill_rule="evenodd",
            stroke_linecap="round",
            stroke_linejoin="round",
            text_anchor="middle",
            font_family="system-ui, sans-serif",
            font_weight=700,
        ),
        xmlns=XMLNS,
        viewBox=str(frame),
        role="img",
        **({"width": height * across // down, "height": height} if height else {}),
    )


def tile_markup(grid_name: str, cells: Collection[Cell]) -> tuple[str, Frame]:
    """A tile's spaces, for a picture of the caller's own, and a frame for them."""
    grid = GRIDS[grid_name]
    centres = [grid.centre(cell) for cell in cells]
    spaces = "".join(f"{polyline(at + corner for corner in grid.corners())}Z" for at in centres)
    markup = tag("path", d=spaces, fill=MEADOWS[0], stroke=SEAM, stroke_width=6)
    return markup, Frame.around(centres, _TILE_MARGIN)


def tile_svg(grid_name: str, cells: Collection[Cell], title: str) -> str:
    """Draw a tile. All tiles come at one scale, so that they can be compared."""
    markup, frame = tile_markup(grid_name, cells)
    return tag(
        "svg",
        tag("title", escape(title)),
        markup,
        xmlns=XMLNS,
        viewBox=str(frame),
        width=round(frame.width * _TILE_SCALE),
        height=round(frame.height * _TILE_SCALE),
        stroke_linejoin="round",
        role="img",
    )
