"""The play layer's routes, over HTTP and within the server's limits."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing
from functools import wraps
from inspect import signature
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import to_json
from starlette.responses import StreamingResponse

from spring_kingdom._play.api import ROUTES, Context, Download, Route
from spring_kingdom._rules import Rules
from spring_kingdom._server.routes.context import (
    FILE_BODY,
    OPTIONS_IN_QUERY,
    Asker,
    RulesInAddress,
    Running,
    attachment,
    file_of,
)

T = TypeVar("T")

router = APIRouter()


class ServerContext:
    def __init__(self, services: Running, visitor: Asker) -> None:
        self.visitor = visitor
        self.rooms = services.rooms
        self._services = services

    async def ready(self, *, bots: bool = False) -> None:
        warmup = self._services.warmup
        await (warmup.bots_ready() if bots else warmup.games_ready())

    async def work(self, job: Callable[[], T]) -> T:
        return await self._services.jobs.run(self.visitor, job)

    async def advise(self, job: Callable[[], T]) -> T:
        return await self._services.coaching.advise(self.visitor, job)

    def review(self, events: Iterator[T]) -> AsyncGenerator[T, None]:
        return self._services.coaching.review(self.visitor, events)


async def _context(services: Running, visitor: Asker) -> Context:
    return ServerContext(services, visitor)


async def _file(request: Request) -> bytes:
    return await request.body()


_SUPPLIED: dict[object, object] = {
    Context: Annotated[Context, Depends(_context)],
    Rules: RulesInAddress,
    bytes: Annotated[bytes, Depends(_file)],
}


def _offer(route: Route) -> None:
    """FastAPI learns from the function's signature what to give it, and how to describe it."""
    declared = signature(route.handler)
    takes = [parameter.annotation for parameter in declared.parameters.values()]
    status = 201 if route.creates else 204 if declared.return_annotation is None else 200

    @wraps(route.handler)
    async def endpoint(**arguments: object) -> Response:
        return _response(await route.handler(**arguments), status)

    parameters = [
        parameter.replace(annotation=_SUPPLIED.get(parameter.annotation, parameter.annotation))
        for parameter in declared.parameters.values()
    ]
    vars(endpoint)["__signature__"] = declared.replace(
        parameters=parameters, return_annotation=Response
    )
    described: dict[str, Any] = {
        "response_model": declared.return_annotation if route.is_stable else None,
        "openapi_extra": OPTIONS_IN_QUERY
        if Rules in takes
        else FILE_BODY
        if bytes in takes
        else {},
    }
    if declared.return_annotation is Download:
        described |= file_of("text/plain")
    router.add_api_route(
        f"/{route.path}", endpoint, methods=[route.method], status_code=status, **described
    )


def _response(answer: object, status: int) -> Response:
    match answer:
        case None:
            return Response(status_code=status)
        case Download():
            return attachment(*answer)
        case AsyncGenerator():
            # Compression and proxies hold back any other type of content until it is whole.
            return StreamingResponse(_events(answer), media_type="text/event-stream")
    return Response(to_json(answer), status, media_type="application/json")


async def _events(messages: AsyncGenerator[object, None]) -> AsyncIterator[bytes]:
    async with aclosing(messages):
        async for message in messages:
            yield b"data: " + to_json(message) + b"\n\n"


for _route in ROUTES:
    _offer(_route)
