"""A table's game as a record, and who may have it."""

from spring_kingdom._play.refusals import Forbidden
from spring_kingdom._play.table.model import Table
from spring_kingdom._server.identity import Visitor


def to_record(table: Table) -> str:
    game = table.game.copy()
    game.names = {seat.number: seat.name for seat in table.seats if seat.name and seat.holder}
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
