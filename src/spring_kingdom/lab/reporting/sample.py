"""The games that a summary is made from."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import polars as pl

from spring_kingdom._engine import first_player, options_of
from spring_kingdom._game import Answer
from spring_kingdom._rules import Rules
from spring_kingdom._util import counted, listed

Rows = pl.LazyFrame | pl.DataFrame

STALLS = ("quiet-limit", "round-limit")
DRAWS = (*STALLS, "agreed")
UNFINISHED = ("unfinished", "forfeit")


@dataclass(frozen=True, eq=False)
class Skill:
    """A side match. In each game the `stronger` bot meets one weaker kind, in any seats."""

    stronger: str
    rows: Rows  # with `bots`, `winner` and `reason`


class Said(NamedTuple):
    """A player's answer, and what it is about."""

    answer: Answer
    game: int  # its number in the sample
    story: str  # how the game stood for that seat
    source: str  # a file, or a line of one


@dataclass(frozen=True, eq=False)
class Sample:
    """Games of one rule set: their measured columns, `game` for a number, and `bots` by seat."""

    name: str
    rules: Rules
    rows: Rows
    record: Callable[[int], str] | None = None  # the text of the game with that number
    seed: int | None = None  # games with the same seed and number are a pair
    skill: Skill | None = None
    plays_setup: bool = True
    random_tiles: int = 0  # how many of each seat's tiles were laid at random
    method: str = ""  # unequal if the bots, their version or the way of setup differ
    recorded: bool = False  # read from records, so that `bots` may name people
    changed_hands: bool = False  # a bot stood in for a person, or took over from one
    said: Sequence[Said] = ()
    flags: Sequence[str] = ()  # of a command that plays as these games were played

    @property
    def first_seat(self) -> int:
        """The seat that takes the first turn."""
        return first_player(options_of(self.rules))

    def ratings(self, name: str) -> list[int]:
        return [said.answer.ratings[name] for said in self.said if name in said.answer.ratings]


class Skipped(NamedTuple):
    """What could not be read as a game."""

    name: str
    why: str
    kind: Literal["file", "link"] = "file"


def count_of(skipped: Sequence[Skipped]) -> str:
    """`1 file and 2 links`."""
    kinds = sorted(Counter(each.kind for each in skipped).items())
    return listed((counted(number, kind) for kind, number in kinds), "and")


def kind_of(samples: Sequence[Sample]) -> str:
    """What to call each. Games are kept apart by more than their rules."""
    return "rule set" if len({sample.rules for sample in samples}) == len(samples) else "group"


def finished(rows: Rows) -> pl.LazyFrame:
    """The games that figures are taken from."""
    return rows.lazy().filter(~pl.col("reason").is_in(UNFINISHED))


def counts_of(games: pl.LazyFrame, column: str) -> dict[Any, int]:
    """How many games have each value of a column, in the order of the values."""
    counts = games.drop_nulls(column).group_by(column).len().collect(engine="streaming")
    return dict(sorted(counts.iter_rows()))
