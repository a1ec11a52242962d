"""Small phrases that prompts, previews and the log share."""

from collections import Counter
from collections.abc import Iterable, Mapping

from spring_kingdom._game import Unit
from spring_kingdom._play.scene.shapes import Piece
from spring_kingdom._util import listed


def who(seat: int | None) -> str:
    """Stands for a player's name."""
    return f"{{{seat}}}"


def whose(seat: int) -> str:
    """Stands for a player's name in the possessive."""
    return f"{{{seat}'s}}"


def how_many(number: int, noun: str | None) -> str:
    """`a sword`, or `3 swords`."""
    return f"a {noun}" if number == 1 else f"{number} {noun}s"


def capitalised(phrase: str) -> str:
    """Unlike `str.capitalize`, it leaves the names of spaces alone."""
    return phrase[:1].upper() + phrase[1:]


def joined(phrases: Iterable[str]) -> str:
    """`a, b and c`."""
    return listed(phrases, "and")


def army(units: Iterable[Unit]) -> str:
    """`Blue's shield and 2 of Gold's bows`."""
    kinds = sorted(Counter((unit.seat, unit.suit) for unit in units).items())
    return joined(
        f"{whose(seat)} {suit}" if number == 1 else f"{number} of {whose(seat)} {suit}s"
        for (seat, suit), number in kinds
    )


def pieces(units: Mapping[str, Unit]) -> list[Piece]:
    """Units by space, as the page takes them."""
    return [{"space": space, "seat": u.seat, "suit": u.suit} for space, u in sorted(units.items())]
