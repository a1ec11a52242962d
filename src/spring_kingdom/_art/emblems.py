"""Every picture of the game. Each is centred on 0,0 and about 100 across, the width of a space."""

from functools import cache, partial

from spring_kingdom._art import palette
from spring_kingdom._art.markup import XMLNS, tag, use
from spring_kingdom._art.palette import BLOSSOM, CREAM, GOLD, INK, LEAVES, SEAM, SEATS, SeatStyle

_STONE, _STONE_SHADE = palette.STONE


def _solid(outline: str, fill: str = "currentColor", **attributes: str | float) -> str:
    return tag("path", d=outline, fill=fill, **attributes)


def _line(outline: str, stroke: str, width: float, **attributes: str | float) -> str:
    rounded = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("path", d=outline, stroke=stroke, stroke_width=width, **rounded, **attributes)


_SUITS = {
    "sword": tag(
        "g",
        _solid("M0-58 12-42 10 15H-10L-12-42ZM-2-36V8H2V-36L0-40Z", fill_rule="evenodd"),
        _line("M-22 19Q0 25 22 19M0 24V44", "currentColor", 11),
        tag("circle", cy=48, r=8.5, fill="currentColor"),
        transform="rotate(45)",
    ),
    "shield": _solid(
        "M0-44C12-37 25-35 38-35C40 5 29 33 0 48C-29 33-40 5-38-35C-25-35-12-37 0-44Z"
        "M0-33V-1H28Q30-13 29-26Q14-27 0-33ZM0-1H-28Q-23 24 0 37Z",
        fill_rule="evenodd",
    ),
    # The bow stands upright and the sword leans, so that they differ even when tiny.
    "bow": tag(
        "g",
        _solid(
            "M-52 10Q-44 7-41-2C-30-36 30-36 41-2Q44 7 52 10L49 18Q35 15 30 4"
            "C21-18-21-18-30 4Q-35 15-49 18Z"
        ),
        _line("M-42 11 0 26 42 11", "currentColor", 4),
        _line("M0-36V36", "currentColor", 7),
        _solid("M0-55 13-33-13-33ZM0 27 10 36V49L0 42-10 49V36Z"),
        transform="rotate(90)",
    ),
}

SHAPES = {
    "circle": "M-37 0a37 37 0 1 0 74 0a37 37 0 1 0-74 0Z",
    "square": "M-21-32H21Q32-32 32-21V21Q32 32 21 32H-21Q-32 32-32 21V-21Q-32-32-21-32Z",
    "diamond": "M-8-41Q0-47 8-41Q27-27 41-8Q47 0 41 8Q27 27 8 41Q0 47-8 41Q-27 27-41 8"
    "Q-47 0-41-8Q-27-27-8-41Z",
    "blossom": "M-16-28A17 17 0 0 1 16-28A17 17 0 0 1 32 0A17 17 0 0 1 16 28"
    "A17 17 0 0 1-16 28A17 17 0 0 1-32 0A17 17 0 0 1-16-28Z",
}

_SCENERY = {
    "tuft": _line("M-7 4Q-8-2-11-5M0 4V-8M7 4Q8-2 11-5", SEAM, 2.5, opacity=0.45),
    "daisies": _line("M-9 2h0M4-6h0M9 7h0", CREAM, 8) + _line("M-9 2h0M4-6h0M9 7h0", GOLD, 3),
    "clover": _line("M-8-3h0M6-6h0M1 6h0", BLOSSOM[1], 7.5)
    + _line("M-8-3h0M6-6h0M1 6h0", CREAM, 2.5),
    "cherry": tag("ellipse", cy=13, rx=14, ry=4.5, fill=INK, opacity=0.18)
    + _line("M0 12V-2", "#7a5236", 4.5)
    + _line("M-9-5h0M9-5h0M0-14h0", BLOSSOM[0], 20)
    + _line("M-9-8h0M8-8h0M-1-16h0", BLOSSOM[1], 16)
    + _line("M-10-9h0M-2-19h0M7-9h0", CREAM, 3.5),
    "oak": tag("ellipse", cy=13, rx=13, ry=4.5, fill=INK, opacity=0.18)
    + _line("M0 12V-2", "#7a5236", 4.5)
    + _line("M-7-4h0M7-4h0M0-13h0", LEAVES[0], 19)
    + _line("M-7-7h0M5-8h0M-1-15h0", LEAVES[1], 14),
    "wave": _line("M-22 0Q-11 8 0-2Q11 8 22 0", CREAM, 3.5, opacity=0.4),
    "boat": _line("M-36 24Q-18 31 0 25Q18 31 36 24", CREAM, 3.5, opacity=0.6)
    + _solid("M-27 10H29Q24 24 12 24H-13Q-23 24-27 10Z", "#8a5a38")
    + _solid("M2-36Q24-16 24 6H2ZM-3-26V6H-22Q-15-12-3-26Z", CREAM)
    + _solid("M1-45 14-41 1-36Z", "#f2a0b8"),
}


