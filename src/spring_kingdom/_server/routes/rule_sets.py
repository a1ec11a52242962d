"""Routes that pass a rule set around: as a link, as a TOML file, and as a kit to print."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse, Response

from spring_kingdom._play import RuleSet, TileSet, rule_set, tile_set, typed_rules
from spring_kingdom._rules import Grid, Rules
from spring_kingdom._server.routes.context import (
    FILE_BODY,
    OPTIONS_IN_QUERY,
    Asker,
    RulesInAddress,
    Running,
)
from spring_kingdom._server.routes.tables import attachment
from spring_kingdom._tabletop import Paper, Printing, file_name

router = APIRouter()


@router.get("/rules", openapi_extra=OPTIONS_IN_QUERY)
async def check_rules(rules: RulesInAddress, services: Running) -> RuleSet:
    """Every option of a rule set, and a link to the new-game form with it filled in."""
    return rule_set(rules, services.reach.url)


@router.get("/rules.toml", response_class=PlainTextResponse, openapi_extra=OPTIONS_IN_QUERY)
async def download_rules(rules: RulesInAddress) -> PlainTextResponse:
    """A rule set as a file."""
    return attachment(rules.to_toml(), f"spring-kingdom-{rules.edition}.toml")


@router.get("/tiles")
async def get_tiles(tiles: str, grid: Grid | None = None) -> TileSet:
    """The shapes in a text of the option `tiles`."""
    return tile_set(tiles, grid)


class PdfResponse(Response):
    media_type = "application/pdf"


@router.get("/kit.pdf", response_class=PdfResponse, openapi_extra=OPTIONS_IN_QUERY)
async def download_kit(
    request: Request,
    services: Running,
    visitor: Asker,
    paper: Paper = Paper.A4,
    low_ink: bool = False,
) -> PdfResponse:
    """A rule set as a print-and-play kit."""
    query = request.query_params.items()
    rules = typed_rules({name: text for name, text in query if name not in ("paper", "low_ink")})
    printing = Printing(paper, low_ink)
    kit = await services.kits.kit(rules, printing, visitor)
    saving = f'attachment; filename="{file_name(rules, printing)}"'
    return PdfResponse(kit, headers={"content-disposition": saving})


@router.post("/rules", openapi_extra=FILE_BODY)
async def open_rules(request: Request, services: Running, visitor: Asker) -> RuleSet:
    """The rule set in a TOML file."""
    rules = await services.jobs.run(visitor, partial(Rules.from_toml, await request.body()))
    return rule_set(rules, services.reach.url)
