"""Routes about the server and the visitor."""

from fastapi import APIRouter
from pydantic import BaseModel

from spring_kingdom._rules import COMPONENTS, OPTIONS, TILES, Cell, Rules, Value, all_presets
from spring_kingdom._server.routes.bodies import Key
from spring_kingdom._server.routes.context import Asker, Running
from spring_kingdom._server.warmup import Status

router = APIRouter()


class Me(BaseModel):
    host: bool


class Next(BaseModel):
    next: str


class OptionInfo(BaseModel, from_attributes=True):
    name: str
    label: str
    help: str
    defaults: dict[str, Value]
    allowed: list[Value]


class LevelInfo(BaseModel):
    name: str
    description: str


class ShapeInfo(BaseModel, from_attributes=True):
    grid: str
    cells: list[Cell]


class PresetInfo(BaseModel, from_attributes=True):
    name: str
    edition: str
    players: int
    options: dict[str, Value]
    median_turns: float | None
    minutes: int | None


class Options(BaseModel):
    editions: list[str]
    options: list[OptionInfo]
    components: list[OptionInfo]
    shapes: dict[str, ShapeInfo]
    presets: list[PresetInfo]
    levels: list[LevelInfo]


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
    return Next(next=await services.door.enter(visitor, body.key))


@router.get("/options")
async def get_options(services: Running) -> Options:
    """All that a new game can be made of."""
    return Options(
        editions=list(Rules.edition.allowed),
        options=[OptionInfo.model_validate(option) for option in OPTIONS],
        components=[OptionInfo.model_validate(option) for option in COMPONENTS],
        shapes={name: ShapeInfo.model_validate(tile) for name, tile in TILES.items()},
        presets=[PresetInfo.model_validate(preset) for preset in all_presets()],
        levels=[
            LevelInfo(name=name, description=line) for name, line in services.bots.levels.items()
        ],
    )
