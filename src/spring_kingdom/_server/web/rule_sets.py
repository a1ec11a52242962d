"""Routes that pass a rule set around: as a link, and as a TOML file."""

import asyncio
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from spring_kingdom import Rules
from spring_kingdom._options import Value
from spring_kingdom._rules import changes_of
from spring_kingdom._server.web.context import FILE_BODY, OPTIONS_IN_QUERY, RulesInAddress, Running
from spring_kingdom._server.web.tables import attachment

router = APIRouter()


class RuleSet(BaseModel):
    rules: dict[str, Value]
    link: str


@router.get("/rules", openapi_extra=OPTIONS_IN_QUERY)
async def check_rules(rules: RulesInAddress, services: Running) -> RuleSet:
    """Every option of a rule set, and a link to the new-game form with it filled in."""
    changed = {name: str(value).lower() for name, value in changes_of(rules).items()}
    return RuleSet(rules=rules.options(), link=f"{services.reach.url}/?{urlencode(changed)}")


@router.get("/rules.toml", response_class=PlainTextResponse, openapi_extra=OPTIONS_IN_QUERY)
async def download_rules(rules: RulesInAddress) -> PlainTextResponse:
    """A rule set as a file."""
    return attachment(rules.to_toml(), f"spring-kingdom-{rules.edition}.toml")


@router.post("/rules", openapi_extra=FILE_BODY)
async def open_rules(request: Request, services: Running) -> RuleSet:
    """The rule set in a TOML file."""
    rules = await asyncio.to_thread(Rules.from_toml, await request.body())
    return await check_rules(rules, services)
