"""What a page may ask at a table, and what each request does."""

from functools import partial
from typing import Annotated, Literal

from annotated_types import MaxLen

from spring_kingdom._play.bodies import Body, MoveText, Name, as_name
from spring_kingdom._play.identity import Visitor, hashed, new_secret, private_link
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.room.messages import Message
from spring_kingdom._play.room.room import Room
from spring_kingdom._play.room.rooms import Rooms
from spring_kingdom._play.scene import preview
from spring_kingdom._play.table import Table, creating, play, proposals, seating
from spring_kingdom._util import one_line


class Request(Body):
    """Its `id` comes back in the reply."""

    id: int | str | None = None


class WithMove(Request):
    type: Literal["play", "preview"]
    position: int
    move: MoveText


class Propose(Request):
    type: Literal["take_back", "draw"]
    position: int


class Resign(Request):
    type: Literal["resign"]
    seat: int | None = None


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


class SetLevel(Request):
    type: Literal["arrange", "stand_in"]
    seat: int
    level: str | None


class SetHelp(Request):
    type: Literal["set_help"]
    on: bool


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


class Bare(Request):
    type: Literal["transfer", "rematch", "ping", "here"]


Seating = Sit | Rename | SetLevel | Claim | AnswerClaim
Change = WithMove | Propose | Resign | Vote | SetHelp | Seating
AnyRequest = Change | Chat | Bare


async def carry_out(request: AnyRequest, rooms: Rooms, room: Room, visitor: Visitor) -> Message:
    """The fields of the reply."""
    if request.type != "ping":  # which a page sends by itself
        room.notice(visitor)
    match request:
        case WithMove(type="preview"):
            play.require_position(room.table, request.position)
            view = room.table.game.view(room.table.viewpoint(visitor))
            return {"preview": preview(view, request.move)}
        case Chat():
            await room.say(visitor, one_line(request.text), as_name(request.name))
        case Bare(type="rematch"):
            table_id = await rooms.rematch(room, visitor)
            return {"table": table_id, "url": f"/table/{table_id}"}
        case Bare(type="transfer"):
            key = new_secret()
            await room.change(lambda table: seating.offer_seats(table, visitor, hashed(key)))
            return {"url": private_link(rooms.backend.address(), key)}
        case Bare():
            pass
        case _:
            await room.change(partial(_changed, request, rooms, room, visitor))
    return {}


def _changed(request: Change, rooms: Rooms, room: Room, visitor: Visitor, table: Table) -> Table:
    match request:
        case WithMove():
            return play.play(table, visitor, request.position, request.move)
        case Resign():
            return play.resign(table, visitor, request.seat)
        case Propose():
            propose = proposals.offer_draw if request.type == "draw" else proposals.take_back
            return propose(table, visitor, request.position)
        case Vote():
            return proposals.vote(table, visitor, request.proposal, agree=request.agree)
        case Sit():
            name = as_name(request.name)
            return seating.sit(table, visitor, request.seat, name, rooms.backend.chance())
        case Rename():
            return seating.rename(table, visitor, request.seat, as_name(request.name))
        case SetLevel():
            creating.require_level(request.level, rooms.backend.bots.levels)
            put_bot = seating.arrange if request.type == "arrange" else seating.stand_in
            return put_bot(table, visitor, request.seat, request.level, room.presence())
        case Claim():
            return seating.claim(table, visitor, request.seat)
        case AnswerClaim():
            return seating.answer(table, visitor, request.seat, request.code, agree=request.agree)
        case SetHelp():
            return seating.set_help(table, visitor, on=request.on)
