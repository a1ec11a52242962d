"""The route that gives a rule set as a kit to print."""

from fastapi import APIRouter, Request, Response

from spring_kingdom._play import typed_rules
from spring_kingdom._server.routes.context import (
    OPTIONS_IN_QUERY,
    Asker,
    Running,
    attachment,
    file_of,
)
from spring_kingdom._tabletop import Paper, Printing, file_name

router = APIRouter()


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