def _castle(roof: str, flag: str) -> str:
    """Wide and tall enough that its towers show around a unit standing at the gate."""
    walled = partial(_solid, stroke=palette.MORTAR, stroke_width=2.5, stroke_linejoin="round")
    return "".join(
        [
            tag("ellipse", cy=33, rx=49, ry=10, fill=INK, opacity=0.25),
            _line("M0-50V-70", palette.MORTAR, 2.5),
            walled("M0-71Q9-74 20-67Q9-65 0-60Z", flag),
            walled("M-13-32H13V0H-13Z", _STONE),
            walled("M-18-32 0-55 18-32Z", roof),
            walled("M-28-12h11v7h11v-7H6v7h11v-7h11V32H-28Z", _STONE_SHADE),
            walled("M-44-18h20V34Q-34 38-44 34ZM24-18h20V34Q34 38 24 34Z", _STONE),
            walled("M-48-18-34-44-20-18Q-34-14-48-18ZM20-18 34-44 48-18Q34-14 20-18Z", roof),
            walled("M-11 32V17a11 11 0 0 1 22 0V32Z", "#7a5236"),
            _line("M-35-6v7M35-6v7M0-24v4", palette.MORTAR, 7),
            _line("M-35-6v7M35-6v7M0-24v4", palette.WINDOW, 4.5),
        ]
    )


def _token(style: SeatStyle) -> str:
    shape = SHAPES[style.shape]
    thickness = _solid(shape, style.dark, transform="translate(0 4)")
    face = _solid(shape, style.colour, stroke=style.dark, stroke_width=2)
    return thickness + face + _line(shape, CREAM, 2.5, opacity=0.3, transform="scale(0.91)")


def _threat(style: SeatStyle) -> str:
    shape = SHAPES[style.shape]
    badge = _line(shape, style.dark, 17) + _solid(shape, style.colour, stroke=CREAM, stroke_width=8)
    return badge + _line("M0-17V2M0 19h0", style.emblem, 12)


def _triangle() -> str:
    """Each arrow points from a suit to the suit that it beats."""
    arrow = _line("M22-25Q31-17 33-6", "currentColor", 3.5) + _solid("M26-7 40-9 34 3Z")
    corners = {"sword": (0, -31), "shield": (29, 20), "bow": (-29, 20)}
    arrows = [tag("g", arrow, transform=f"translate(0 3) rotate({a})") for a in (0, 120, 240)]
    discs = [
        tag("circle", cx=x, cy=y, r=17, fill=INK, stroke="currentColor", stroke_width=1.5)
        + use(suit, x, y, 0.26, color=CREAM)
        for suit, (x, y) in corners.items()
    ]
    return "".join(arrows + discs)


@cache
def pictures() -> dict[str, str]:
    """The markup of every picture, by its id in the sprite."""
    drawn = _SUITS | _SCENERY
    drawn["castle"] = _castle(palette.SLATE, CREAM)
    drawn["keep"] = _solid(
        "M-40-38h19v14h11v-14h20v14h11v-14h19V-6L32 2V40H12V20a12 12 0 0 0-24 0V40H-32V2L-40-6Z"
    )
    drawn["triangle"] = _triangle()
    for seat, style in SEATS.items():
        drawn[f"seat-{seat}"] = _token(style)
        drawn[f"castle-{seat}"] = _castle(style.colour, style.colour)
        drawn[f"threat-{seat}"] = _threat(style)
        for suit in _SUITS:
            emblem = use(suit, 0, 0, 0.55, color=style.emblem)
            drawn[f"unit-{seat}-{suit}"] = use(f"seat-{seat}") + emblem
    return drawn


@cache
def definitions() -> str:
    """A `<defs>` that holds every picture."""
    return tag("defs", *(tag("g", markup, id=name) for name, markup in pictures().items()))


@cache
def sprite() -> str:
    """The pictures as one file, for `<use href="sprite.svg#castle">`."""
    return tag("svg", definitions(), xmlns=XMLNS)


@cache
def favicon() -> str:
    """A castle, for the browser's tab."""
    return tag("svg", pictures()["castle-1"], xmlns=XMLNS, viewBox="-58 -74 116 116")
