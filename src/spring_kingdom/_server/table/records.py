"""A table's game as a record, and who may have it."""

import re

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.refusals import Forbidden
from spring_kingdom._server.table.model import Seat, Table
from spring_kingdom._server.table.names import as_name
from spring_kingdom.bots._levels import LEVELS

_BOT_NAME = re.compile(r"(\w+) \((\w+) bot\)")


def to_record(table: Table) -> str:
    game = table.game.copy()
    game.names = {seat.number: name for seat in table.seats if (name := _recorded_name(seat))}
    return game.to_record()


def may_download(table: Table, visitor: Visitor) -> bool:
    """A record shows every hand, so before the end it is only for someone who plays alone."""
    return table.status == "over" or table.is_private_to(visitor)


def download(table: Table, visitor: Visitor) -> str:
    if not may_download(table, visitor):
        raise Forbidden(
            "A record shows everyone's cards, so you can have it once the game is over."
        )
    return to_record(table)


def person_name(recorded: str) -> str:
    """The name for a person who takes over a record's seat."""
    return "" if _BOT_NAME.fullmatch(recorded) else as_name(recorded)


def recorded_player(recorded: str, number: int) -> dict[str, str | None]:
    """The name to show for a record's seat, and its level if a bot played there."""
    if recorded in LEVELS or recorded.startswith("search:"):  # the lab names a seat by its bot
        return {"name": Seat(number).shown_name, "level": as_name(recorded)}
    bot = _BOT_NAME.fullmatch(recorded)
    seat = Seat(number, as_name(bot[1] if bot else recorded))
    return {"name": seat.shown_name, "level": as_name(bot[2]) if bot else None}


def _recorded_name(seat: Seat) -> str:
    return f"{seat.shown_name} ({seat.level} bot)" if seat.kind == "bot" else seat.name
