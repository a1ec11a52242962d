"""What each request on a table's socket does."""

from collections.abc import Mapping
from functools import partial
from typing import assert_never

from spring_kingdom._play.room.room import Room
from spring_kingdom._play.scene import preview
from spring_kingdom._play.table import claims, hints, play, proposals, seating
from spring_kingdom._play.table.model import Table
from spring_kingdom._server.identity import Visitor, hashed, new_secret, private_link
from spring_kingdom._server.routes import bodies
from spring_kingdom._server.services import Services


async def carry_out(
    request: bodies.AnyRequest, services: Services, room: Room, visitor: Visitor
) -> Mapping[str, object]:
    """The fields of the reply."""
    if not isinstance(request, bodies.Ping):  # which a page sends by itself
        room.notice(visitor)
    match request:
        case bodies.Ping() | bodies.Here():
            pass
        case bodies.Preview(position=position, move=move):
            play.require_position(room.table, position)
            view = room.table.game.view(room.table.viewpoint(visitor))
            return {"preview": preview(view, move)}
        case bodies.Chat(text=text, name=name):
            await room.say(visitor, text, name)
        case bodies.Rematch():
            table_id = await services.hall.rematch(room, visitor)
            return {"table": table_id, "url": f"/table/{table_id}"}
        case bodies.Transfer():
            key = new_secret()
            await room.change(lambda table: claims.offer_seats(table, visitor, hashed(key)))
            return {"url": private_link(services.reach.url, key)}
        case _:
            if isinstance(request, bodies.Arrange | bodies.StandIn):
                services.bots.require_level(request.level)
                if request.level:
                    services.bots.require_time()
            await room.change(partial(_changed, request, room, visitor))
    return {}


def _changed(request: bodies.Change, room: Room, visitor: Visitor, table: Table) -> Table:
    match request:
        case bodies.Play():
            return play.play(table, visitor, request.position, request.move)
        case bodies.Resign():
            return play.resign(table, visitor, request.seat)
        case bodies.TakeBack():
            return proposals.take_back(table, visitor, request.position)
        case bodies.Draw():
            return proposals.offer_draw(table, visitor, request.position)
        case bodies.Vote():
            return proposals.vote(table, visitor, request.proposal, agree=request.agree)
        case bodies.Sit():
            return seating.sit(table, visitor, request.seat, request.name, room.chance())
        case bodies.Rename():
            return seating.rename(table, visitor, request.seat, request.name)
        case bodies.Arrange():
            return seating.arrange(table, visitor, request.seat, request.level, room.company())
        case bodies.StandIn():
            return seating.stand_in(table, visitor, request.seat, request.level, room.company())
        case bodies.Claim():
            return claims.claim(table, visitor, request.seat)
        case bodies.AnswerClaim():
            return claims.answer(table, visitor, request.seat, request.code, agree=request.agree)
        case bodies.SetHelp():
            return hints.set_help(table, visitor, on=request.on)
        case _:
            assert_never(request)
