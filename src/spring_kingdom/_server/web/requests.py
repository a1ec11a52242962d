"""What each request on a table's socket does."""

from collections.abc import Mapping
from functools import partial
from typing import assert_never

from spring_kingdom._server.identity import Visitor, hashed, new_secret
from spring_kingdom._server.live.room import Command, Room
from spring_kingdom._server.scene import preview
from spring_kingdom._server.services import Services
from spring_kingdom._server.table import helping, play, proposals, seating
from spring_kingdom._server.table.model import Table
from spring_kingdom._server.web import bodies


async def carry_out(
    request: bodies.AnyRequest, services: Services, room: Room, visitor: Visitor
) -> Mapping[str, object]:
    """The fields of the reply."""
    match request:
        case bodies.Ping():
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
        case bodies.Transfer(seat=seat):
            key = new_secret()
            await room.change(_offer(visitor, seat, hashed(key), services.reach.tunnel_name()))
            return {"url": f"{services.reach.url}/enter#{key}"}
        case _:
            if isinstance(request, bodies.Arrange | bodies.StandIn):
                services.bots.require_level(request.level)
                if request.level:
                    services.bots.require_time()
            await room.change(partial(_changed, request, room, visitor))
    return {}


def _offer(visitor: Visitor, seat: int | None, key: str, tunnel: str | None) -> Command:
    if seat is None:
        return lambda table: seating.offer_seats(table, visitor, key)
    return lambda table: seating.offer_stranded(table, visitor, seat, key, tunnel)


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
            return seating.sit(table, visitor, request.seat, request.name)
        case bodies.Rename():
            return seating.rename(table, visitor, request.seat, request.name)
        case bodies.Arrange():
            return seating.arrange(table, visitor, request.seat, request.level)
        case bodies.StandIn():
            return seating.stand_in(table, visitor, request.seat, request.level, room.present())
        case bodies.SetHelp():
            return helping.set_help(table, visitor, on=request.on)
        case _:
            assert_never(request)
