"""What people say: chat during a game, and feedback after it."""

from typing import NamedTuple

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.refusals import Conflict, Forbidden
from spring_kingdom._server.table.model import Seat, Table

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


def has_played(table: Table, visitor: Visitor) -> bool:
    return table.status == "over" and bool(table.seats_of(visitor))


def former_seat(table: Table, visitor: Visitor) -> Seat:
    """The visitor's first seat in a finished game."""
    if table.status != "over":
        raise Conflict("That has to wait until the game is over.")
    if not has_played(table, visitor):
        raise Forbidden("That is for those who played this game.")
    return table.seats_of(visitor)[0]
