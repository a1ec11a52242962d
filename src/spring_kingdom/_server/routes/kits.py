"""The route that gives a rule set as a kit to print."""

from fastapi import APIRouter, Request, Response

from spring_kingdom._play import Invalid, typed_rules
from spring_kingdom._server.routes.context import (
    OPTIONS_IN_QUERY,
    Asker,
    Running,
    attachment,
    file_of,
)
from spring_kingdom._tabletop import Cover, Paper, Printing, file_name

router = APIRouter()


@router.get("/kit.pdf", **file_of("application/pdf"), openapi_extra=OPTIONS_IN_QUERY)
async def download_kit(
    request: Request,
    services: Running,
    visitor: Asker,
    paper: Paper = Paper.A4,
    low_ink: bool = False,
    rulings: bool = True,
    name: str = "",
    title: str = "",
    designer: str = "",
    notes: str = "",
) -> Response:
    """A rule set as a print-and-play kit."""
    own = {"paper", "low_ink", "rulings", *Cover._fields}
    rules = typed_rules({key: text for key, text in request.query_params.items() if key not in own})
    try:
        cover = Cover(name, title, designer, notes).checked()
    except ValueError as error:
        raise Invalid(f"That is too long: {error}.") from None
    printing = Printing(paper, low_ink, rulings=rulings, cover=cover)
    kit = await services.kits.kit(rules, printing, visitor)
    return attachment(kit, file_name(rules, printing), "application/pdf")
