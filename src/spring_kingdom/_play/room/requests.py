"""What a page may ask at a table, and what each request does."""

from functools import partial
from typing import Annotated, Literal, assert_never

from annotated_types import MaxLen

from spring_kingdom._play.bodies import Body, MoveText, Name, as_name
from spring_kingdom._play.identity import Visitor, hashed, new_secret, private_link
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.room.messages import Message
from spring_kingdom._play.room.room import Room
from spring_kingdom._play.room.rooms import Rooms
from spring_kingdom._play.scene import preview
from spring_kingdom._play.table import (
    Table,
    claims,
    creating,
    permissions,
    play,
    proposals,
    seating,
)
from spring_kingdom._util import one_line


class Request(Body):
    """Its `id` comes back in the reply."""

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
    level: str | None


class StandIn(Request):
    type: Literal["stand_in"]
    seat: int
    level: str | None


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
    text: Annotated[str, MaxLen(500)]
    name: Name = ""

    def __post_init__(self) -> None:
        if not one_line(self.text):
            raise Invalid("There is nothing to say.")


class Rematch(Request):
    type: Literal["rematch"]


class Ping(Request):
    type: Literal["ping"]


class Here(Request):
    type: Literal["here"]


Seating = Sit | Rename | Arrange | StandIn | Claim | AnswerClaim
Change = Play | Resign | TakeBack | Draw | Vote | SetHelp | Seating
AnyRequest = Change | Preview | Transfer | Chat | Rematch | Ping | Here


async def carry_out(request: AnyRequest, rooms: Rooms, room: Room, visitor: Visitor) -> Message:
    """The fields of the reply."""
    if not isinstance(request, Ping):  # which a page sends by itself
        room.notice(visitor)
    match request:
        case Ping() | Here():
            pass
        case Preview(position=position, move=move):
            play.require_position(room.table, position)
            view = room.table.game.view(room.table.viewpoint(visitor))
            return {"preview": preview(view, move)}
        case Chat(text=text, name=name):
            await room.say(visitor, one_line(text), as_name(name))
        case Rematch():
            table_id = await rooms.rematch(room, visitor)
            return {"table": table_id, "url": f"/table/{table_id}"}
        case Transfer():
            key = new_secret()
            await room.change(lambda table: claims.offer_seats(table, visitor, hashed(key)))
            return {"url": private_link(rooms.backend.address(), key)}
        case _:
            if isinstance(request, Arrange | StandIn):
                creating.require_level(request.level, rooms.backend.bots.levels)
            await room.change(partial(_changed, request, rooms, room, visitor))
    return {}


def _changed(request: Change, rooms: Rooms, room: Room, visitor: Visitor, table: Table) -> Table:
    match request:
        case Play():
            return play.play(table, visitor, request.position, request.move)
        case Resign():
            return play.resign(table, visitor, request.seat)
        case TakeBack():
            return proposals.take_back(table, visitor, request.position)
        case Draw():
            return proposals.offer_draw(table, visitor, request.position)
        case Vote():
            return proposals.vote(table, visitor, request.proposal, agree=request.agree)
        case Sit():
            return seating.sit(
                table, visitor, request.seat, as_name(request.name), rooms.backend.chance()
            )
        case Rename():
            return seating.rename(table, visitor, request.seat, as_name(request.name))
        case Arrange():
            return seating.arrange(table, visitor, request.seat, request.level, room.presence())
        case StandIn():
            return seating.stand_in(table, visitor, request.seat, request.level, room.presence())
        case Claim():
            return claims.claim(table, visitor, request.seat)
        case AnswerClaim():
            return claims.answer(table, visitor, request.seat, request.code, agree=request.agree)
        case SetHelp():
            return permissions.set_help(table, visitor, on=request.on)
        case _:
            assert_never(request)
