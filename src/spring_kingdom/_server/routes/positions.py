"""Routes that show a position or advise on it. They store nothing.

All but a table's hints are sent the whole position, so they cannot reach a table's secrets.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import aclosing

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from starlette.responses import StreamingResponse

from spring_kingdom._play import Refusal, Visitor, coach, learning
from spring_kingdom._play.learning import ExerciseLine, ExerciseLineAndMove
from spring_kingdom._play.scene import Line, LineAndMove, preview_of, scene_of
from spring_kingdom._play.table import helped_view
from spring_kingdom._server.routes.context import FILE_BODY, Asker, AtTable, Running
from spring_kingdom._server.services import Services

router = APIRouter()


async def _worked_out(services: Services, visitor: Visitor, work: Callable[[], object]) -> Response:
    """The JSON of some work that needs the engine, done where it holds up no table."""
    await services.warmup.games_ready()
    answer = await services.jobs.run(visitor, lambda: to_json(work()))
    return Response(answer, media_type="application/json")


@router.get("/tables/{table_id}/hint")
async def get_hint(position: int, room: AtTable, services: Running, visitor: Asker) -> object:
    """A good way to go on with your turn, and why, from your own view."""
    # Not on the socket, where a move would queue behind it.
    view = helped_view(room.table, visitor, position)
    await services.warmup.bots_ready()
    return await services.coaching.advise(visitor, lambda: coach.hint(view))


@router.get("/tables/{table_id}/warnings")
async def get_warnings(position: int, room: AtTable, services: Running, visitor: Asker) -> object:
    """The opponents who can win next turn, with any hand that they may hold."""
    view = helped_view(room.table, visitor, position)
    await services.warmup.bots_ready()
    return await services.jobs.run(visitor, lambda: coach.warnings(view))


@router.post("/scene")
async def get_scene(line: Line, services: Running, visitor: Asker) -> Response:
    """What the bundled page draws for a position. It is not part of the stable protocol."""
    return await _worked_out(services, visitor, lambda: scene_of(line))


@router.post("/scene/preview")
async def get_preview(line: LineAndMove, services: Running, visitor: Asker) -> Response:
    """What a move would do there, or why it is illegal. Not stable either."""
    return await _worked_out(services, visitor, lambda: preview_of(line))


async def _ready(services: Running, line: ExerciseLine) -> None:
    if learning.is_puzzle(line):
        await services.warmup.bots_ready()  # whose proofs judge it


@router.get("/exercises")
async def list_exercises() -> object:
    """The lessons by chapter, and the puzzles by grade."""
    return learning.catalogue()


@router.post("/exercises/try")
async def try_exercise(line: ExerciseLine, services: Running, visitor: Asker) -> Response:
    """How a lesson or puzzle stands after your moves."""
    await _ready(services, line)
    return await _worked_out(services, visitor, lambda: learning.status(line))


@router.post("/exercises/preview")
async def preview_move(line: ExerciseLineAndMove, services: Running, visitor: Asker) -> Response:
    """What a move would do there, or why it is illegal."""
    await _ready(services, line)
    return await _worked_out(services, visitor, lambda: learning.move_preview(line))


@router.post("/exercises/hint")
async def hint_in_exercise(line: ExerciseLine, services: Running, visitor: Asker) -> Response:
    """A right move from there, if there is one."""
    await _ready(services, line)
    return await _worked_out(services, visitor, lambda: learning.hint(line))


@router.post("/review/record", openapi_extra=FILE_BODY)
async def read_record(request: Request, services: Running, visitor: Asker) -> Response:
    """A file as it was saved, checked and written as a plain `{record}`."""
    file = await request.body()
    return await _worked_out(services, visitor, lambda: coach.plain_record(file))


@router.post("/review/outline")
async def get_outline(line: Line, services: Running, visitor: Asker) -> Response:
    """A game's players and steps."""
    return await _worked_out(services, visitor, lambda: coach.outline(line.game()))


@router.post("/review/analysis")
async def get_analysis(line: Line, services: Running, visitor: Asker) -> StreamingResponse:
    """A stream of events: the chances after each turn, then a verdict on each, then `done`."""
    await services.warmup.bots_ready()
    game = await services.jobs.run(visitor, line.game)

    def event(message: object) -> bytes:
        return b"data: " + to_json(message) + b"\n\n"

    async def events() -> AsyncIterator[bytes]:
        messages = services.coaching.review(visitor, coach.review_events(game))
        try:
            async with aclosing(messages):
                async for message in messages:
                    yield event(message)
            yield event({"type": "done"})
        except Refusal as refusal:
            yield event(refusal.message())

    # Compression and proxies hold back any other type of content until it is whole.
    return StreamingResponse(events(), media_type="text/event-stream")


@router.post("/review/chances")
async def get_chances(line: Line, services: Running, visitor: Asker) -> object:
    """Each seat's chance of winning, or null in setup."""
    await services.warmup.bots_ready()
    game = await services.jobs.run(visitor, line.game)
    return await services.coaching.advise(visitor, lambda: coach.present_chances(game))


@router.post("/review/hint")
async def get_best_move(line: Line, services: Running, visitor: Asker) -> object:
    """The hint that the mover would be given at a table."""
    await services.warmup.bots_ready()
    game = await services.jobs.run(visitor, line.game)
    return await services.coaching.advise(visitor, lambda: coach.movers_hint(game))


@router.post("/review/picture")
async def get_picture(line: Line, services: Running, visitor: Asker) -> Response:
    """The board, as `{name, svg}`: a picture that stands alone."""
    return await _worked_out(services, visitor, lambda: coach.picture(line.game()))


@router.post("/review/what-if")
async def get_what_if(line: coach.EditedLine, services: Running, visitor: Asker) -> Response:
    """A changed position: how it looks, and its record or why it has none."""
    return await _worked_out(services, visitor, lambda: coach.what_if(line))
