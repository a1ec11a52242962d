"""Colours, and what tells the seats apart."""

from functools import cache
from typing import NamedTuple

INK = "#26302a"
CREAM = "#fffaf0"
GOLD = "#ffd35c"

SEA = "#58b7c9"
SHALLOWS = ("#66c2cf", "#7ed0d4", "#a3e1da")
FOAM = "#f2fcf6"
SAND = "#f4e3b0"
CLIFF = "#a9835a"
TURF = "#7bb356"
MEADOWS = ("#9ccb6b", "#a4d072", "#95c666")
SEAM = "#4e8440"


class SeatStyle(NamedTuple):
    """A seat has a shape as well as a colour, so that colour is never needed to tell it."""

    name: str
    shape: str
    colour: str
    dark: str
    light: str
    emblem: str = CREAM


SEATS = {
    1: SeatStyle("Red", "circle", "#d23b35", "#74191a", "#ffd5c8"),
    2: SeatStyle("Blue", "square", "#2a62c4", "#132e66", "#d0e3ff"),
    3: SeatStyle("Gold", "diamond", "#f0ac1c", "#5f3700", "#fff0c0", emblem="#4a2a00"),
    4: SeatStyle("Violet", "blossom", "#803a9c", "#3d1450", "#efd6f7"),
}


@cache
def stylesheet() -> str:
    """The palette as CSS variables. Inside `data-seat="N"`, `--seat` is that seat's colour."""
    rules = [f":root{{--sea:{SEA};--sand:{SAND};--meadow:{MEADOWS[0]};--cream:{CREAM};"]
    rules[0] += f"--gold:{GOLD};--board-ink:{INK}}}"
    rules += [
        f'[data-seat="{seat}"]'
        f"{{--seat:{style.colour};--seat-dark:{style.dark};--seat-light:{style.light}}}"
        for seat, style in SEATS.items()
    ]
    return "\n".join(rules)
