"""A real server on loopback, in a thread of the test, and clients that talk to it as pages do."""

import asyncio
import itertools
import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import httpx
import pytest
from websockets.sync.client import connect

from spring_kingdom._server.limits import Limits, Rate
from spring_kingdom._server.server import Server, open_server
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.storage.database import FILE_NAME
from spring_kingdom._server.storage.host import new_links
from spring_kingdom._server.warmup import Warmup

Json = dict[str, Any]

PATIENCE = 60  # seconds; only a broken test waits this long

# Tests play far faster than people do.
_FAST = Rate(10**6, 10**6)
ROOMY = Limits(requests=_FAST, messages=_FAST, new_tables=_FAST, new_tables_in_all=_FAST)

ME = {"kind": "me"}
OPEN = {"kind": "open"}
BOT = {"kind": "bot", "level": "random"}


class Refused(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(f"{error['code']}: {error['message']}")


def refused(code: str, words: str = ""):
    return pytest.raises(Refused, match=f"^{code}: .*{words}")


def eventually(holds: Callable[[], object]) -> bool:
    """For what no message announces."""
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


class Site:
    """A server that can be stopped and started again on the same folder and port."""

    def __init__(self, folder: Path, warmup: Callable[[], Warmup] = Warmup, **settings) -> None:
        self.folder = folder
        self.database = folder / FILE_NAME
        self.chance = random.Random(1)
        self.settings = {
            "port": 0,
            "pace": 0,
            "chance": lambda: self.chance,
            "limits": ROOMY,
            **settings,
        }
        self.clients = ExitStack()
        self._warmup = warmup
        self.start()

    def start(self) -> None:
        started: Future[Server] = Future()
        self._thread = threading.Thread(target=self._run, args=[started], daemon=True)
        self._thread.start()
        self.server = started.result(PATIENCE)
        self.url = self.server.url
        self.settings["port"] = httpx.URL(self.url).port

    def stop(self) -> None:
        self.server.stop()
        self._thread.join(PATIENCE)

    def restart(self) -> None:
        self.stop()
        self.start()

    def close(self) -> None:
        self.clients.close()
        self.stop()

    def visitor(self, url: str | None = None) -> "Browser":
        return self.clients.enter_context(closing(Browser(url or self.url)))

    def party(self, people: int, *bots: Json, **fields) -> list["Tab"]:
        """So many people, each in a browser of their own, seated at a table that the first made."""
        tabs = [self.visitor().start(ME, *[OPEN] * (people - 1), *bots, **fields)]
        for seat in range(2, people + 1):
            tabs.append(self.visitor().open(tabs[0].id))
            tabs[-1].ask("sit", seat=seat)
        for tab in tabs:
            tab.now()
        return tabs

    def host(self) -> "Browser":
        browser = self.visitor()
        browser.follow(self.host_link())
        return browser

    def host_link(self) -> str:
        """A new one, since each works once."""
        return new_links(self.folder)[0]

    def _run(self, started: Future[Server]) -> None:
        try:
            with open_server(Settings(self.folder, **self.settings), self._warmup()) as server:
                asyncio.run(server.run(started.set_result))
        except Exception as error:  # noqa: BLE001 - raised again in the test's thread
            started.set_exception(error)


class Browser:
    """One identity."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, verify=False, trust_env=False)
        self._sockets = ExitStack()
        self.get("/api/me")

    def call(self, method: str, path: str, **options) -> httpx.Response:
        response = self.http.request(method, path, **options)
        if response.is_error:
            raise Refused(response.json())
        return response

    def get(self, path: str) -> Any:
        return self.call("GET", path).json()

    def follow(self, link: str) -> str:
        return self.call("POST", "/api/enter", json={"key": link.split("#")[1]}).json()["next"]

    def create(self, *seats: Json, **fields) -> str:
        body = {"seats": list(seats), **fields} if seats else fields
        return self.call("POST", "/api/tables", json=body).json()["id"]

    def upload(self, record: str | bytes, **query) -> str:
        return self.call("POST", "/api/records", content=record, params=query).json()["id"]

    def record(self, table_id: str) -> str:
        return self.call("GET", f"/api/tables/{table_id}/record").text

    def games(self) -> list[Json]:
        return self.get("/api/tables")["tables"]

    def remove(self, table_id: str) -> None:
        self.call("DELETE", f"/api/tables/{table_id}")

    def connect(self, table_id: str, **options) -> "Tab":
        address = f"ws{self.url.removeprefix('http')}/api/tables/{table_id}/socket"
        cookie = {"cookie": f"spring_kingdom={self.http.cookies['spring_kingdom']}"}
        options |= {"additional_headers": cookie, "proxy": None, "max_queue": None}
        return Tab(self, self._sockets.enter_context(connect(address, **options)))

    def open(self, table_id: str) -> "Tab":
        """Connect, and wait until the table has come."""
        tab = self.connect(table_id)
        tab.until(lambda table: True)
        return tab

    def start(self, *seats: Json, **fields) -> "Tab":
        return self.open(self.create(*seats, **fields))

    def close(self) -> None:
        self._sockets.close()
        self.http.close()


class Tab:
    """One socket, and what it has been told."""

    def __init__(self, browser: Browser, socket) -> None:
        self.browser = browser
        self.socket = socket
        self.received: list[Json] = []
        self.table: Json = {}
        self.history: list[str] = []
        self._ids = itertools.count(1)

    @property
    def id(self) -> str:
        return self.table["id"]

    def reopened(self) -> "Tab":
        return self.browser.open(self.id)

    def seats(self, field: str) -> list:
        return [seat[field] for seat in self.now()["seats"]]

    def receive(self) -> Json:
        message = json.loads(self.socket.recv(PATIENCE))
        self.received.append(message)
        if message["type"] == "table":
            self.table = message
            self.history[message["history"]["start"] :] = message["history"]["moves"]
        return message

    def next(self, kind: str) -> Json:
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def until(self, holds: Callable[[Json], object]) -> Json:
        while not (self.table and holds(self.table)):
            if (message := self.receive())["type"] == "error":
                raise Refused(message)
        return self.table

    def ask(self, kind: str, /, **fields) -> Json:
        number = next(self._ids)
        self.socket.send(json.dumps({"id": number, "type": kind, **fields}))
        while (message := self.receive()).get("id") != number:
            pass
        if message["type"] == "error":
            raise Refused(message)
        return message

    def now(self) -> Json:
        """The table, after all that the server has sent so far."""
        self.ask("ping")
        return self.table

    def act(self, kind: str, /, **fields) -> Json:
        """Ask for something that concerns the present position."""
        return self.ask(kind, position=self.now()["position"], **fields)

    def my_move(self) -> Json:
        return self.until(lambda table: table["can"]["play"] or table["status"] == "over")

    def play(self, chance: random.Random | None = None) -> None:
        """Make a legal move as soon as there is one to make."""
        table = self.my_move()
        if moves := table["legal_moves"]:
            move = chance.choice(moves) if chance else moves[0]
            self.ask("play", position=table["position"], move=move)

    def play_turn(self) -> None:
        seat = self.my_move()["to_move"]
        while self.table["to_move"] == seat and self.table["can"]["play"]:
            self.play()

    def play_out(self, seed: int = 0) -> Json:
        chance = random.Random(seed)
        while self.table["status"] != "over":
            self.play(chance)
        return self.table


@contextmanager
def running(folder: Path, **options) -> Iterator[Site]:
    with closing(Site(folder, **options)) as site:
        yield site
