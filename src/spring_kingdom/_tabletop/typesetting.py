"""Running Typst, and what it is told of a rule set: plain data, and pictures that stand alone."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from spring_kingdom._art import (
    SEATS,
    SPACING,
    Frame,
    board_markup,
    island,
    palette,
    tile_markup,
    use,
)
from spring_kingdom._rulebook import Book, Node, Picture
from spring_kingdom._rules import Cells, has_prisoners
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.pieces import Contents

_TEMPLATES = Path(__file__).with_name("templates")
_POINTS_AN_INCH = 72

_COLOURS = {"ink": palette.INK, "cream": palette.CREAM, "gold": palette.GOLD, "sea": palette.SEA}
_SEA = 400  # drawn beyond a picture's own bounds, since its shallows reach further
_BOAT = 45  # nearer than this to a frame, it would lose its mast
_UNIT, _TRIANGLE = Frame(-50, -50, 100, 100), Frame(-52, -52, 104, 100)


def typeset(kit_data: str) -> bytes:
    """The computer's fonts fill in for letters of a cover that ours lack."""
    return bytes(_compile("kit.typ", kit_data))


def pngs(data: Mapping[str, object]) -> list[bytes]:
    """The simulator's pictures, at one pixel to a point."""
    output = {"format": "png", "ppi": _POINTS_AN_INCH, "ignore_system_fonts": True}
    return list(_compile("pictures.typ", json.dumps(data), **output))


def _compile(template: str, data: str, **output: Any) -> Any:
    import typst  # the extra

    file = str(_TEMPLATES / template)
    return typst.compile(file, sys_inputs={"data": data}, **output)


def aid_data(contents: Contents, book: Book, low_ink: bool) -> dict[str, object]:
    """The title, the colours and the player aids, which a kit and the simulator both have."""
    return {
        "title": book.title,
        "tagline": book.tagline,
        "island": _boards(book.diagrams["island"].pictures(), low_ink)[0],
        "triangle": _picture(use("triangle"), _TRIANGLE, low_ink),
        "low_ink": low_ink,
        "font": pieces.FONT,
        "colours": _COLOURS,
        "seats": [
            SEATS[seat]._asdict()
            | {
                "number": seat,
                "token": pieces.centred(pieces.token(seat, "keep", low_ink), SPACING),
                "units": [
                    _picture(use(f"unit-{seat}-{suit}"), _UNIT, low_ink) for suit in contents.cards
                ],
            }
            for seat in contents.seats
        ],
        "summary": {name: asdict(node) for name, node in _summary(book).items()},
        "prisons": [*contents.cards] if has_prisoners(book.rules) else [],
    }


def book_data(book: Book, low_ink: bool) -> dict[str, object]:
    def tile(cells: Cells) -> object:
        markup, frame = tile_markup(book.rules.grid, cells)
        return _picture(markup, frame, low_ink, f"A tile of {len(cells)} spaces")

    return {
        "chapters": asdict(book.chapters),
        "credit": asdict(book.credit),
        "figures": {
            name: _boards(each.pictures(), low_ink) for name, each in book.diagrams.items()
        },
        "tiles": [(tile(cells), number) for cells, number in book.tiles],
        "settings": [setting._asdict() for setting in book.settings],
    }


def _summary(book: Book) -> dict[str, Node]:
    """The rulebook's own sentences that a player needs in every turn."""
    turn, battle = book.chapters.find("turn"), book.chapters.find("battle")
    asides = [node for node in turn.walk() if node.tag in ("figure", "ruling")]
    steps = tuple(step.without(*asides) for step in turn.find("steps").parts("step"))
    groups, targets = battle.parts("p")
    targets = targets.without(battle.find("legend"))
    domination = groups, battle.find("ul"), targets, *battle.parts("house")
    return {
        "goal": book.chapters.find("lead"),
        "turn": Node("steps", children=steps),
        "triangle": battle.find("triangle"),
        "battle": Node("chapter", children=domination),
    }


def _boards(pictures: list[Picture], low_ink: bool) -> list[object]:
    # Of two pictures, one's waves would drift over the other's land.
    calm = low_ink or len(pictures) > 1

    def drawn(picture: Picture) -> object:
        frame = picture.board.frame()

        def shows(ornament: island.Ornament) -> bool:
            is_whole = _BOAT < round(ornament.at.imag) - frame.top < frame.height - _BOAT
            return ornament.picture not in ("wave", "boat") or (is_whole and not calm)

        markup = board_markup(picture.board, picture.marks, shows)
        return _picture(markup, frame, low_ink, picture.title)

    return [drawn(picture) for picture in pictures]


def _picture(markup: str, frame: Frame, low_ink: bool, alt: str | None = None) -> object:
    whole = pieces.standalone(markup, frame.widened(_SEA))
    return {
        "svg": palette.recoloured(whole, palette.LOW_INK) if low_ink else whole,
        "alt": alt,
        "width": frame.width,
        "height": frame.height,
        "overhang": _SEA,
    }
