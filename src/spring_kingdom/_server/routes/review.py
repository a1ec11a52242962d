"""Routes of the review page. Each is sent a whole record, so none can reach a table's secrets.

They are not part of the stable protocol.
"""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, Request
from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from spring_kingdom._play import Refusal, coach
from spring_kingdom._play.scene import Line
from spring_kingdom._server.routes.context import FILE_BODY, Asker, Running, worked_out

router = APIRouter(prefix="/review")


@router.post("/record", openapi_extra=FILE_BODY)
async def read_record(request: Request, services: Running, visitor: Asker) -> Response:
    """A file as it was saved, checked and written as a plain `{record}`."""
    file = await request.body()
    return await worked_out(services, visitor, lambda: coach.plain_record(file))


@router.post("/outline")
async def get_outline(line: Line, services: Running, visitor: Asker) -> Response:
    """A game's players and steps."""
    return await worked_out(services, visitor, lambda: coach.outline(line.game()))


@router.post("/analysis")
async def get_analysis(line: Line, services: Running, visitor: Asker) -> StreamingResponse:
    """A stream of events: the chances after each turn, then a verdict on each, then `done`."""
    await services.warmup.bots_ready()
    game = await services.jobs.run(visitor, line.game)

    async def events() -> AsyncIterator[bytes]:
        messages = services.coaching.review(visitor, coach.review_events(game))
        try:
            async with aclosing(messages):
                async for message in messages:
                    yield _event(message)
            yield _event({"type": "done"})
        except Refusal as refusal:
            yield _event(refusal.message())

    # Compression and proxies hold back any other type of content until it is whole.
    return StreamingResponse(events(), media_type="text/event-stream")


@router.post("/chances")
async def get_chances(line: Line, services: Running, visitor: Asker) -> object:
    """Each seat's chance of winning, or null in setup."""
    await services.warmup.bots_ready()
    game = await services.jobs.run(visitor, line.game)
    return await services.coaching.advise(visitor, lambda: coach.present_chances(game))


@router.post("/hint")
async def get_best_move(line: Line, services: Running, visitor: Asker) -> object:
    """The hint that the mover would be given at a table."""
    await services.warmup.bots_ready()
    game = await services.jobs.run(visitor, line.game)
    return await services.coaching.advise(visitor, lambda: coach.movers_hint(game))


@router.post("/picture")
async def get_picture(line: Line, services: Running, visitor: Asker) -> Response:
    """The board, as `{name, svg}`: a picture that stands alone."""
    return await worked_out(services, visitor, lambda: coach.picture(line.game()))


@router.post("/what-if")
async def get_what_if(line: coach.EditedLine, services: Running, visitor: Asker) -> Response:
    """A changed position: how it looks, and its record or why it has none."""
    return await worked_out(services, visitor, lambda: coach.what_if(line))


def _event(message: object) -> bytes:
    return b"data: " + to_json(message) + b"\n\n"
