"""Routes about the server and the visitor."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from spring_kingdom._play import Body, Options, form_options
from spring_kingdom._server.routes.context import Asker, Running
from spring_kingdom._server.warmup import Status

router = APIRouter()


class Me(BaseModel):
    host: bool


class Key(Body):
    key: Annotated[str, Field(max_length=200)]


class Next(BaseModel):
    next: str


@router.get("/status")
async def get_status(services: Running) -> Status:
    """How far the one-time compiling has come."""
    return services.warmup.status()


@router.get("/me")
async def get_me(visitor: Asker) -> Me:
    """Whether you are the host."""
    return Me(host=visitor.is_host)


@router.post("/enter")
async def enter(body: Key, services: Running, visitor: Asker) -> Next:
    """Use the key of a private link."""
    return Next(next=await services.sign_in.enter(visitor, body.key))


@router.get("/options")
async def get_options(services: Running) -> Options:
    """All that a new game can be made of."""
    return form_options(services.bots.levels)
