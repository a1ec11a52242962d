"""Routes that make and remove tables, and their records and feedback."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from spring_kingdom._play.api.routes import Context, Download, Routes
from spring_kingdom._play.bodies import read
from spring_kingdom._play.room import Created, Feedback
from spring_kingdom._play.table import NewTable

routes = Routes()


@routes.add("POST tables", creates=True, is_stable=True)
async def create_table(context: Context, body: NewTable) -> Created:
    """Start a game. On a first run this waits until the rules are compiled."""
    return await context.rooms.create(context.visitor, body)


@routes.add("DELETE tables/{table_id}")
async def remove_table(context: Context, table_id: str) -> None:
    """Take a game off your list."""
    await context.rooms.remove(table_id, context.visitor)


@routes.add("GET tables/{table_id}/record")
async def download_record(context: Context, table_id: str) -> Download:
    """The game's record: for anyone once it is over, and before that for its only person."""
    room = await context.rooms.room(table_id, context.visitor)
    return Download(*room.record_for(context.visitor))


@routes.add("PUT tables/{table_id}/feedback")
async def give_feedback(context: Context, table_id: str, body: Feedback) -> None:
    """Rate a game of yours, finished or not. Each seat has one answer, which this replaces."""
    room = await context.rooms.room(table_id, context.visitor)
    await room.rate(context.visitor, body)


@routes.add("GET tables/{table_id}/feedback", is_stable=True)
async def get_feedback(context: Context, table_id: str) -> dict[Literal["answers"], list[Feedback]]:
    """What your own seats have answered."""
    room = await context.rooms.room(table_id, context.visitor)
    return {"answers": await room.feedback_of(context.visitor)}


@routes.add("POST records", creates=True, is_stable=True)
async def open_record(context: Context, file: bytes, seats: str | None = None) -> Created:
    """Open a record as a new table. `seats`, such as `me,hard`, says who plays on."""
    seats = read(Annotated[str, MaxLen(100)] | None, seats, ("seats",))
    return await context.rooms.open_record(context.visitor, file, seats)
