"""Routes that show and preview a position that is at no table. They store nothing."""

from fastapi import APIRouter, Response

from spring_kingdom._play.scene import Line, LineAndMove, preview_of, scene_of
from spring_kingdom._server.routes.context import Asker, Running, worked_out

router = APIRouter()


@router.post("/scene")
async def get_scene(line: Line, services: Running, visitor: Asker) -> Response:
    """What the bundled page draws for a position. It is not part of the stable protocol."""
    return await worked_out(services, visitor, lambda: scene_of(line))


@router.post("/scene/preview")
async def get_preview(line: LineAndMove, services: Running, visitor: Asker) -> Response:
    """What a move would do there, or why it is illegal. Not stable either."""
    return await worked_out(services, visitor, lambda: preview_of(line))
