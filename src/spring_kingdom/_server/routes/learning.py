"""Routes of the lessons and puzzles. Like a scene, they are not part of the stable protocol."""

from fastapi import APIRouter
from pydantic import Field
from starlette.responses import Response

from spring_kingdom._play import learning
from spring_kingdom._play.scene import preview, snapshot
from spring_kingdom._rules import Rules
from spring_kingdom._server.routes.bodies import Body, MoveText
from spring_kingdom._server.routes.context import Asker, Running, worked_out
from spring_kingdom._server.services import Services

router = APIRouter(prefix="/exercises")


class Go(Body):
    id: str = Field(max_length=40, description="A lesson's or a puzzle's.")
    moves: list[MoveText] = Field(default=[], max_length=30, description="Only your own.")


class GoAndMove(Go):
    move: MoveText


async def _ready(services: Services, go: Go) -> None:
    if learning.is_puzzle(go.id):
        await services.warmup.bots_ready()  # whose proofs judge it


@router.get("")
async def list_exercises() -> dict[str, object]:
    """The lessons by chapter, and the puzzles by grade."""
    return learning.catalogue()


@router.post("/try")
async def try_exercise(go: Go, services: Running, visitor: Asker) -> Response:
    """How a lesson or puzzle stands after your moves."""

    def work() -> object:
        answer = learning.standing(go.id, go.moves)._asdict()
        views = answer.pop("views")
        # A lesson switches off what it has not taught yet, but its Rules button should not.
        rules = {"rules": Rules(edition=views[0].rules.edition).options()}
        is_open = answer["verdict"] == "open"
        answer["sights"] = [
            snapshot(view, you=view.seat, playable=is_open and view is views[-1]) | rules
            for view in views
        ]
        return answer

    await _ready(services, go)
    return await worked_out(services, visitor, work)


@router.post("/preview")
async def preview_in_exercise(go: GoAndMove, services: Running, visitor: Asker) -> Response:
    """What a move would do there, or why it is illegal."""
    await _ready(services, go)
    return await worked_out(
        services, visitor, lambda: preview(learning.standing(go.id, go.moves).views[-1], go.move)
    )


@router.post("/hint")
async def hint_in_exercise(go: Go, services: Running, visitor: Asker) -> Response:
    """A right move from there, if there is one."""
    await _ready(services, go)
    return await worked_out(services, visitor, lambda: learning.hint(go.id, go.moves))
