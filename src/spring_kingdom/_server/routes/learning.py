"""Routes of the lessons and puzzles. Like a scene, they are not part of the stable protocol."""

from fastapi import APIRouter, Response

from spring_kingdom._play import learning
from spring_kingdom._play.learning import ExerciseLine, ExerciseLineAndMove
from spring_kingdom._server.routes.context import Asker, Running, worked_out

router = APIRouter(prefix="/exercises")


async def _ready(services: Running, line: ExerciseLine) -> None:
    if learning.is_puzzle(line):
        await services.warmup.bots_ready()  # whose proofs judge it


@router.get("")
async def list_exercises() -> object:
    """The lessons by chapter, and the puzzles by grade."""
    return learning.catalogue()


@router.post("/try")
async def try_exercise(line: ExerciseLine, services: Running, visitor: Asker) -> Response:
    """How a lesson or puzzle stands after your moves."""
    await _ready(services, line)
    return await worked_out(services, visitor, lambda: learning.status(line))


@router.post("/preview")
async def preview_move(line: ExerciseLineAndMove, services: Running, visitor: Asker) -> Response:
    """What a move would do there, or why it is illegal."""
    await _ready(services, line)
    return await worked_out(services, visitor, lambda: learning.move_preview(line))


@router.post("/hint")
async def hint_in_exercise(line: ExerciseLine, services: Running, visitor: Asker) -> Response:
    """A right move from there, if there is one."""
    await _ready(services, line)
    return await worked_out(services, visitor, lambda: learning.hint(line))
