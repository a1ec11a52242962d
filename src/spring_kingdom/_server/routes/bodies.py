"""What clients may send."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, TypeAdapter

from spring_kingdom._play.bodies import MAX_NAME, as_name
from spring_kingdom._util import one_line

MAX_MESSAGE = 8192  # characters in one socket message


def lines(text):
    return "\n".join(map(one_line, text.splitlines())).strip()


def _said(text: str) -> str:
    if not (line := one_line(text)):
        raise ValueError("there is nothing to say")
    return line


Level = Annotated[str, Field(description="One of the `levels` of /api/options.")]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(as_name)]
Rating = Annotated[int, Field(ge=1, le=5)]
MoveText = Annotated[str, Field(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Key(Body):
    key: str = Field(max_length=200)


class NewSeat(Body):
    kind: Literal["me", "bot", "open"]
    name: Name = ""
    level: Level | None = Field(default=None, description="A bot's; `easy` unless given.")


class NewTable(Body):
    rules: dict[str, JsonValue] = Field(
        default={}, description="Options that differ from the defaults."
    )
    seats: Annotated[list[NewSeat], Field(min_length=2, max_length=4)] | None = None
    quick_setup: bool = True
    turn_seconds: Annotated[int, Field(ge=10, le=3600)] | None = None
    help: bool | None = Field(
        default=None, description="Hints and warnings; unless given, on for one person among bots."
    )


class Feedback(Body):
    seat: int | None = Field(default=None, description="One of yours; the first unless given.")
    fun: Rating | None = None
    clarity: Rating | None = None
    length: Rating | None = Field(default=None, description="1 too short, 3 right, 5 too long.")
    comment: Annotated[str, Field(max_length=5000), AfterValidator(lines)] = ""


class Request(Body):
    """A message on a table's socket."""

    id: int | str | None = None


class Play(Request):
    type: Literal["play"]
    position: int
    move: MoveText


class Preview(Request):
    type: Literal["preview"]
    position: int
    move: MoveText


class TakeBack(Request):
    type: Literal["take_back"]
    position: int


class Resign(Request):
    type: Literal["resign"]
    seat: int | None = None


class Draw(Request):
    type: Literal["draw"]
    position: int


class Vote(Request):
    type: Literal["vote"]
    proposal: int
    agree: bool


class Sit(Request):
    type: Literal["sit"]
    seat: int
    name: Name = ""


class Rename(Request):
    type: Literal["rename"]
    seat: int
    name: Name


class Arrange(Request):
    type: Literal["arrange"]
    seat: int
    level: Level | None


class StandIn(Request):
    type: Literal["stand_in"]
    seat: int
    level: Level | None


class SetHelp(Request):
    type: Literal["set_help"]
    on: bool


class Transfer(Request):
    type: Literal["transfer"]


class Claim(Request):
    type: Literal["claim"]
    seat: int


class AnswerClaim(Request):
    type: Literal["answer_claim"]
    seat: int
    code: str
    agree: bool


class Chat(Request):
    type: Literal["chat"]
    text: Annotated[str, Field(max_length=500), AfterValidator(_said)]
    name: Name = ""


class Rematch(Request):
    type: Literal["rematch"]


class Ping(Request):
    type: Literal["ping"]


class Here(Request):
    type: Literal["here"]


Seating = Sit | Rename | Arrange | StandIn | Claim | AnswerClaim
Change = Play | Resign | TakeBack | Draw | Vote | SetHelp | Seating
AnyRequest = Change | Preview | Transfer | Chat | Rematch | Ping | Here
REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(Annotated[AnyRequest, Field(discriminator="type")])
