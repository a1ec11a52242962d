"""What people say: chat, and feedback on the game."""

from typing import NamedTuple

from spring_kingdom._play.refusals import Forbidden
from spring_kingdom._play.table.model import Seat, Table
from spring_kingdom._server.identity import Visitor

KEPT_LINES = 100


class Line(NamedTuple):
    number: int
    seat: int | None  # None marks a spectator, whatever they call themselves
    name: str
    text: str
    time: float


def speaker(table: Table, visitor: Visitor, name: str) -> tuple[int | None, str]:
    """The seat and the name that the visitor's lines carry."""
    own = table.seats_of(visitor)
    if not own:
        return None, name or "Spectator"
    seat = table.seat(table.viewpoint(visitor) or own[0].number)
    return seat.number, seat.shown_name


def rating_seat(table: Table, visitor: Visitor, number: int | None) -> Seat:
    """The seat for which the visitor answers: unless they say, their first."""
    for seat in table.seats_of(visitor):
        if number in (None, seat.number):
            return seat
    raise Forbidden("That seat is not yours." if number else "That is for this game's players.")
