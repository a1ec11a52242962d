"""A game's row: what identifies it, and what is measured. Both come from the record alone."""

from typing import TYPE_CHECKING, Any, NamedTuple

from spring_kingdom._game import Game, Players
from spring_kingdom._util import digest, made_from
from spring_kingdom.lab import measuring
from spring_kingdom.lab.games import Result
from spring_kingdom.lab.measuring import EVALUATED

if TYPE_CHECKING:
    import polars as pl

Row = dict[str, Any]


class Played(NamedTuple):
    """A finished game, ready to be stored."""

    result: Result
    record: str
    row: Row

    @staticmethod
    def of(result: Result, game: Game) -> "Played":
        return Played(result, game.to_record(), row_of(result.fixture.number, game))


def row_of(number: int, game: Game) -> Row:
    bots = [bot for _, bot in sorted(Players.from_tags(game.tags).bots.items())]
    row: Row = {"game": number, "bots": bots, **measuring.measure(game)}
    if game.resigned:  # which bots do only by failing
        row |= {"reason": "forfeit", "winner": None}
    return row


def carried_over(earlier: Row) -> Row:
    """A row that cannot be measured again, without what another evaluation made of its game."""
    return {name: None if name in EVALUATED else earlier.get(name) for name in schema()}


def version() -> str:
    """A digest of the code and the weights that make a record a row."""
    return digest(made_from(__name__))


def schema() -> "dict[str, pl.DataType]":
    import polars as pl

    return {"game": pl.Int32(), "bots": pl.List(pl.String()), **measuring.schema()}
