"""Cards, castles and tiles as things to hold: how many a rule set needs, and how they look.

As on the screen, a space is 100 across.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spring_kingdom._art import (
    GRIDS,
    SEATS,
    SHAPES,
    XMLNS,
    Cell,
    Frame,
    Grid,
    Point,
    definitions,
    island,
    palette,
    tag,
    use,
)
from spring_kingdom._game import Game, Piles, View
from spring_kingdom._rules import Kind, Rules, box_of, cards_of, tiles_needed

CARD = 70  # a square of 73 would touch a hexagon's sides
CASTLE = 0.97  # of a space, so that its wall shows all round a card
FONT = "Libertinus Serif"  # Typst carries it, so every machine sets the same pages
_WHITE = "#ffffff"


class Contents(NamedTuple):
    """The components, and the game as it stands before the first move."""

    opening: View
    piles: dict[int, Piles]  # as each seat knows its own
    tiles: list[tuple[Kind, int]]
    cards: dict[str, int]  # of each seat
    castles: int

    @property
    def seats(self) -> range:
        return range(1, self.opening.rules.players + 1)


def contents_of(rules: Rules) -> Contents:
    """Enough for every game that these rules allow."""
    game = Game(rules, manual_deals=True)
    opening = game.view(None)
    piles = {seat: game.view(seat).piles(seat) for seat in range(1, rules.players + 1)}
    tiles = box_of(rules).supply(tiles_needed(rules))
    if rules.island:
        cells = tuple(map(opening.cell, opening.spaces()))
        tiles = [(Kind(cells, 1, ((cells,),)), 1)]
    garrisons = sum(sum(own.starting) for own in piles.values())
    castles = len(opening.castles()) + garrisons + opening.reserve
    return Contents(opening, piles, tiles, cards_of(rules), castles)


def standalone(markup: str, frame: Frame) -> str:
    """A whole SVG, with the sprite."""
    rounded = {"stroke_linejoin": "round", "stroke_linecap": "round", "fill_rule": "evenodd"}
    words = {"font_family": FONT, "font_weight": "700", "text_anchor": "middle"}
    drawn = tag("g", markup, **rounded, **words)
    return tag("svg", definitions(), drawn, xmlns=XMLNS, viewBox=str(frame))


def centred(markup: str, side: float) -> str:
    """A square SVG about 0,0."""
    return standalone(markup, Frame(-side / 2, -side / 2, side, side))


def _path(points: Iterable[Point]) -> str:
    # Whole numbers, which do for the screen, would be nearly half a millimetre apart.
    return "M" + " ".join(f"{p.real:.2f} {p.imag:.2f}" for p in points) + "Z"


def square(side: float, **attributes: str | float) -> str:
    """About 0,0."""
    return tag("rect", x=-side / 2, y=-side / 2, width=side, height=side, **attributes)


def _dot(at: Point, radius: float, **attributes: str | float) -> str:
    return tag("circle", cx=f"{at.real:.2f}", cy=f"{at.imag:.2f}", r=radius, **attributes)


def token(seat: int, picture: str, low_ink: bool) -> str:
    """A seat's shape, with one of the sprite's pictures in it."""
    style = SEATS[seat]
    if not low_ink:
        return use(f"seat-{seat}") + use(picture, 0, 0, 0.55, color=style.emblem)
    shape = tag("path", d=SHAPES[style.shape], fill=_WHITE, stroke=style.colour, stroke_width=5)
    rim = tag("path", d=SHAPES[style.shape], fill="none", stroke=style.dark, stroke_width=1.2)
    return shape + rim + use(picture, 0, 0, 0.52, color=style.dark)


def card_face(seat: int, suit: str, low_ink: bool = False) -> str:
    """The shape and the number say whose it is in any ink. The white border forgives a bad cut."""
    style = SEATS[seat]
    ground, width = (_WHITE, 0.8) if low_ink else (style.light, 2.2)
    return "".join(
        [
            square(CARD - 6, rx=5, fill=ground, stroke=style.colour, stroke_width=width),
            tag("g", token(seat, suit, low_ink), transform="translate(0 -0.5) scale(0.64)"),
            use(suit, -25, -25, 0.095, color=style.dark),
            tag("text", str(seat), x=26, y=29, font_size=9.5, fill=style.dark),
        ]
    )


def card_back(seat: int, low_ink: bool = False) -> str:
    """One for all of a seat's cards, with a trellis that hides what would shine through."""
    style = SEATS[seat]
    ground, line = (_WHITE, style.dark) if low_ink else (style.dark, style.colour)
    half = 28
    trellis = "".join(
        f"M{x * step} {-y * half}L{x * half} {-y * step}"
        for step in range(-half, half, 7)
        for x, y in ((1, 1), (-1, 1), (1, -1), (-1, -1))
    )
    return "".join(
        [
            square(CARD - 5, rx=5, fill=ground),
            tag("path", d=trellis, stroke=line, stroke_width=0.45 if low_ink else 1.3),
            square(2 * half, rx=1, fill="none", stroke=line if low_ink else palette.CREAM),
            tag("path", d=SHAPES[style.shape], fill=ground, transform="scale(0.55)"),
            tag("g", token(seat, "keep", low_ink), transform="scale(0.42)"),
        ]
    )


def castle_corners(grid_name: str) -> list[Point]:
    return [CASTLE * corner for corner in GRIDS[grid_name].corners()]


