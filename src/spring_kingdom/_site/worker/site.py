"""Answering the page as a server would: the play layer's routes, and one table's socket."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from inspect import signature
from random import Random, SystemRandom
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote

from spring_kingdom._play import (
    Body,
    InvalidRules,
    NotFound,
    Refusal,
    Unavailable,
    as_json,
    fault,
    form_options,
    learning,
    parsed,
    read,
    typed_rules,
)
from spring_kingdom._play.api import ROUTES, Context, Download, Route, Routes
from spring_kingdom._play.room import PACE, Backend, Room, Rooms, Watcher, reply_to
from spring_kingdom._rules import Rules
from spring_kingdom._site.worker.storage import VISITOR, BrowserStorage, Page, checked, read_backup
from spring_kingdom._site.worker.thinking import SlicedBots, giving_way
from spring_kingdom._util import RulesError

T = TypeVar("T")

log = logging.getLogger(__name__)
routes = Routes()


@routes.add("GET rules.html")
async def write_rules(context: Context, rules: Rules) -> dict[str, str]:
    from spring_kingdom._pages import rules_page  # late, since a game has no need of Jinja

    return {"html": rules_page(rules)}


@routes.add("POST backup")
async def check_backup(context: Context, file: bytes) -> dict[str, object]:
    """A saved file's progress, its sound games, and how many others it has."""
    backup, games = read_backup(file), []
    for game in backup.games:
        games.append(checked(game))
        await asyncio.sleep(0)
    sound = [{"id": g.id, "updated": g.updated, "text": as_json(g)} for g in games if g]
    return vars(backup) | {"games": sound, "damaged": games.count(None)}


def prepared_answers() -> dict[str, str]:
    """By route, those that never change, so that the home page need not wait for Python."""
    answers = {"options": form_options(SlicedBots.levels), "exercises": learning.catalogue()}
    return {route: as_json(answer) for route, answer in answers.items()}


class PageWatcher(Watcher):
    """Nothing lies between it and the page that could fall behind, or be cut."""

    def __init__(self, page: Page) -> None:
        super().__init__(VISITOR)
        self._page = page

    def send(self, message: Mapping[str, object]) -> None:
        self._page.tell(as_json(message))

    def dismiss(self) -> None:
        pass


class Site:
    """The `Context` of routes. `pause` lets other tasks run in the middle of a function."""

    visitor = VISITOR

    def __init__(
        self,
        page: Page,
        address: str,
        pause: Callable[[], None],
        pace: float = PACE,
        chance: Callable[[], Random] = SystemRandom,
    ) -> None:
        storage, bots = BrowserStorage(page, self.reopen), SlicedBots(chance)
        self.rooms = Rooms(Backend(storage, bots, lambda: address, pace, chance=chance))
        self._page, self._pause = page, pause
        self._watched: str | None = None
        self._in_order = asyncio.Lock()
        self._reopening: set[asyncio.Task[None]] = set()

    async def answer(self, method: str, address: str, body: bytes) -> AsyncGenerator[str, None]:
        """First `{status, name}`, and then the parts of what HTTP would have as the body."""
        try:
            route, arguments = _route_for(method, address, bytes(body))
            answer = await route.handler(self, **arguments)
        except RulesError as error:
            answer = InvalidRules(error)
        except Refusal as refusal:
            answer = refusal
        except Exception:
            log.exception("A request failed")
            answer = Unavailable("The game has failed at this. The browser's console says more.")
        status = answer.status if isinstance(answer, Refusal) else 204 if answer is None else 200
        yield as_json({"status": status, "name": isinstance(answer, Download) and answer.name})
        if isinstance(answer, AsyncGenerator):
            async for event in answer:
                yield f"data: {as_json(event)}\n\n"
        elif isinstance(answer, Download):
            yield answer.text
        elif answer is not None:
            yield as_json(answer.to_json() if isinstance(answer, Refusal) else answer)

    async def watch(self, table_id: str) -> None:
        """Show the page this table from now on."""
        self._watched = table_id
        async with self._in_order:
            await self._enter()

    async def request(self, data: str) -> None:
        """Do what the page asks at its table."""
        async with self._in_order:
            if room := await self._enter():
                self._page.tell(as_json(await reply_to(data, self.rooms, room, VISITOR)))

    def reopen(self, table_id: str) -> None:
        """Another tab has changed a table, so what is known of it here is out of date."""

        async def catch_up() -> None:
            async with self._in_order:
                if room := self.rooms.open.pop(table_id, None):
                    room.close()
                    room.watchers.clear()
                if table_id == self._watched:
                    await self._enter()

        task = asyncio.ensure_future(catch_up())
        self._reopening.add(task)
        task.add_done_callback(self._reopening.discard)

    async def _enter(self) -> Room | None:
        try:
            room = await self.rooms.room(self._watched or "", VISITOR)
        except Refusal as refusal:
            self._page.tell(as_json(refusal.message()))
            self._page.tell(as_json({"type": "gone"}))
            return None
        if not room.watchers:
            await room.enter(PageWatcher(self._page))
        return room

    async def ready(self, *, bots: bool = False) -> None:
        """All was compiled when the site was built."""

    async def work(self, job: Callable[[], T]) -> T:
        return giving_way(job, self._pause)

    advise = work

    async def review(self, events: Iterator[T]) -> AsyncGenerator[T, None]:
        while (event := await self.work(lambda: next(events, None))) is not None:
            yield event
            await asyncio.sleep(0)


def _route_for(method: str, address: str, body: bytes) -> tuple[Route, dict[str, Any]]:
    path, _, query = address.partition("?")
    for route in (*ROUTES, *routes):
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", route.path)
        if route.method == method and (found := re.fullmatch(pattern, path)):
            named = {name: unquote(part) for name, part in found.groupdict().items()}
            return route, _arguments(route, dict(parse_qsl(query, True)) | named, body)
    raise NotFound("That needs the game on your own computer: this site has no server.")


def _arguments(route: Route, typed: dict[str, str], body: bytes) -> dict[str, Any]:
    """What a route's annotations ask for, after its context."""
    arguments: dict[str, Any] = {}
    for name, parameter in list(signature(route.handler).parameters.items())[1:]:
        hint = parameter.annotation
        if hint is bytes:
            arguments[name] = body
        elif hint is Rules:
            arguments[name] = typed_rules(typed)
        elif isinstance(hint, type) and issubclass(hint, Body):
            arguments[name] = read(hint, parsed(body))
        elif name not in typed and parameter.default is parameter.empty:
            raise fault((), f"lacks {name}")
        elif name in typed:
            arguments[name] = read(
                hint, parsed(typed[name]) if hint is int else typed[name], (name,)
            )
    return arguments
