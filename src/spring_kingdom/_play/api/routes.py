"""What a route is, and what it is given.

A route's function takes a `Context`, and then what its annotations ask for: a `Body`; `bytes`, for
a file as it was saved; `Rules`, from the query; or a part of the path or query, by its name. It
answers with JSON, a `Download`, a stream of events, or nothing.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from typing import Any, NamedTuple, Protocol, TypeVar

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.room import Rooms

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])


class Context(Protocol):
    """Who asks, and where their work is done so that it holds up no table."""

    @property
    def visitor(self) -> Visitor: ...

    @property
    def rooms(self) -> Rooms: ...

    async def ready(self, *, bots: bool = False) -> None:
        """Wait until the engine can be called; with `bots`, the search too."""

    async def work(self, job: Callable[[], T]) -> T:
        """A short job, such as a replay."""

    async def advise(self, job: Callable[[], T]) -> T:
        """One that searches."""

    def review(self, events: Iterator[T]) -> AsyncGenerator[T, None]:
        """Make each event as such a job, and only while somebody reads them."""


class Download(NamedTuple):
    text: str
    name: str


class Route(NamedTuple):
    method: str
    path: str  # below `api/`
    handler: Callable[..., Awaitable[Any]]
    creates: bool
    is_stable: bool  # whether its answer is described to the authors of other clients


class Routes(list[Route]):
    def add(
        self, request: str, *, creates: bool = False, is_stable: bool = False
    ) -> Callable[[Handler], Handler]:
        """Decorates the function that answers a request such as `GET tables/{table_id}/hint`."""

        def added(handler: Handler) -> Handler:
            method, path = request.split()
            self.append(Route(method, path, handler, creates, is_stable))
            return handler

        return added
