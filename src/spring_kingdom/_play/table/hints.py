"""Who may have hints and warnings, and who may turn them on or off."""

from dataclasses import replace

from spring_kingdom._game import View
from spring_kingdom._play.refusals import Forbidden
from spring_kingdom._play.table import play, seating
from spring_kingdom._play.table.model import Table
from spring_kingdom._server.identity import Visitor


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
    play.require_position(table, position)
    mover = play.require_playing(table)
    if not play.may_play(table, visitor):
        raise Forbidden(f"It is {mover.shown_name}'s move.")
    return table.game.view(mover.number)
