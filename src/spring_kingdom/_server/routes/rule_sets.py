"""Routes that pass a rule set around: as a link, as a TOML file, and as a kit to print."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import Response

from spring_kingdom._play import (
    Options,
    RuleSet,
    TileSet,
    form_options,
    rule_set,
    tile_set,
    typed_rules,
)
from spring_kingdom._rules import ALL_OPTIONS, Grid, Rules
from spring_kingdom._server.routes.context import (
    FILE_BODY,
    Asker,
    RulesInAddress,
    Running,
    attachment,
    file_of,
)
from spring_kingdom._tabletop import Paper, Printing, file_name

router = APIRouter()

OPTIONS_IN_QUERY = {
    "parameters": [
        {
            "name": o.name,
            "in": "query",
            "description": o.help,
            "schema": {"enum": [*o.allowed]} if o.allowed else {"type": "string"},
        }
        for o in ALL_OPTIONS
    ]
}


@router.get("/options")
async def get_options(services: Running) -> Options:
    """All that a new game can be made of."""
    return form_options(services.bots.levels)


@router.get("/rules", openapi_extra=OPTIONS_IN_QUERY)
async def check_rules(rules: RulesInAddress, services: Running) -> RuleSet:
    """Every option of a rule set, and a link to the new-game form with it filled in."""
    return rule_set(rules, services.reach.url)


@router.get("/rules.toml", **file_of("text/plain"), openapi_extra=OPTIONS_IN_QUERY)
async def download_rules(rules: RulesInAddress) -> Response:
    """A rule set as a file."""
    return attachment(rules.to_toml(), f"spring-kingdom-{rules.edition}.toml")


@router.get("/tiles")
async def get_tiles(tiles: str, grid: Grid | None = None) -> TileSet:
    """The shapes in a text of the option `tiles`."""
    return tile_set(tiles, grid)


@router.get("/kit.pdf", **file_of("application/pdf"), openapi_extra=OPTIONS_IN_QUERY)
async def download_kit(
    request: Request,
    services: Running,
    visitor: Asker,
    paper: Paper = Paper.A4,
    low_ink: bool = False,
) -> Response:
    """A rule set as a print-and-play kit."""
    query = request.query_params.items()
    rules = typed_rules({name: text for name, text in query if name not in ("paper", "low_ink")})
    printing = Printing(paper, low_ink)
    kit = await services.kits.kit(rules, printing, visitor)
    return attachment(kit, file_name(rules, printing), "application/pdf")


@router.post("/rules", openapi_extra=FILE_BODY)
async def open_rules(request: Request, services: Running, visitor: Asker) -> RuleSet:
    """The rule set in a TOML file."""
    rules = await services.jobs.run(visitor, partial(Rules.from_toml, await request.body()))
    return rule_set(rules, services.reach.url)
