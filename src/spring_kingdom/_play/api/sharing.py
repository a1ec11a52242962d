"""Routes that pack a game into a link, and unpack one. They store nothing."""

from collections.abc import Sequence
from dataclasses import field
from statistics import median_low
from typing import Annotated

from annotated_types import MaxLen
from typing_extensions import TypedDict

from spring_kingdom._game import (
    PACE,
    RATINGS,
    Answer,
    Game,
    answers_in,
    has_made_up_cards,
    link_to,
    with_made_up_cards,
)
from spring_kingdom._play import coach
from spring_kingdom._play.api.routes import Context, Routes
from spring_kingdom._play.bodies import Body
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Invalid, TooLarge
from spring_kingdom._play.room import Feedback
from spring_kingdom._play.scene import Line
from spring_kingdom._play.table import Table
from spring_kingdom._play.table.play import own_seat
from spring_kingdom._util import RecordError

routes = Routes()


class Answers(Body):
    answers: Annotated[list[Feedback], MaxLen(4)] = field(default_factory=list)


class GameLink(TypedDict):
    path: str  # below the site's root
    made_up_cards: bool
    has_answers: bool


@routes.add("POST tables/{table_id}/link", is_stable=True)
async def share_table(context: Context, table_id: str, body: Answers) -> GameLink:
    """A link that holds the game so far, and these answers of your own seats."""
    table = (await context.rooms.room(table_id, context.visitor)).table
    answers = [_answer(table, context.visitor, each) for each in body.answers]
    return await context.work(lambda: _link(_to_show(table, context.visitor), answers, table.paces))


@routes.add("POST links")
async def share_record(context: Context, line: Line) -> GameLink:
    """A link that holds a record's game, and the answers that it has."""

    def link() -> GameLink:
        game = line.game()
        return _link(game, answers_in(game.tags, game.rules.players))

    await context.ready()
    return await context.work(link)


@routes.add("POST links/record")
async def open_link(context: Context, file: bytes) -> coach.RecordText:
    """The `{record}` in a link, however it was pasted."""
    await context.ready()
    try:
        return {"record": await context.work(lambda: Game.from_record(file, seed=0).to_record())}
    except RecordError as error:
        raise Invalid(f"This game cannot be opened: {error}.") from None


def _to_show(table: Table, visitor: Visitor) -> Game:
    """Anyone may read a link, so while people play each other it has no hand, not even your own."""
    is_alone = table.is_private_to(visitor) and len(table.seats_of(visitor)) <= 1
    return table.game if table.status == "over" or is_alone else with_made_up_cards(table.game)


def _answer(table: Table, visitor: Visitor, feedback: Feedback) -> Answer:
    first = next((seat.number for seat in table.seats_of(visitor)), None)
    seat = own_seat(table, visitor, first if feedback.seat is None else feedback.seat)
    ratings = {name: rating for name in RATINGS if (rating := getattr(feedback, name))}
    return Answer(seat.number, ratings, feedback.comment)


def _link(game: Game, answers: Sequence[Answer], paces: Sequence[int] = ()) -> GameLink:
    nameless = game.copy()
    nameless.names = {}  # links are posted in public
    if paces and (pace := median_low(paces)):
        nameless.tags[PACE] = str(pace)
    try:
        path = link_to(nameless, answers)
    except RecordError as error:
        raise TooLarge(f"This game cannot be shared: {error}. Save its record instead.") from None
    has_answers = any(answer.ratings or answer.comment for answer in answers)
    return {"path": path, "made_up_cards": has_made_up_cards(game), "has_answers": has_answers}
