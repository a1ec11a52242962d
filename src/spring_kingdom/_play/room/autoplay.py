"""The moves that no person makes: a bot's own, and those of a turn whose time has run out."""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from spring_kingdom._play.refusals import BotFailed, Stale, StorageFailure, Unavailable
from spring_kingdom._play.room.backend import Backend
from spring_kingdom._play.room.clock import TurnClock
from spring_kingdom._play.room.messages import Message
from spring_kingdom._play.room.watcher import Watcher
from spring_kingdom._play.table.model import Table
from spring_kingdom._play.table.play import bot_to_move, play_for_bot

log = logging.getLogger(__name__)

RETRY_SECONDS = 3.0  # before a bot tries again to have its move saved

# There is nothing on the board to follow in these, so they get a part of the usual pause.
_BRISK = {"pass": 0.3, "draw": 0.5, "release": 0.5, "take": 0.5}


class _Room(Protocol):
    table: Table
    clock: TurnClock
    watchers: list[Watcher]

    async def change(self, command: Callable[[Table], Table]) -> None: ...
    def tell(self, message: Message) -> None: ...
    def show(self) -> None: ...


class Autoplay:
    """One task at most for each table, which bounds the work that a table can queue."""

    def __init__(self, room: _Room, backend: Backend) -> None:
        self._room = room
        self._bots = backend.bots
        self._pace = backend.pace
        self._task: asyncio.Task[None] | None = None
        self._failure: tuple[int, str] | None = None  # the position and the level

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def wake(self) -> None:
        if self._level_to_move() and not self.running:
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    @property
    def failed(self) -> bool:
        """Whether the bot that is to move has given up on this position."""
        return self._failure == (self._room.table.position, self._level_to_move())

    def _level_to_move(self) -> str | None:
        mover = self._room.table.mover
        if mover and mover.plays_on and not self._room.watchers:
            return None  # nobody is kept waiting, and the player may yet come back
        return bot_to_move(self._room.table, timed_out=self._room.clock.expired)

    async def _run(self) -> None:
        while level := self._level_to_move():
            try:
                await self._move(level)
            except Stale:
                continue
            except StorageFailure as failure:
                self._room.tell(failure.message())
                await asyncio.sleep(RETRY_SECONDS)
            except Unavailable:
                return  # the status has told everyone why
            except BotFailed as failure:
                self._give_up(level, failure)
                return
            except Exception:
                log.exception("A bot failed")
                self._give_up(level, BotFailed("The bot has failed. The server's log says why."))
                return

    def _give_up(self, level: str, failure: BotFailed) -> None:
        """Until somebody connects, or the table changes."""
        self._failure = self._room.table.position, level
        self._room.tell(failure.message())
        self._room.show()

    async def _move(self, level: str) -> None:
        asked, now = self._room.table, asyncio.get_running_loop().time
        began = now()
        move = await self._bots.choose(level, asked.id, asked.game.view(asked.game.to_move))
        await asyncio.sleep(began + self._pace * _BRISK.get(move.kind, 1.0) - now())

        def play(table: Table) -> Table:
            if table.game is not asked.game or self._level_to_move() != level:
                raise Stale("The game or the seat changed, or a vote began, while the bot thought.")
            return play_for_bot(table, level, move)

        await self._room.change(play)
