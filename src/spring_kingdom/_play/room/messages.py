"""What a page is told about tables. docs/protocol.md describes it."""

from collections.abc import Mapping
from typing import Annotated

from annotated_types import Ge, Le, MaxLen
from typing_extensions import TypedDict

from spring_kingdom._play.bodies import Body
from spring_kingdom._play.scene.shapes import GameOutcome
from spring_kingdom._play.table import SeatSummary, TableStatus

KEPT_LINES = 100  # of a table's chat

Message = Mapping[str, object]
Rating = Annotated[int, Ge(1), Le(5)]


class Created(TypedDict):
    id: str
    url: str


class Outcome(GameOutcome):
    by_bot: bool


class Summary(TypedDict):
    """A table in a list of games."""

    id: str
    url: str
    edition: str
    title: str  # of its rules, such as "Coast variant"
    status: TableStatus
    turn: int
    to_move: int | None
    your_turn: bool
    claimed: bool  # somebody asks for a seat, which you can give
    outcome: Outcome | None
    updated: float
    seats: list[SeatSummary]


class Feedback(Body):
    seat: int | None = None
    """One of yours; the first unless given."""
    fun: Rating | None = None
    clarity: Rating | None = None
    length: Rating | None = None
    """1 too short, 3 right, 5 too long."""
    comment: Annotated[str, MaxLen(5000)] = ""


class ChatLine(TypedDict):
    number: int
    seat: int | None  # None marks a spectator, whatever they call themselves
    name: str
    text: str
    time: float


class Timer(TypedDict):
    seconds: int
    left: float | None  # None if nobody is on the clock
    paused: bool
