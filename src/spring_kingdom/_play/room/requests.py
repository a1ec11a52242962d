"""What a page may ask at a table, and what each request does."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal, get_args

from annotated_types import MaxLen

from spring_kingdom._play.bodies import Body, MoveText, Name, as_name, fault, parsed, read
from spring_kingdom._play.identity import Visitor, hashed, new_secret, private_link
from spring_kingdom._play.refusals import Invalid, Refusal, TooLarge, Unavailable
from spring_kingdom._play.room.messages import Message
from spring_kingdom._play.room.room import Room
from spring_kingdom._play.room.rooms import Rooms
from spring_kingdom._play.scene import preview
from spring_kingdom._play.table import Table, creating, play, proposals, seating
from spring_kingdom._util import excerpt, one_line

log = logging.getLogger(__name__)

MAX_MESSAGE = 8192  # characters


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

REQUESTS = {
    kind: shape
    for shape in get_args(AnyRequest)
    for kind in get_args(shape.__annotations__["type"])
}


def read_request(data: str | bytes) -> AnyRequest:
    if len(data) > MAX_MESSAGE:
        raise TooLarge(f"A message may have at most {MAX_MESSAGE} characters.")
    given = read(dict, parsed(data))
    if "type" not in given:
        raise fault((), 'lacks "type"')
    if not isinstance(kind := given["type"], str) or kind not in REQUESTS:
        said = excerpt(kind).encode(errors="replace").decode()
        raise Invalid(f"There is no request of the type {said}.")
    request: AnyRequest = read(REQUESTS[kind], given)
    return request


async def reply_to(
    data: str | bytes,
    rooms: Rooms,
    room: Room,
    visitor: Visitor,
    admit: Callable[[str | bytes], AnyRequest] = read_request,
) -> Message:
    """Do what a page's message asks. The answer is a reply or an error, with the message's id."""
    try:
        request = admit(data)
        return {"type": "reply", "id": request.id, **await carry_out(request, rooms, room, visitor)}
    except Refusal as refusal:
        return refusal.message(_id_in(data))
    except Exception:
        log.exception("A request failed")
        return Unavailable("The game has failed at this. Its log says more.").message(_id_in(data))


def _id_in(data: str | bytes) -> int | str | None:
    """The id of a request that may be malformed in any other way."""
    with suppress(Invalid):
        found: int | str | None = read(int | str | None, read(dict, parsed(data)).get("id"))
        return found
    return None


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
            creating.require_level(request.level, rooms.backend.bots, table.game.rules)
            put_bot = seating.arrange if request.type == "arrange" else seating.stand_in
            return put_bot(table, visitor, request.seat, request.level, room.presence())
        case Claim():
            return seating.claim(table, visitor, request.seat)
        case AnswerClaim():
            return seating.answer(table, visitor, request.seat, request.code, agree=request.agree)
        case SetHelp():
            return seating.set_help(table, visitor, on=request.on)
