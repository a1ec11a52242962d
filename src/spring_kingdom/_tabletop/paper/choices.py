"""How a kit may be printed. Lengths are in millimetres."""

from enum import StrEnum
from typing import NamedTuple

from spring_kingdom._rules import Rules

USUAL_SPACE, SMALLEST_SPACE, LARGEST_SPACE = 40, 25, 60


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Printing(NamedTuple):
    """Without `space`, a space has the usual size, or less if a tile would not fit the page."""

    paper: Paper = Paper.A4
    low_ink: bool = False
    space: int | None = None


def file_name(rules: Rules, printing: Printing) -> str:
    """What a kit is called, unless its user says."""
    ink = "-low-ink" if printing.low_ink else ""
    return f"spring-kingdom-{rules.edition}-{rules.players}-players-{printing.paper}{ink}.pdf"
