"""A table: a game, and who sits at it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from spring_kingdom._art import SEATS
from spring_kingdom._game import Game, Players, View
from spring_kingdom._play.identity import Visitor

TableStatus = Literal["waiting", "playing", "over"]
SeatKind = Literal["person", "bot", "open"]


class SeatSummary(TypedDict):
    seat: int
    name: str
    kind: SeatKind
    level: str | None
    yours: bool


@dataclass(frozen=True)
class Seat:
    number: int
    name: str = ""  # empty unless somebody chose one
    holder: str | None = None
    level: str | None = None  # a bot plays here: in its own right, or in the holder's place
    resigned: bool = False
    awaited: bool = False  # kept for somebody who has not yet come to the rematch
    key: str | None = None  # the hash of the key that moves it to another device

    @property
    def kind(self) -> SeatKind:
        return "person" if self.holder else "bot" if self.level else "open"

    @property
    def shown_name(self) -> str:
        return self.name or SEATS[self.number].name

    @property
    def plays_on(self) -> bool:
        """Whether this is a person who has not resigned."""
        return self.holder is not None and not self.resigned

    def summary(self, visitor: Visitor) -> SeatSummary:
        return {
            "seat": self.number,
            "name": self.shown_name,
            "kind": self.kind,
            "level": self.level,
            "yours": self.holder in visitor.holders,
        }


class Claim(NamedTuple):
    """A request for a seat, from a browser that does not hold it."""

    seat: int
    holder: str

    @property
    def code(self) -> str:
        """Shown on both screens, so that the host can tell whose request it is."""
        return self.holder[:6].upper()


class Presence(NamedTuple):
    """What is true of a table just now, and is not stored."""

    connected: Collection[str] = ()  # holders
    here: Collection[str] = ()  # those of them who have not walked away
    spectators: int = 0
    bot_failed: bool = False  # the one that is to move


class UndoPoint(NamedTuple):
    """The first of the moves that one seat made in a row within one turn."""

    start: int  # its index in the history
    seat: int
    turn: int


@dataclass(frozen=True)
class Proposal:
    kind: Literal["take_back", "draw"]
    by: int
    agreed: frozenset[int]
    keeps: int  # how many moves of the history would stay
    reveals: bool  # a card has been seen that would be hidden again


@dataclass(frozen=True)
class Table:
    id: str
    owner: str
    seats: tuple[Seat, ...]
    game: Game  # never played on: a move is made on a copy
    seed: int  # of the deals; secret
    listed_for: frozenset[str]  # the holders who have it among their games
    quick_setup: bool = False
    opening: int = 0  # how many moves nobody at the table made; they cannot be taken back
    undo_points: tuple[UndoPoint, ...] = ()
    position: int = 0
    turn_seconds: int | None = None
    proposal: Proposal | None = None
    proposals_made: int = 0  # numbers them, so that a late vote cannot count for the next
    rematch: str | None = None  # a table's id
    help: bool | None = None  # hints and warnings; None leaves it to who is seated
    claims: tuple[Claim, ...] = ()
    paces: tuple[int, ...] = ()  # the seconds that people took over each of their turns

    @cached_property
    def status(self) -> TableStatus:
        if self.game.outcome is not None:
            return "over"
        return "waiting" if any(s.kind == "open" or s.awaited for s in self.seats) else "playing"

    @cached_property
    def public(self) -> View:
        """What anybody may know."""
        return self.game.view(None)

    @cached_property
    def players(self) -> Players:
        return Players.from_tags(self.game.tags)

    @property
    def mover(self) -> Seat | None:
        """The seat that the table is waiting for, if it is being played."""
        to_move = self.game.to_move
        return self.seat(to_move) if to_move and self.status == "playing" else None

    @property
    def helps(self) -> bool:
        """Whether hints and warnings are on. Unless chosen, only for one person among bots."""
        people = sum(seat.kind != "bot" for seat in self.seats)
        return people <= 1 if self.help is None else self.help

    def to_record(self) -> str:
        game = self.game.copy()
        game.names = {seat.number: seat.name for seat in self.seats if seat.name and seat.holder}
        return game.to_record()

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def with_seat(self, seat: Seat) -> Table:
        seats = tuple(seat if old.number == seat.number else old for old in self.seats)
        return replace(self, seats=seats)

    def seats_of(self, visitor: Visitor) -> list[Seat]:
        holders = visitor.holders
        return [seat for seat in self.seats if seat.holder in holders]

    def is_private_to(self, visitor: Visitor) -> bool:
        """Whether the visitor has the table to themselves, with nobody else but bots."""
        people = [seat for seat in self.seats if seat.kind != "bot"]
        return self.seats_of(visitor) == people if people else self.owner in visitor.holders

    def shows_record_to(self, visitor: Visitor) -> bool:
        """A record shows every hand, so before the end it is only for someone who plays alone."""
        return self.status == "over" or self.is_private_to(visitor)

    def viewpoint(self, visitor: Visitor) -> int | None:
        """The one seat whose cards the visitor is shown now."""
        if self.status == "waiting":
            return None  # or one could look at a hand, stand up and take another seat
        over = self.status == "over"
        own = [seat.number for seat in self.seats_of(visitor) if over or not seat.resigned]
        if len(own) <= 1:
            return own[0] if own else None
        if self.game.to_move in own:
            return self.game.to_move
        # At one screen, whoever moved last is still in front of it.
        return next(
            (point.seat for point in reversed(self.undo_points) if point.seat in own), own[0]
        )
