"""Tables as the browser keeps them, and the file that a visitor can save them all to.

Each is one text, with a summary that the home page reads before Python is there.
"""

import time
from collections.abc import Callable
from dataclasses import field, replace
from typing import Annotated, Any, Literal, Protocol

from annotated_types import Ge, Le, Len, MaxLen

from spring_kingdom._game import Game
from spring_kingdom._play import (
    Body,
    DamagedGame,
    Invalid,
    NotFound,
    Stale,
    TooLarge,
    Visitor,
    as_json,
    parsed,
    read,
    title_of,
)
from spring_kingdom._play.room import ChatLine, Feedback, Outcome, Summary
from spring_kingdom._play.table import Seat, Table, undo_points_in, won_by_bot
from spring_kingdom.bots import SKILLS

VISITOR = Visitor("visitor")
_LARGEST_FILE = 20_000_000  # bytes: more than a browser would keep


def _table_id(text: str) -> str:
    if not (text.isascii() and text.isalnum()):
        raise Invalid("A game's id has only letters and digits.")
    return text


TableId = Annotated[str, MaxLen(40), _table_id]


class StoredSeat(Body):
    name: Annotated[str, MaxLen(100)]
    is_person: bool
    level: str | None
    resigned: bool


class StoredTable(Body):
    version: Literal[1]
    id: TableId
    updated: float
    record: str
    seed: str  # in hexadecimal
    seats: Annotated[list[StoredSeat], Len(2, 4)]
    quick_setup: bool
    opening: Annotated[int, Ge(0)]
    position: int
    turn_seconds: Annotated[int, Ge(10), Le(3600)] | None
    help: bool | None
    rematch: TableId | None
    feedback: list[Feedback]
    paces: list[Annotated[int, Ge(0)]] = field(default_factory=list)
    summary: Any = None


class Backup(Body):
    format: Literal["Spring Kingdom games and progress 1"]
    games: list[Any]
    solved: list[Annotated[str, MaxLen(100)]] = field(default_factory=list)
    knows_rules: bool = False
    beaten: Annotated[int, Ge(0), Le(len(SKILLS))] = 0
    level: Annotated[int, Ge(1), Le(len(SKILLS))] = 1


class Page(Protocol):
    """What `_client/net/python.js` offers. JavaScript's null is not None, so none is empty."""

    async def load(self, table_id: str) -> str: ...

    async def save(self, table_id: str, text: str) -> bool:
        """False, with nothing done, if another tab has changed it since. No text removes it."""

    def tell(self, message: str) -> None:
        """Pass on what a server would send on the table's socket."""


class BrowserStorage:
    """The `Storage` of rooms. Every table is the one visitor's."""

    def __init__(self, page: Page, on_overtaken: Callable[[str], None]) -> None:
        self._page = page
        self._on_overtaken = on_overtaken
        self._feedback: dict[str, list[Feedback]] = {}

    async def add(self, table: Table) -> None:
        await self._write(table, [])

    async def load(self, table_id: str) -> tuple[Table, list[ChatLine]]:
        if not (text := await self._page.load(table_id)):
            raise NotFound(
                "There is no such game in this browser. Games stay in the browser in which they "
                "were played; to pass one on, use “Share this game”."
            )
        try:
            stored = read(StoredTable, parsed(text))
            table = _restored(stored)
        except (Invalid, ValueError):
            raise DamagedGame("This game is damaged, or is from a later release.") from None
        self._feedback[table_id] = stored.feedback
        return table, []

    async def save(self, before: Table, after: Table, rematch: Table | None) -> None:
        await self._write(after, self._feedback[after.id])
        if rematch is not None:
            await self.add(rematch)

    async def delete(self, table_id: str) -> None:
        await self._page.load(table_id)  # so that it is removed whoever changed it last
        await self._page.save(table_id, "")

    async def is_kept(self, table_id: str) -> bool:
        return False

    async def unlist_unopened(self, table_id: str, visitor: Visitor) -> None:
        await self.delete(table_id)

    async def add_line(self, table_id: str, line: ChatLine) -> None:
        raise Invalid("There is nobody else at this table.")

    async def rate(self, table: Table, seat: Seat, feedback: Feedback) -> None:
        others = [each for each in self._feedback[table.id] if each.seat != seat.number]
        await self._write(table, [*others, replace(feedback, seat=seat.number)])

    async def feedback(self, table_id: str) -> list[Feedback]:
        return self._feedback[table_id]

    async def _write(self, table: Table, feedback: list[Feedback]) -> None:
        if table.status == "waiting":
            raise Invalid("Nobody else can reach this site's tables, so no seat can be open.")
        if not await self._page.save(table.id, as_json(_stored(table, feedback, time.time()))):
            self._on_overtaken(table.id)
            raise Stale("The game has moved on in another tab.")
        self._feedback[table.id] = feedback


