"""Routes that make, list and remove tables, take records in and out, and take feedback."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from spring_kingdom._play.room import Created, Feedback, Summary
from spring_kingdom._play.table import NewTable
from spring_kingdom._server.routes.context import FILE_BODY, Asker, AtTable, Running

router = APIRouter()


class Tables(BaseModel):
    tables: list[Summary]


class Answers(BaseModel):
    answers: list[Feedback]


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, services: Running, visitor: Asker) -> Created:
    """Start a game. On a first run this waits until the rules are compiled."""
    return await services.rooms.create(visitor, body)


@router.get("/tables")
async def list_tables(services: Running, visitor: Asker) -> Tables:
    """Your games, latest first."""
    return Tables(tables=await services.rooms.games_of(visitor))


@router.delete("/tables/{table_id}", status_code=204)
async def remove_table(table_id: str, services: Running, visitor: Asker) -> None:
    """Take a game off your list."""
    await services.rooms.remove(table_id, visitor)


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse)
async def download_record(room: AtTable, visitor: Asker) -> PlainTextResponse:
    """The game's record: for anyone once it is over, and before that for its only person."""
    return attachment(*room.record_for(visitor))


@router.put("/tables/{table_id}/feedback", status_code=204)
async def give_feedback(body: Feedback, room: AtTable, visitor: Asker) -> None:
    """Rate a game of yours, finished or not. Each seat has one answer, which this replaces."""
    await room.rate(visitor, body)


@router.get("/tables/{table_id}/feedback")
async def get_feedback(room: AtTable, visitor: Asker) -> Answers:
    """What your own seats have answered."""
    return Answers(answers=await room.feedback_of(visitor))


@router.post("/records", status_code=201, openapi_extra=FILE_BODY)
async def open_record(
    request: Request,
    services: Running,
    visitor: Asker,
    seats: Annotated[str | None, Query(max_length=100, examples=["me,hard"])] = None,
) -> Created:
    """Open a record as a new table. `seats` says who plays on; without it, you and its bots."""
    return await services.rooms.open_record(visitor, await request.body(), seats)


def attachment(text: str, name: str) -> PlainTextResponse:
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="{name}"'}
    )
