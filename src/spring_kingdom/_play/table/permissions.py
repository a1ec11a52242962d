"""Who may have hints or the record, and for which seat they chat and give feedback."""

from dataclasses import replace

from spring_kingdom._game import View
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Forbidden
from spring_kingdom._play.table import play, seating
from spring_kingdom._play.table.model import Seat, Table


def may_set_help(table: Table, visitor: Visitor) -> bool:
    """Not once others are playing: they sat down to the table as it was."""
    return seating.may_manage(table, visitor) and seating.may_arrange(table, visitor)


def set_help(table: Table, visitor: Visitor, *, on: bool) -> Table:
    if not may_set_help(table, visitor):
        raise Forbidden(
            "Only whoever made this table can change that, and not once others are playing."
        )
    return replace(table, help=on)


def helped_view(table: Table, visitor: Visitor, position: int) -> View:
    """All that help may be worked out from."""
    if not table.helps:
        raise Forbidden("Hints and warnings are off at this table.")
    return table.game.view(play.own_move(table, visitor, position).number)


def may_download(table: Table, visitor: Visitor) -> bool:
    """A record shows every hand, so before the end it is only for someone who plays alone."""
    return table.status == "over" or table.is_private_to(visitor)


def download(table: Table, visitor: Visitor) -> str:
    if not may_download(table, visitor):
        raise Forbidden(
            "A record shows everyone's cards, so you can have it once the game is over."
        )
    return table.to_record()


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
