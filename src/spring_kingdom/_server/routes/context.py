"""What a route may ask for."""

from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from spring_kingdom._play import Forbidden, Visitor, typed_rules
from spring_kingdom._play.room import Room
from spring_kingdom._rules import ALL_OPTIONS, Rules
from spring_kingdom._server.services import Services


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _visitor(connection: HTTPConnection) -> Visitor:
    visitor: Visitor = connection.state.visitor
    return visitor


async def _rules_in_address(request: Request) -> Rules:
    return typed_rules({**request.query_params, **request.path_params})


Running = Annotated[Services, Depends(_services)]
Asker = Annotated[Visitor, Depends(_visitor)]
RulesInAddress = Annotated[Rules, Depends(_rules_in_address)]


async def host_only(visitor: Asker) -> None:
    if not visitor.is_host:
        raise Forbidden(
            "This is for the host. If that is you, the command host-link gives you a link that "
            "signs this browser in."
        )


async def _room(table_id: str, services: Running, visitor: Asker) -> Room:
    return await services.rooms.room(table_id, visitor)


AtTable = Annotated[Room, Depends(_room)]

# For routes whose body is a file, exactly as it was saved.
FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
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


def attachment(content: str | bytes, name: str, media_type: str = "text/plain") -> Response:
    saving = {"content-disposition": f'attachment; filename="{quote(name)}"'}
    return Response(content, headers=saving, media_type=media_type)


def file_of(media_type: str) -> dict[str, Any]:
    """How a route that answers with a file is described."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}
