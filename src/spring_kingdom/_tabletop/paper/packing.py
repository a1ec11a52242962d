"""Fitting pieces onto sheets. Lengths are in millimetres, and angles in degrees clockwise."""

import cmath
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spring_kingdom._art import Point

# What both papers have in common inside a printer's margins, so that their kits can be mixed.
WIDTH, HEIGHT = 190, 248
GAP = 4
_SLACK = 1e-6


class Bounds(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    width: float
    height: float

    def clears(self, other: "Bounds") -> bool:
        """Whether there is room for scissors between the two."""
        apart = max(
            other.left - self.left - self.width,
            self.left - other.left - other.width,
            other.top - self.top - self.height,
            self.top - other.top - other.height,
        )
        return apart >= GAP - _SLACK


class Placed(NamedTuple):
    """A picture on a sheet: where its 0,0 lies, and how it is turned about that."""

    picture: str
    x: float
    y: float
    angle: int = 0


def bounds(corners: Iterable[Point], angle: int = 0) -> Bounds:
    """The rectangle round a turned outline."""
    turn = cmath.rect(1, math.radians(angle))
    turned = [corner * turn for corner in corners]
    xs, ys = [p.real for p in turned], [p.imag for p in turned]
    return Bounds(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _room(box: Bounds) -> float:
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


def pack(pieces: Iterable[tuple[str, int, Bounds]]) -> list[list[Placed]]:
    """Each picture, with its angle and its bounds at that angle, on the first sheet with room."""
    sheets: list[list[tuple[Placed, Bounds]]] = []
    for picture, angle, box in pieces:
        for sheet in [*sheets, []]:
            if spot := _free_spot([taken for _, taken in sheet], box):
                if not sheet:
                    sheets.append(sheet)
                sheet.append(
                    (Placed(picture, spot.left - box.left, spot.top - box.top, angle), spot)
                )
                break
        else:
            raise ValueError(f"{picture} does not fit a sheet")
    return [_centred(sheet) for sheet in sheets]


def _free_spot(taken: Sequence[Bounds], box: Bounds) -> Bounds | None:
    lefts = {0.0, *(each.left + each.width + GAP for each in taken)}
    tops = {0.0, *(each.top + each.height + GAP for each in taken)}
    spots = (
        Bounds(left, top, box.width, box.height)
        for top in sorted(tops)
        if top + box.height <= HEIGHT + _SLACK
        for left in sorted(lefts)
        if left + box.width <= WIDTH + _SLACK
    )
    return next((spot for spot in spots if all(map(spot.clears, taken))), None)


def _centred(sheet: Sequence[tuple[Placed, Bounds]]) -> list[Placed]:
    spare = WIDTH - max(spot.left + spot.width for _, spot in sheet)
    return [placed._replace(x=placed.x + spare / 2) for placed, _ in sheet]
