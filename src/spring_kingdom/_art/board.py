"""A position as one standalone SVG."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from html import escape
from typing import TYPE_CHECKING

from spring_kingdom._art import island
from spring_kingdom._art.emblems import definitions
from spring_kingdom._art.geometry import GRIDS, Point, skeleton
from spring_kingdom._art.markup import XMLNS, tag, use
from spring_kingdom._art.palette import CREAM, GOLD, INK, SEA, SEATS

if TYPE_CHECKING:
    from spring_kingdom._game import View

_MARGIN = 120


def _stroke(outline: str, colour: str, width: int, **attributes: str | float) -> str:
    return tag("path", d=outline, fill="none", stroke=colour, stroke_width=width, **attributes)


def _label(at: Point, text: str, colour: str, size: int) -> str:
    x, y = round(at.real), round(at.imag + 0.35 * size)
    return tag("text", escape(text), x=x, y=y, fill=colour, font_size=size)


def _disc(at: Point, radius: int, fill: str, stroke: str, width: int) -> str:
    x, y = round(at.real), round(at.imag)
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=width)


def _ground(view: View) -> Iterator[str]:
    grid = GRIDS[view.rules.grid]
    land = {view.cell(space): space[0] for space in view.spaces()}
    for layer in island.layers(grid, land):
        yield tag("path", transform=f"translate(0 {layer.drop})", **layer.attributes)
    for picture, at in island.ornaments(grid, land):
        yield use(picture, at.real, at.imag)


def _plates(view: View, centres: Mapping[str, Point]) -> Iterator[str]:
    for area in view.areas():
        roads = skeleton([centres[space] for space in sorted(area.spaces)])
        yield _stroke(roads, SEATS[area.seat].dark, 50)
        yield _stroke(roads, SEATS[area.seat].colour, 44)
    for group in view.groups():
        plate = skeleton([centres[space] for space in sorted(group.spaces)])
        yield _stroke(plate, INK, 90, opacity=0.28, transform="translate(0 5)")
        yield _stroke(plate, SEATS[group.seat].dark, 90)
        yield _stroke(plate, SEATS[group.seat].light, 84)


def _pieces(view: View, centres: Mapping[str, Point]) -> Iterator[str]:
    units, castles = view.units(), view.castles()
    for space, at in sorted(centres.items(), key=lambda item: item[1].imag):
        unit = units.get(space)
        if space in castles:
            yield use(f"castle-{unit.seat}" if unit else "castle", at.real, at.imag)
        if unit:
            drop, scale = (15, 0.76) if space in castles else (0, 1)
            yield use(f"unit-{unit.seat}-{unit.suit}", at.real, at.imag + drop, scale)


def _counts(view: View, centres: Mapping[str, Point]) -> Iterator[str]:
    def reading_order(at: Point) -> tuple[float, float]:
        return at.imag, at.real

    for group in view.groups():
        points = sorted((centres[space] for space in group.spaces), key=reading_order)
        for at in points:
            for place, seat in enumerate(sorted(group.threatened_by)):
                yield use(f"threat-{seat}", at.real - 31, at.imag - 28 + 26 * place, 0.42)
        if len(points) > 1:
            at = points[-1] + 30 + 28j
            yield _disc(at, 16, SEATS[group.seat].dark, CREAM, 3)
            yield _label(at, str(len(points)), CREAM, 22)
    for area in view.areas():
        if len(area.castles) > 1:
            at = min((centres[space] for space in area.castles), key=reading_order) - 47j
            x, y = round(at.real), round(at.imag)
            yield tag(
                "rect",
                x=x - 42,
                y=y - 16,
                width=84,
                height=32,
                rx=16,
                fill=SEATS[area.seat].dark,
                stroke=GOLD,
                stroke_width=3,
            )
            yield use("keep", x - 23, y, 0.24, color=GOLD)
            yield _label(at + 12, f"{len(area.castles)}/{view.rules.castles_to_win}", CREAM, 22)


def _marks(marks: Mapping[str, str], centres: Mapping[str, Point]) -> Iterator[str]:
    for space, text in marks.items():
        yield _disc(centres[space], 47, "none", INK, 10) + _disc(
            centres[space], 47, "none", GOLD, 6
        )
        yield _label(centres[space], text, INK, 44) if text else ""


def board_svg(
    view: View,
    *,
    title: str = "The board",
    marks: Mapping[str, str] | None = None,
    sea: bool = True,
) -> str:
    """Draw the board of a View, with its groups, threats and areas.

    `marks` rings some spaces, each with a letter or two, or "". Without `sea` the deep water is
    left transparent.
    """
    grid = GRIDS[view.rules.grid]
    centres = {space: grid.centre(view.cell(space)) for space in view.spaces()}
    xs, ys = [p.real for p in centres.values()], [p.imag for p in centres.values()]
    left, top = round(min(xs)) - _MARGIN, round(min(ys)) - _MARGIN
    width, height = round(max(xs)) + _MARGIN - left, round(max(ys)) + _MARGIN - top
    return tag(
        "svg",
        tag("title", escape(title)),
        definitions(),
        tag("rect", x=left, y=top, width=width, height=height, fill=SEA if sea else "none"),
        tag(
            "g",
            *_ground(view),
            *_plates(view, centres),
            *_pieces(view, centres),
            *_counts(view, centres),
            *_marks(marks or {}, centres),
            fill_rule="evenodd",
            stroke_linecap="round",
            stroke_linejoin="round",
            text_anchor="middle",
            font_family="system-ui, sans-serif",
            font_weight=700,
        ),
        xmlns=XMLNS,
        viewBox=f"{left} {top} {width} {height}",
        role="img",
    )
