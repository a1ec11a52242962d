"""How a kit may be printed, and all that its templates need."""

import json
from enum import StrEnum
from typing import NamedTuple

from spring_kingdom._art import SPACING
from spring_kingdom._rulebook import rulebook
from spring_kingdom._rules import Rules
from spring_kingdom._tabletop import pieces
from spring_kingdom._tabletop.contents import Contents, contents_of
from spring_kingdom._tabletop.page_data import aid_data, book_data
from spring_kingdom._tabletop.paper.packing import HEIGHT, WIDTH
from spring_kingdom._tabletop.paper.sheets import Sheets, space_for


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Printing(NamedTuple):
    """Without `space`, a space has the usual size, or less if a tile would not fit the page."""

    paper: Paper = Paper.A4
    low_ink: bool = False
    space: int | None = None  # millimetres across


def file_name(rules: Rules, printing: Printing) -> str:
    """What a kit is called, unless its user says."""
    ink = "-low-ink" if printing.low_ink else ""
    return f"spring-kingdom-{rules.edition}-{rules.players}-players-{printing.paper}{ink}.pdf"


def kit_data(rules: Rules, printing: Printing) -> str:
    """The JSON that `typeset` turns into the kit. It runs the engine."""
    contents, book, low_ink = contents_of(rules), rulebook(rules), printing.low_ink
    space = space_for(rules, printing.space)
    sheets = Sheets(contents, space, low_ink)
    return json.dumps(
        aid_data(contents, book, low_ink)
        | book_data(book, low_ink)
        | {
            "paper": printing.paper,
            "sheet": {"width": WIDTH, "height": HEIGHT},
            "space": space,
            "card": round(sheets.card, 1),
            "counts": {
                "tiles": sum(number for _, number in contents.tiles),
                "castles": contents.castles,
                "cards": sum(contents.cards.values()),
            },
            "rounds": {"limit": rules.round_limit, "quiet": rules.quiet_limit},
            "sample": _sample(contents, low_ink),
            "pictures": sheets.pictures,
            "land": sheets.land,
            "cards": [sheet._asdict() for sheet in sheets.cards],
        }
    )


def _sample(contents: Contents, low_ink: bool) -> str:
    """A card in a castle, as it will lie on the table."""
    card = pieces.square(pieces.CARD, fill="#fff", stroke="#999", stroke_width=0.4)
    castle = pieces.castle(contents.opening.rules.grid, low_ink, bleed=0.01)
    return pieces.centred(castle + card + pieces.card_face(1, "sword", low_ink), 1.2 * SPACING)
