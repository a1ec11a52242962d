"""Routes that show and preview a position that is at no table. They store nothing."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field
from pydantic_core import to_json
from starlette.responses import Response

from spring_kingdom._game import Game, Players, View
from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.scene import game_after, preview, sight
from spring_kingdom._play.table.names import as_name
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.routes.bodies import Body, MoveText
from spring_kingdom._server.routes.context import Asker, Running
from spring_kingdom._server.services import Services

router = APIRouter()


class Line(Body):
    start: str = Field(max_length=400_000, description="A record or a position.")
    upto: Annotated[int, Field(ge=0)] | None = Field(
        default=None, description="How many of the record's moves to keep; all unless given."
    )
    moves: list[MoveText] = Field(default=[], max_length=2000, description="Played after those.")
    seed: int = Field(default=0, ge=0, lt=2**53, description="Of the deals still to come.")
    viewpoint: int | Literal["mover"] | None = Field(
        default="mover", description="Whose cards are shown; null for nobody's."
    )
    playable: bool = True

    def game(self) -> Game:
        return game_after(self.start, self.moves, upto=self.upto, seed=self.seed)

    def view_of(self, game: Game) -> View:
        if self.viewpoint == "mover":
            return game.view(game.to_move)
        if self.viewpoint is not None and not 1 <= self.viewpoint <= game.rules.players:
            raise Invalid(f"This game has seats 1 to {game.rules.players}.")
        return game.view(self.viewpoint)


class LineAndMove(Line):
    move: MoveText


async def worked_out(services: Services, visitor: Visitor, work: Callable[[], object]) -> Response:
    """The JSON of some work that needs the engine, done where it holds up no table."""
    await services.warmup.games_ready()
    answer = await services.jobs.run(visitor, lambda: to_json(work()))
    return Response(answer, media_type="application/json")


@router.post("/scene")
async def get_scene(line: Line, services: Running, visitor: Asker) -> Response:
    """What the bundled page draws for a position. It is not part of the stable protocol."""

    def work() -> object:
        game = line.game()
        you = None if line.viewpoint == "mover" else line.viewpoint
        names = {seat: as_name(name) for seat, name in game.names.items()}
        view, players = line.view_of(game), Players.from_tags(game.tags)
        shown = sight(view, you=you, playable=line.playable, names=names, players=players)
        return {**shown, "played": len(game.history), "record": game.to_record()}

    return await worked_out(services, visitor, work)


@router.post("/scene/preview")
async def get_preview(line: LineAndMove, services: Running, visitor: Asker) -> Response:
    """What a move would do there, or why it is illegal. Not stable either."""
    return await worked_out(
        services, visitor, lambda: preview(line.view_of(line.game()), line.move)
    )
