"""The load: tables of two people that each move once a second, and tables of thinking bots."""

import asyncio
import random
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from pydantic_core import from_json, to_json
from serving import Server, new_identity
from websockets.asyncio.client import ClientConnection

from spring_kingdom import Game, Rules
from spring_kingdom.bots import play_quick_setup

Json = dict[str, Any]

TABLES = 200  # every second one has a spectator, which makes 500 sockets
BOT_TABLES = 4
# Bots at these tables do not pause between moves, so they are thinking all the time.
ENVIRONMENT = {"SPRING_KINGDOM_PACE": "0"}


def random_game(chance: random.Random, moves: int) -> Game:
    """A game of either edition, after so many random moves or at its end."""
    game = Game(Rules(edition=chance.choice(["coast", "prisoners"])), chance.getrandbits(64))
    play_quick_setup(game, chance.getrandbits(64))
    for _ in range(moves):
        if game.outcome is None:
            game.play(chance.choice(game.legal_moves()))
    return game


async def _receive(socket: ClientConnection, kind: str) -> Json:
    while (message := from_json(await socket.recv()))["type"] not in (kind, "error"):
        pass
    assert message["type"] == kind or message["code"] == "stale", message
    return dict(message)


class Party:
    """The people at one table. They keep their own account of every move that they were told of."""

    def __init__(self, number: int, seed: int) -> None:
        self.chance = random.Random(f"{seed} {number}")
        self.identities = [new_identity() for _ in range(2 + number % 2)]
        self.opening = random_game(self.chance, self.chance.randrange(200))
        while self.opening.outcome is not None:
            self.opening = random_game(self.chance, self.chance.randrange(200))
        self.table_id = ""
        self.acknowledged: list[str] = []
        self.finished: dict[str, list[str]] = {}
        self.moves_made = 0
        self.unanswered: str | None = None
        self.resent = {"had been saved": 0, "had not been saved": 0}
        self._sockets: list[ClientConnection] = []
        self._tables: list[Json] = []

    @property
    def is_over(self) -> bool:
        return bool(self._tables[0]["status"] == "over")

    async def sit_down(self, server: Server) -> None:
        """Start in the middle of a game, so that boards are full and histories long."""
        response = await server.http.post(
            f"{server.url}/api/records?seats=me,open",
            content=self.opening.to_record(),
            headers=self.identities[0],
        )
        table_id = response.raise_for_status().json()["id"]
        async with server.connect(self.identities[1], table_id) as socket:
            await socket.send('{"type": "sit", "seat": 2}')
            assert (await _receive(socket, "reply"))["type"] == "reply"
        self.table_id, self.acknowledged = table_id, []

    @asynccontextmanager
    async def connected(self, server: Server) -> AsyncIterator[None]:
        async with AsyncExitStack() as opened:
            self._sockets = [
                await opened.enter_async_context(server.connect(identity, self.table_id))
                for identity in self.identities
            ]
            self._tables = [await _receive(socket, "table") for socket in self._sockets]
            if self.unanswered is not None:
                await self._resend(self.unanswered)
            position = self._tables[0]["position"]
            assert position == len(self.acknowledged), f"{position} moves, not {self.acknowledged}"
            yield

    async def move(self) -> None:
        """Play a move, and wait until everyone at the table has it and the mover has the reply."""
        mover = self._tables[self._tables[0]["to_move"] - 1]
        await self._play(self.chance.choice(mover["legal_moves"]))

    async def keep_moving(self, server: Server, latencies: list[float]) -> None:
        """Move once a second until cancelled, starting again whenever the game ends."""
        while True:
            if not self.table_id:
                await self.sit_down(server)
            async with self.connected(server):
                due = time.perf_counter() + self.chance.random()
                while not self.is_over:
                    await asyncio.sleep(due - time.perf_counter())
                    await self.move()
                    # From when it was due, so that one late answer cannot hide the next.
                    latencies.append(time.perf_counter() - due)
                    due += 1
            self.finished[self.table_id] = self.acknowledged
            self.table_id = ""

    async def check_records(self, server: Server) -> None:
        """End the game. Each record must be the opening, then just the acknowledged moves."""
        if self.table_id:
            async with self.connected(server):
                if not self.is_over:
                    await self._sockets[0].send('{"type": "resign"}')
                    await _receive(self._sockets[0], "reply")
            self.finished[self.table_id] = self.acknowledged
        for table_id, acknowledged in self.finished.items():
            response = await server.http.get(f"{server.url}/api/tables/{table_id}/record")
            history = Game.from_record(response.raise_for_status().text).history
            played = [str(m) for m in history[len(self.opening.history) :] if m.kind != "deal"]
            assert played == acknowledged, f"the record has {played}, not {acknowledged}"

    async def _send(self, index: int, move: str) -> None:
        request = {"type": "play", "position": len(self.acknowledged), "move": move}
        await self._sockets[index].send(to_json(request), text=True)

    async def _play(self, move: str) -> None:
        mover = self._tables[0]["to_move"] - 1
        self.unanswered = move
        await self._send(mover, move)
        for index, socket in enumerate(self._sockets):
            while self._tables[index]["position"] <= len(self.acknowledged):
                self._tables[index] = await _receive(socket, "table")
        assert (await _receive(self._sockets[mover], "reply"))["type"] == "reply"
        self.acknowledged.append(move)
        self.unanswered = None
        self.moves_made += 1

    async def _resend(self, move: str) -> None:
        """As a page does with a move that got no answer. Saved or not, it must count once."""
        if self._tables[0]["position"] == len(self.acknowledged):
            await self._play(move)
            self.resent["had not been saved"] += 1
        else:
            await self._send(0, move)
            assert (await _receive(self._sockets[0], "reply")).get("code") == "stale"
            self.acknowledged.append(move)
            self.unanswered = None
            self.resent["had been saved"] += 1


class Bots:
    """Tables at which hard bots play each other, with nobody watching."""

    def __init__(self) -> None:
        self.turns: dict[str, int] = {}
        self._owner = new_identity()

    async def keep_playing(self, server: Server) -> None:
        while True:
            listed = await server.http.get(f"{server.url}/api/tables", headers=self._owner)
            tables = listed.raise_for_status().json()["tables"]
            for table in tables:
                assert table["turn"] >= self.turns.get(table["id"], 0), "a bot's turn was lost"
                self.turns[table["id"]] = table["turn"]
            for _ in range(BOT_TABLES - sum(table["status"] == "playing" for table in tables)):
                await server.create(self._owner, seats=[{"kind": "bot", "level": "hard"}] * 2)
            await asyncio.sleep(1)
