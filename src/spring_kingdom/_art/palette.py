"""Colours, by day and by night, and what tells the seats apart."""

import re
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
BLOSSOM = ("#e68fae", "#f9c0d2")
LEAVES = ("#3f7f45", "#5fa052")
STONE = ("#f6f0e2", "#d9cfba")
MORTAR = "#4a4238"
SLATE = "#76818c"
WINDOW = "#4b4034"

# What each colour of the scenery turns to in the dark theme. The pieces keep theirs.
NIGHT = {
    SEA: "#11294a",
    **dict(zip(SHALLOWS, ("#153357", "#1a4066", "#255878"), strict=True)),
    FOAM: "#8fc4d6",
    SAND: "#7f8a94",
    CLIFF: "#3a3d4d",
    TURF: "#27524b",
    **dict(zip(MEADOWS, ("#356758", "#396d5c", "#316254"), strict=True)),
    SEAM: "#173834",
    **dict(zip(BLOSSOM, ("#86608f", "#b78fba"), strict=True)),
    **dict(zip(LEAVES, ("#183f3b", "#2f6552"), strict=True)),
    **dict(zip(STONE, ("#d3d9e8", "#a9b1c7"), strict=True)),
    WINDOW: "#ffc23d",
}
# The sea and the land are left white, for a home printer.
LOW_INK = {
    **dict.fromkeys((SEA, *SHALLOWS, SAND, *MEADOWS), "#ffffff"),
    **dict.fromkeys((FOAM, CLIFF), "#cfd6d2"),
    TURF: "#e4eadf",
}


class SeatStyle(NamedTuple):
    """A seat has a shape as well as a colour, so that colour is never needed to tell it."""

    name: str
    shape: str
    colour: str
    dark: str
    light: str
    bright: str  # for text and lines on a dark page
    emblem: str = CREAM


# The colours step in lightness too, which every kind of colour blindness leaves alone.
SEATS = {
    1: SeatStyle("Red", "circle", "#e24a36", "#74191a", "#ffd5c8", "#ff9a85"),
    2: SeatStyle("Blue", "square", "#1c62c4", "#132e66", "#d0e3ff", "#a9d2ff"),
    3: SeatStyle("Gold", "diamond", "#f7b926", "#5f3700", "#fff0c0", "#ffe08a", emblem="#4a2a00"),
    4: SeatStyle("Violet", "blossom", "#611a66", "#33093d", "#efd6f7", "#c98be6"),
}


def recoloured(picture: str, colours: dict[str, str]) -> str:
    """An SVG in `NIGHT` or `LOW_INK`, for a file that the page's CSS cannot reach into."""
    return re.sub("#[0-9a-f]{6}", lambda colour: colours.get(colour[0], colour[0]), picture)


def _by_day() -> list[str]:
    rules = [
        f":root{{--sea:{SEA};--sand:{SAND};--meadow:{MEADOWS[0]};--cream:{CREAM};"
        f"--gold:{GOLD};--board-ink:{INK}}}"
    ]
    # Firefox matches no selector across the edge of a <use>, but variables are inherited there.
    rules += [
        f'[{paint}="{day}"]{{{paint}:var(--night-{day[1:]},{day})}}'
        for day in NIGHT
        for paint in ("fill", "stroke")
    ]
    for seat, style in SEATS.items():
        rules += [
            f'[data-seat="{seat}"]{{--seat:{style.colour};--seat-dark:{style.dark};'
            f"--seat-light:{style.light};--seat-ink:{style.dark};--seat-line:{style.colour}}}",
            f'[fill="{style.colour}"][stroke="{style.dark}"]'
            f"{{stroke:var(--night-rim-{seat},{style.dark})}}",
        ]
    return rules


def _in_the_dark() -> list[str]:
    variables = [f"--sea:{NIGHT[SEA]}", f"--sand:{NIGHT[SAND]}", f"--meadow:{NIGHT[MEADOWS[0]]}"]
    variables += [f"--night-{day[1:]}:{night}" for day, night in NIGHT.items()]
    # Beside text a seat's shape has no pale plate behind it, so it needs a rim.
    rims = [f"--night-rim-{seat}:{style.bright}" for seat, style in SEATS.items()]
    return [
        f':root[data-theme="dark"]{{{";".join(variables)}}}',
        f'[data-theme="dark"] .icon{{{";".join(rims)}}}',
        *(
            f'[data-theme="dark"] [data-seat="{seat}"]'
            f"{{--seat-ink:{style.bright};--seat-line:{style.bright}}}"
            for seat, style in SEATS.items()
        ),
    ]


@cache
def stylesheet() -> str:
    """The palette as CSS, which also turns any island drawn in a page to night.

    Inside `data-seat="N"`, `--seat` is that seat's colour. `--seat-ink` is for its text and
    `--seat-line` for its lines, on the page of either theme.
    """
    return "\n".join([*_by_day(), "@media screen{", *_in_the_dark(), "}"])
