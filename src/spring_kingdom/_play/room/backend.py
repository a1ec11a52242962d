"""What rooms are given by whoever runs them: somewhere to keep tables, and somewhere to think."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Protocol

from spring_kingdom._game import Move, View
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.room.messages import ChatLine, Feedback
from spring_kingdom._play.table import Offered, Seat, Table

PACE = 0.7  # seconds between a bot's moves, so that people can follow them


class Storage(Protocol):
    """A write is whole when it returns. One that raises `StorageFailure` has changed nothing."""

    async def add(self, table: Table) -> None: ...

    async def load(self, table_id: str) -> tuple[Table, Iterable[ChatLine]]:
        """Raises `NotFound` or `DamagedGame`."""

    async def save(self, before: Table, after: Table, rematch: Table | None) -> None:
        """A rematch is added in the same write as the table's link to it."""

    async def delete(self, table_id: str) -> None: ...

    async def is_kept(self, table_id: str) -> bool:
        """Whether the table stays even when it is in nobody's list."""

    async def unlist_unopened(self, table_id: str, visitor: Visitor) -> None:
        """Take a table that cannot be loaded off the visitor's list, or raise `NotFound`."""

    async def add_line(self, table_id: str, line: ChatLine) -> None: ...

    async def rate(self, table: Table, seat: Seat, feedback: Feedback) -> None: ...

    async def feedback(self, table_id: str) -> list[Feedback]:
        """That of those who have the seats now."""


class Bots(Offered, Protocol):
    async def choose(self, level: str, table_id: str, view: View) -> Move:
        """Raises `BotFailed`, or `Unavailable` if no bot can play and everyone has been told."""


@dataclass(frozen=True)
class Backend:
    storage: Storage
    bots: Bots
    address: Callable[[], str]  # where others find the page, for links
    pace: float
    clock_speed: float = 1
    chance: Callable[[], Random] = SystemRandom  # the source of a table's seeds