def castle(grid_name: str, low_ink: bool = False, bleed: float = 0) -> str:
    """A ward as large as a space. A card lies inside its walls."""
    corners = castle_corners(grid_name)
    ward, stone = (_WHITE, _WHITE) if low_ink else (palette.GOLD, palette.STONE[0])
    wall = [0.85 * corner for corner in corners]
    merlons = map(_battlements, wall, [*wall[1:], wall[0]])
    inked: dict[str, str | float] = {"stroke": palette.MORTAR, "stroke_width": 1}
    return "".join(
        [
            tag("path", d=_path(corners), fill=ward, stroke=ward, stroke_width=2 * bleed),
            tag("path", d=_path(wall), fill="none", stroke=palette.MORTAR, stroke_width=9),
            tag("path", d=_path(wall), fill="none", stroke=stone, stroke_width=7),
            tag("path", d="".join(merlons), fill=palette.MORTAR),
            *(_dot(0.82 * corner, 7.5, fill=stone, **inked) for corner in corners),
            *(_dot(0.82 * corner, 4.6, fill=palette.SLATE, **inked) for corner in corners),
            use("castle", 0, 7, 0.52),
            _cut_line(_path(corners)) if bleed else "",
        ]
    )


def _battlements(start: Point, end: Point) -> str:
    outwards = (start + end) / abs(start + end)
    steps = 2 * round(abs(end - start) / 12) + 1
    block = ((0, 0.5), (1, 0.5), (1, 4.5), (0, 4.5))
    return "".join(
        _path(start + (end - start) * (step + x) / steps + outwards * y for x, y in block)
        for step in range(1, steps, 2)
    )


def tile_corners(grid_name: str, cells: Iterable[Cell]) -> list[Point]:
    grid = GRIDS[grid_name]
    return [grid.centre(cell) + corner for cell in cells for corner in grid.corners()]


def tile(
    grid_name: str, cells: Sequence[Cell], low_ink: bool = False, bleed: float = 0, copy: int = 0
) -> str:
    """Land to the very edge, so that tiles meet with no shore. Each copy has its own flowers."""
    grid = GRIDS[grid_name]
    outline = "".join(
        _path(grid.centre(cell) + grid.corner(side) for cell, side in coast)
        for coast in grid.coasts(set(cells))
    )
    if low_ink:
        plots = "".join(_path(grid.centre(c) + 0.9 * p for p in grid.corners()) for c in cells)
        # Dotted, so that nobody takes them for the line to cut.
        dots: dict[str, str | float] = {"stroke_dasharray": "0.1 3.5", "stroke_width": 1.6}
        ground = tag("path", d=plots, fill="none", stroke=palette.SEAM, **dots)
        tufts = (grid.centre(cell) + 18 * 1j ** (1.7 * i + copy) for i, cell in enumerate(cells))
        ground += "".join(use("tuft", at.real, at.imag, 0.8) for at in tufts)
    else:
        ground = tag(
            "path", d=outline, fill=palette.TURF, stroke=palette.TURF, stroke_width=2 * bleed
        )
        hedges = "".join(_path(grid.centre(c) + p for p in grid.corners()) for c in cells)
        ground += tag("path", d=hedges, fill="none", stroke=palette.SEAM, stroke_width=1.2)
        ground += _meadows(grid, cells, copy)
    return ground + (_cut_line(outline) if bleed else "")


def fixed_board(opening: View, low_ink: bool) -> str:
    """A fixed island, with its castles, and a faint card where each unit begins."""
    grid, units = opening.rules.grid, opening.units()

    def on(space: str, markup: str, opacity: float = 1) -> str:
        at = GRIDS[grid].centre(opening.cell(space))
        return tag(
            "g", markup, transform=f"translate({at.real:.2f} {at.imag:.2f})", opacity=opacity
        )

    return "".join(
        [
            tile(grid, tuple(map(opening.cell, opening.spaces())), low_ink, bleed=0.01),
            *(on(space, castle(grid, low_ink)) for space in opening.castles()),
            *(on(space, card_face(*unit, low_ink), 0.6) for space, unit in units.items()),
        ]
    )


def _meadows(grid: Grid, cells: Sequence[Cell], copy: int) -> str:
    # What grows depends on where a space is, so each copy is drawn somewhere else.
    away = 11 * copy
    land = [(q + away, r) for q, r in cells]
    trees = {
        cell: ("cherry", "oak")[i // 5 % 2] for i, cell in enumerate(land, 2 * copy) if i % 5 == 0
    }
    plants = [
        *island.flowers(grid, [cell for cell in land if cell not in trees]),
        *(island.Ornament(tree, grid.centre(cell) + 16 - 12j) for cell, tree in trees.items()),
    ]
    return tag(
        "g",
        *(tag("path", **layer.attributes) for layer in island.meadows(grid, land)),
        *(use(picture, at.real, at.imag, 0.85) for picture, at in plants),
        transform=f"translate({-grid.centre((away, 0)).real:g} 0)",
    )


def label(word: str, at: Point) -> str:
    """A short word on a plate, since anything may grow under it."""
    plate = tag("rect", x=-16, y=-7, width=32, height=14, rx=7, fill=_WHITE, stroke=palette.SEAM)
    text = tag("text", word, y=3.3, font_size=10, fill=palette.INK)
    return tag("g", plate, text, transform=f"translate({at.real:g} {at.imag:g})")


def _cut_line(outline: str) -> str:
    return tag("path", d=outline, fill="none", stroke="#000000", stroke_width=0.6)
