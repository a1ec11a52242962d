"""What clients may send."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, TypeAdapter

from spring_kingdom._server.table.names import MAX_NAME, as_name
from spring_kingdom._text import listed
from spring_kingdom.bots._levels import LEVELS

MAX_MESSAGE = 8192  # characters in one socket message


def _known_level(name: str) -> str:
    # make_bot also takes a module to import or a search of any length: never from a client.
    if name not in LEVELS:
        raise ValueError(f"a bot's level is {listed(LEVELS)}")
    return name


Level = Annotated[str, AfterValidator(_known_level), Field(json_schema_extra={"enum": [*LEVELS]})]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(as_name)]
MoveText = Annotated[str, Field(max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Key(Body):
    key: str = Field(max_length=200)


class NewSeat(Body):
    kind: Literal["me", "bot"]
    name: Name = ""
    level: Level | None = Field(default=None, description="A bot's; `medium` unless given.")


class NewTable(Body):
    rules: dict[str, JsonValue] = Field(
        default={}, description="Options that differ from the defaults."
    )
    seats: Annotated[list[NewSeat], Field(min_length=2, max_length=4)] | None = None
    quick_setup: bool = True
    turn_seconds: None = None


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


class Rematch(Request):
    type: Literal["rematch"]


class Ping(Request):
    type: Literal["ping"]


AnyRequest = Play | Preview | TakeBack | Resign | Rematch | Ping
REQUESTS: TypeAdapter[AnyRequest] = TypeAdapter(Annotated[AnyRequest, Field(discriminator="type")])
