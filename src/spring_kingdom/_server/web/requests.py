"""What each request on a table's socket does."""

from collections.abc import Mapping
from typing import assert_never

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.live.room import Room
from spring_kingdom._server.scene import preview
from spring_kingdom._server.services import Services
from spring_kingdom._server.table import play
from spring_kingdom._server.web import bodies


async def carry_out(
    request: bodies.AnyRequest, services: Services, room: Room, visitor: Visitor
) -> Mapping[str, object]:
    """The fields of the reply."""
    match request:
        case bodies.Play(position=position, move=move):
            await room.change(lambda table: play.play(table, visitor, position, move))
        case bodies.TakeBack(position=position):
            await room.change(lambda table: play.take_back(table, visitor, position))
        case bodies.Resign(seat=seat):
            await room.change(lambda table: play.resign(table, visitor, seat))
        case bodies.Preview(position=position, move=move):
            play.require_position(room.table, position)
            view = room.table.game.view(room.table.viewpoint(visitor))
            return {"preview": preview(view, move)}
        case bodies.Rematch():
            table_id = await services.hall.rematch(room, visitor)
            return {"table": table_id, "url": f"/table/{table_id}"}
        case bodies.Ping():
            pass
        case _:
            assert_never(request)
    return {}
