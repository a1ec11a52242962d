"""Routes for help in play. They are not on the socket, where a move would queue behind them."""

from fastapi import APIRouter

from spring_kingdom._play import coach
from spring_kingdom._play.table import helped_view
from spring_kingdom._server.routes.context import Asker, AtTable, Running

router = APIRouter()


@router.get("/tables/{table_id}/hint")
async def get_hint(position: int, room: AtTable, services: Running, visitor: Asker) -> object:
    """A good way to go on with your turn, and why, from your own view."""
    view = helped_view(room.table, visitor, position)
    await services.warmup.bots_ready()
    return await services.coaching.advise(visitor, lambda: coach.hint(view))


@router.get("/tables/{table_id}/warnings")
async def get_warnings(position: int, room: AtTable, services: Running, visitor: Asker) -> object:
    """The opponents who can win next turn, with any hand that they may hold."""
    view = helped_view(room.table, visitor, position)
    await services.warmup.bots_ready()
    return await services.jobs.run(visitor, lambda: coach.warnings(view))
