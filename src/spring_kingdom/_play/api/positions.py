"""Routes that show a position or advise on it. They store nothing.

All but a table's hints are sent the whole position, so they cannot reach a table's secrets.
"""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import TypeVar

from spring_kingdom._game import Game, View
from spring_kingdom._play import coach, learning
from spring_kingdom._play.api.routes import Context, Routes
from spring_kingdom._play.learning import ExerciseLine, ExerciseLineAndMove
from spring_kingdom._play.options import RuleSet, rule_set
from spring_kingdom._play.refusals import Refusal
from spring_kingdom._play.scene import Line, LineAndMove, preview_of, scene_of
from spring_kingdom._play.scene.shapes import LineSnapshot, Preview
from spring_kingdom._play.table import helped_view

T = TypeVar("T")

routes = Routes()


async def _worked_out(context: Context, job: Callable[[], T], *, bots: bool = False) -> T:
    await context.ready(bots=bots)
    return await context.work(job)


async def _to_help(context: Context, table_id: str, position: int) -> View:
    room = await context.rooms.room(table_id, context.visitor)
    view = helped_view(room.table, context.visitor, position)
    await context.ready(bots=True)
    return view


async def _to_search(context: Context, line: Line) -> Game:
    return await _worked_out(context, line.game, bots=True)


async def _of_exercise(context: Context, line: ExerciseLine, job: Callable[[], T]) -> T:
    """A puzzle is judged by the bots' proofs."""
    return await _worked_out(context, job, bots=learning.is_puzzle(line))


@routes.add("GET tables/{table_id}/hint")
async def get_hint(context: Context, table_id: str, position: int) -> coach.Advice:
    """A good way to go on with your turn, and why, from your own view."""
    # Not on the socket, where a move would queue behind it.
    view = await _to_help(context, table_id, position)
    return await context.advise(lambda: coach.hint(view))


@routes.add("GET tables/{table_id}/warnings")
async def get_warnings(context: Context, table_id: str, position: int) -> coach.Warnings:
    """The opponents who can win next turn, with any hand that they may hold."""
    view = await _to_help(context, table_id, position)
    return await context.work(lambda: coach.warnings(view))


@routes.add("POST scene")
async def get_scene(context: Context, line: Line) -> LineSnapshot:
    """What the bundled page draws for a position. It is not part of the stable protocol."""
    return await _worked_out(context, lambda: scene_of(line))


@routes.add("POST scene/preview")
async def get_preview(context: Context, line: LineAndMove) -> Preview:
    """What a move would do there, or why it is illegal. Not stable either."""
    return await _worked_out(context, lambda: preview_of(line))


@routes.add("GET exercises")
async def list_exercises(context: Context) -> learning.Catalogue:
    """The lessons by chapter, and the puzzles by grade."""
    return learning.catalogue()


@routes.add("POST exercises/try")
async def try_exercise(context: Context, line: ExerciseLine) -> learning.ExerciseStatus:
    """How a lesson or puzzle stands after your moves."""
    return await _of_exercise(context, line, lambda: learning.status(line))


@routes.add("POST exercises/preview")
async def preview_move(context: Context, line: ExerciseLineAndMove) -> Preview:
    """What a move would do there, or why it is illegal."""
    return await _of_exercise(context, line, lambda: learning.move_preview(line))


@routes.add("POST exercises/hint")
async def hint_in_exercise(context: Context, line: ExerciseLine) -> learning.ExerciseHint:
    """A right move from there, if there is one."""
    return await _of_exercise(context, line, lambda: learning.hint(line))


@routes.add("POST review/record")
async def read_record(context: Context, file: bytes) -> coach.RecordText:
    """A file as it was saved, checked and written as a plain `{record}`."""
    return await _worked_out(context, lambda: coach.plain_record(file))


@routes.add("POST review/outline")
async def get_outline(context: Context, line: Line) -> coach.Outline:
    """A game's players and steps."""
    return await _worked_out(context, lambda: coach.outline(line.game()))


@routes.add("POST review/analysis")
async def get_analysis(context: Context, line: Line) -> AsyncGenerator[object, None]:
    """A stream of events: the chances after each turn, then a verdict on each, then `done`."""
    game = await _to_search(context, line)

    async def events() -> AsyncGenerator[object, None]:
        try:
            async with aclosing(context.review(coach.review_events(game))) as messages:
                async for message in messages:
                    yield message
            yield {"type": "done"}
        except Refusal as refusal:
            yield refusal.message()

    return events()


@routes.add("POST review/chances")
async def get_chances(context: Context, line: Line) -> coach.Chances:
    """Each seat's chance of winning, or null in setup."""
    game = await _to_search(context, line)
    return await context.advise(lambda: coach.present_chances(game))


@routes.add("POST review/hint")
async def get_best_move(context: Context, line: Line) -> coach.Advice:
    """The hint that the mover would be given at a table."""
    game = await _to_search(context, line)
    return await context.advise(lambda: coach.movers_hint(game))


@routes.add("POST review/picture")
async def get_picture(context: Context, line: Line) -> coach.Picture:
    """The board, as `{name, svg}`: a picture that stands alone."""
    return await _worked_out(context, lambda: coach.picture(line.game()))


@routes.add("POST review/island")
async def take_island(context: Context, line: Line) -> RuleSet:
    """The game's rules, with the board of its first turn as their fixed island."""
    rules = await _worked_out(context, lambda: coach.with_its_island(line.game()))
    return rule_set(rules, context.rooms.backend.address())


@routes.add("POST review/what-if")
async def get_what_if(context: Context, line: coach.EditedLine) -> coach.WhatIf:
    """A changed position: how it looks, and its record or why it has none."""
    return await _worked_out(context, lambda: coach.what_if(line))
