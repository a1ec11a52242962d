"""Routes that make, list and remove tables, take records in and out, and take feedback."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from spring_kingdom._play.refusals import Invalid
from spring_kingdom._play.table import founding, records
from spring_kingdom._play.table.model import Seat
from spring_kingdom._rules import Rules
from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.live.bots import BotPool
from spring_kingdom._server.routes.bodies import Feedback, NewSeat, NewTable
from spring_kingdom._server.routes.context import FILE_BODY, Asker, AtTable, Running
from spring_kingdom._server.storage.listing import Summary, games_of
from spring_kingdom._server.storage.talk import answers_at

router = APIRouter()

_USUAL_LEVEL = "easy"


class Created(BaseModel):
    id: str
    url: str


class Tables(BaseModel):
    tables: list[Summary]


class Answers(BaseModel):
    answers: list[Feedback]


@router.post("/tables", status_code=201)
async def create_table(body: NewTable, services: Running, visitor: Asker) -> Created:
    """Start a game. On a first run this waits until the rules are compiled."""
    options: dict[str, Any] = body.rules
    rules = Rules(**{"players": len(body.seats)} | options if body.seats else options)
    wishes = body.seats or [NewSeat(kind="me"), *[NewSeat(kind="bot")] * (rules.players - 1)]
    if len(wishes) != rules.players:
        raise Invalid(f"The rules are for {rules.players} players, but {len(wishes)} are seated.")
    seats = _seats(wishes, visitor, services.bots)
    make = partial(
        founding.new_table,
        visitor.holder,
        rules,
        seats,
        quick_setup=body.quick_setup,
        turn_seconds=body.turn_seconds,
        help=body.help,
    )
    table = await services.hall.found(visitor, make)
    return Created(id=table.id, url=f"/table/{table.id}")


@router.get("/tables")
async def list_tables(services: Running, visitor: Asker) -> Tables:
    """Your games, latest first."""
    return Tables(tables=await services.database.read(partial(games_of, visitor=visitor)))


@router.delete("/tables/{table_id}", status_code=204)
async def remove_table(table_id: str, services: Running, visitor: Asker) -> None:
    """Take a game off your list."""
    await services.hall.remove(table_id, visitor)


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse)
async def download_record(room: AtTable, visitor: Asker) -> PlainTextResponse:
    """The game's record: for anyone once it is over, and before that for its only person."""
    table = room.table
    name = f"spring-kingdom-{table.game.rules.edition}-{table.id[:6]}.txt"
    return attachment(records.download(table, visitor), name)


@router.put("/tables/{table_id}/feedback", status_code=204)
async def give_feedback(body: Feedback, room: AtTable, visitor: Asker) -> None:
    """Rate a game of yours, finished or not. Each seat has one answer, which this replaces."""
    await room.rate(visitor, body.seat, body.model_dump(exclude={"seat"}))


@router.get("/tables/{table_id}/feedback")
async def get_feedback(room: AtTable, services: Running, visitor: Asker) -> Answers:
    """What your own seats have answered."""
    given = await services.database.read(partial(answers_at, table_id=room.table.id))
    own = {seat.number for seat in room.table.seats_of(visitor)}
    return Answers(answers=[Feedback(**each) for each in given if each["seat"] in own])


@router.post("/records", status_code=201, openapi_extra=FILE_BODY)
async def open_record(
    request: Request,
    services: Running,
    visitor: Asker,
    seats: Annotated[str | None, Query(max_length=100, examples=["me,hard"])] = None,
) -> Created:
    """Open a record as a new table. `seats` says who plays on; without it, you and its bots."""
    chosen = _seats(list(map(_wish, seats.split(","))), visitor, services.bots) if seats else None
    record, levels = await request.body(), services.bots.levels
    table = await services.hall.found(
        visitor, partial(founding.from_record, visitor, record, chosen, levels)
    )
    return Created(id=table.id, url=f"/table/{table.id}")


def attachment(text: str, name: str) -> PlainTextResponse:
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="{name}"'}
    )


def _wish(word: str) -> NewSeat:
    return NewSeat.model_validate(
        {"kind": word} if word in ("me", "open") else {"kind": "bot", "level": word}
    )


def _seats(wishes: Sequence[NewSeat], visitor: Visitor, bots: BotPool) -> list[Seat]:
    for wish in wishes:
        bots.require_level(wish.level)
    return [_seat(number, wish, visitor) for number, wish in enumerate(wishes, start=1)]


def _seat(number: int, wish: NewSeat, visitor: Visitor) -> Seat:
    if wish.kind == "bot":
        return Seat(number, wish.name, level=wish.level or _USUAL_LEVEL)
    if wish.kind == "open":
        return Seat(number)
    return Seat(number, wish.name, holder=visitor.holder)
