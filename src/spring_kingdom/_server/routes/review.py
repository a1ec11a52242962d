"""Routes of the review page. Each is sent a whole record, so none can reach a table's secrets.

They are not part of the stable protocol. The coach is imported once the engine that it needs is.
"""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, Request
from pydantic_core import to_json
from starlette.responses import Response, StreamingResponse

from spring_kingdom._art import board_svg
from spring_kingdom._game import Players, board_of
from spring_kingdom._play import Conflict, Invalid, Refusal
from spring_kingdom._play.coach.edits import Edits
from spring_kingdom._play.scene import Line, game_after, snapshot
from spring_kingdom._server.routes.context import FILE_BODY, Asker, Running, worked_out
from spring_kingdom._util import RecordError, read_text

router = APIRouter(prefix="/review")


class WhatIf(Line):
    edits: Edits | None = None
    """Without them, nothing is changed."""


@router.post("/record", openapi_extra=FILE_BODY)
async def read_record(request: Request, services: Running, visitor: Asker) -> Response:
    """A file as it was saved, checked and written as a plain `{record}`."""
    file = await request.body()

    def work() -> object:
        try:
            return {"record": game_after(read_text(file, RecordError)).to_record()}
        except RecordError as error:
            raise Invalid(f"This record cannot be opened: {error}") from None

    return await worked_out(services, visitor, work)


@router.post("/outline")
async def get_outline(line: Line, services: Running, visitor: Asker) -> Response:
    """A game's players and steps."""
    await services.warmup.games_ready()
    from spring_kingdom._play.coach.steps import outline

    return await worked_out(services, visitor, lambda: outline(line.game()))


@router.post("/analysis")
async def get_analysis(line: Line, services: Running, visitor: Asker) -> StreamingResponse:
    """A stream of events: the chances after each turn, then a verdict on each, then `done`."""
    await services.warmup.bots_ready()
    from spring_kingdom._play.coach.analysis import analysis

    game = await services.jobs.run(visitor, line.game)

    async def events() -> AsyncIterator[bytes]:
        try:
            async with aclosing(services.coaching.review(visitor, analysis(game))) as messages:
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
    from spring_kingdom._play.coach.chances import chances

    game = await services.jobs.run(visitor, line.game)
    if game.view(None).in_setup:
        return {"chances": None}
    return {"chances": await services.coaching.advise(visitor, lambda: chances(game))}


@router.post("/hint")
async def get_best_move(line: Line, services: Running, visitor: Asker) -> object:
    """The hint that the mover would be given at a table."""
    await services.warmup.bots_ready()
    from spring_kingdom._play.coach.hints import hint

    game = await services.jobs.run(visitor, line.game)
    if game.to_move is None:
        raise Conflict("The game is over.")
    return await services.coaching.advise(visitor, lambda: hint(game.view(game.to_move)))


@router.post("/picture")
async def get_picture(line: Line, services: Running, visitor: Asker) -> Response:
    """The board, as `{name, svg}`: a picture that stands alone."""

    def work() -> object:
        view = line.game().view(None)
        when = f"before turn {view.turn}" if view.turn else "setup"
        if view.outcome is not None:
            when = "final position"
        name = f"spring-kingdom-{when.replace(' ', '-')}.svg"
        return {"name": name, "svg": board_svg(board_of(view), title=f"Spring Kingdom, {when}")}

    return await worked_out(services, visitor, work)


@router.post("/what-if")
async def get_what_if(line: WhatIf, services: Running, visitor: Asker) -> Response:
    """A changed position: how it looks, and its record or why it has none."""
    await services.warmup.games_ready()
    from spring_kingdom._play.coach.what_if import edited, edits_of

    def work() -> object:
        game = line.game()
        edits = line.edits or edits_of(game)
        view, new, problem, cautions = edited(game, edits)
        players = Players.from_tags(new.tags if new else {})
        return {
            "edits": edits,
            "sight": snapshot(view, you=None, playable=False, players=players),
            "record": new and new.to_record(),
            "problem": problem,
            "cautions": cautions,
        }

    return await worked_out(services, visitor, work)


def _event(message: object) -> bytes:
    return b"data: " + to_json(message) + b"\n\n"
