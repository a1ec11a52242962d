"""A game's row: what identifies it, and what is measured. Both come from the record alone."""

from typing import TYPE_CHECKING, Any, NamedTuple

from spring_kingdom._game.game import Game
from spring_kingdom._lab import measuring
from spring_kingdom._lab.archive import record_of
from spring_kingdom._lab.results import Result

if TYPE_CHECKING:
    import polars as pl

Row = dict[str, Any]
VERSION = f"1.{measuring.VERSION}"  # of the columns added here, and of the metrics


class Played(NamedTuple):
    """A finished game, ready to be stored."""

    result: Result
    record: str
    row: Row

    @staticmethod
    def of(result: Result, game: Game) -> "Played":
        return Played(result, record_of(result, game), row_of(result.fixture.number, game))


def row_of(number: int, game: Game) -> Row:
    """The row of a game between bots."""
    bots = [game.names[seat] for seat in sorted(game.names)]
    row: Row = {"game": number, "bots": bots, **measuring.measure(game)}
    if game.resigned:  # which bots do only by failing
        row |= {"reason": "forfeit", "winner": None}
    return row


def schema() -> "dict[str, pl.DataType]":
    """The type of each column."""
    import polars as pl

    return {"game": pl.Int32(), "bots": pl.List(pl.String()), **measuring.schema()}