def read_backup(file: bytes) -> Backup:
    """Its games are still to be `checked`."""
    if len(file) > _LARGEST_FILE:
        raise TooLarge(f"The file is larger than the limit of {_LARGEST_FILE // 10**6} MB.")
    try:
        backup: Backup = read(Backup, parsed(file))
    except Invalid:
        raise Invalid(
            "It is not a whole file of games and progress, as the home page saves them."
        ) from None
    return backup


def checked(game: object) -> StoredTable | None:
    """A game from a file, replayed and summed up anew; or None if it is damaged."""
    try:
        stored = read(StoredTable, game)
        return _stored(_restored(stored), stored.feedback, stored.updated)
    except (Invalid, ValueError):
        return None


def _stored(table: Table, feedback: list[Feedback], updated: float) -> StoredTable:
    seats = [
        StoredSeat(name=s.name, is_person=s.holder is not None, level=s.level, resigned=s.resigned)
        for s in table.seats
    ]
    return StoredTable(
        version=1,
        id=table.id,
        updated=updated,
        record=table.to_record(),
        seed=f"{table.seed:x}",
        seats=seats,
        quick_setup=table.quick_setup,
        opening=table.opening,
        position=table.position,
        turn_seconds=table.turn_seconds,
        help=table.help,
        rematch=table.rematch,
        feedback=feedback,
        paces=list(table.paces),
        summary=_summary(table, updated),
    )


def _restored(stored: StoredTable) -> Table:
    seed = int(stored.seed, 16)
    game = Game.from_record(stored.record, seed=seed)
    seats = tuple(
        Seat(
            number, seat.name, VISITOR.holder if seat.is_person else None, seat.level, seat.resigned
        )
        for number, seat in enumerate(stored.seats, start=1)
    )
    if len(seats) != game.rules.players or any(seat.kind == "open" for seat in seats):
        raise ValueError("the seats do not fit the game")
    return Table(
        id=stored.id,
        owner=VISITOR.holder,
        seats=seats,
        game=game,
        seed=seed,
        listed_for=VISITOR.holders,
        quick_setup=stored.quick_setup,
        opening=stored.opening,
        undo_points=undo_points_in(game, stored.opening),
        position=stored.position,
        turn_seconds=stored.turn_seconds,
        rematch=stored.rematch,
        help=stored.help,
        paces=tuple(stored.paces),
    )


def _summary(table: Table, updated: float) -> Summary:
    mover, ending, outcome = table.mover, table.game.outcome, None
    if ending is not None:
        by_bot = won_by_bot(table.public, table.players)
        outcome = Outcome(winner=ending.winner, reason=ending.reason, by_bot=by_bot)
    return Summary(
        id=table.id,
        url=f"/table/{table.id}",
        edition=table.game.rules.edition,
        title=title_of(table.game.rules),
        status=table.status,
        turn=table.public.turn,
        to_move=mover.number if mover else None,
        your_turn=mover is not None and mover.level is None,
        claimed=False,
        outcome=outcome,
        updated=updated,
        seats=[seat.summary(VISITOR) for seat in table.seats],
    )
