"""An open table. Every change goes one way: decide, save, adopt, tell everyone."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from spring_kingdom._server.live.bots import BotPool
from spring_kingdom._server.live.envelope import envelope
from spring_kingdom._server.live.watcher import Watcher
from spring_kingdom._server.refusals import NotFound, Stale, StorageFailure, Unavailable
from spring_kingdom._server.storage import tables
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.table.model import Table
from spring_kingdom._server.table.play import play_for_bot

if TYPE_CHECKING:
    from spring_kingdom import Move, View

log = logging.getLogger(__name__)

RETRY_SECONDS = 3.0  # before a bot tries again to have its move saved

# There is nothing on the board to follow in these, so they get a part of the usual pause.
_BRISK = {"pass": 0.3, "draw": 0.5, "release": 0.5, "take": 0.5}


class Room:
    def __init__(self, table: Table, database: Database, bots: BotPool, pace: float) -> None:
        self.table = table
        self.watchers: list[Watcher] = []
        self.removed = False
        self._database = database
        self._bots = bots
        self._pace = pace
        self._changing = asyncio.Lock()
        self._bot_task: asyncio.Task[None] | None = None
        self._wake_bots()

    async def change(self, command: Callable[[Table], Table]) -> None:
        """Apply a command; when this returns, the change is on disk and on its way to everyone."""
        # Shielded, or a caller who gave up between saving and adopting would leave the two apart.
        await asyncio.shield(self._change(command))

    def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        self._wake_bots()
        self._show()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        self._show()

    def tell(self, message: Mapping[str, object]) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    def close(self) -> None:
        if self._bot_task is not None:
            self._bot_task.cancel()
        for watcher in self.watchers:
            watcher.dismiss()

    async def _change(self, command: Callable[[Table], Table]) -> None:
        async with self._changing:
            if self.removed:
                raise NotFound("This game has been removed.")
            before, after = self.table, command(self.table)
            if not after.listed_for and after.status != "over":
                # Finished games are kept even then, for the host to export.
                await self._database.write(partial(tables.delete, table_id=after.id))
                self.removed = True
                self.tell(NotFound("This game has been removed.").message())
                self.close()
                return
            await self._database.write(partial(tables.update, before=before, after=after))
            self.table = after
            self._wake_bots()
            self._show()

    def _show(self) -> None:
        table = self.table
        present = {holder for watcher in self.watchers for holder in watcher.visitor.holders}
        views: dict[int | None, View] = {None: table.public}
        for watcher in self.watchers:
            seat = table.viewpoint(watcher.visitor)
            if seat not in views:
                views[seat] = table.game.view(seat)
            watcher.show(envelope(table, watcher.visitor, views[seat], present), views[seat])

    def _bot_to_move(self) -> str | None:
        mover = self.table.mover
        return mover.level if mover else None

    def _wake_bots(self) -> None:
        if self._bot_to_move() and (self._bot_task is None or self._bot_task.done()):
            self._bot_task = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        while level := self._bot_to_move():
            try:
                await self._move_for_bot(level)
            except Stale:
                continue  # it answered a position that has been taken back
            except StorageFailure as failure:
                self.tell(failure.message())
                await asyncio.sleep(RETRY_SECONDS)
            except Unavailable:
                return  # the status has told everyone why
            except Exception:
                log.exception("A bot failed")
                self.tell(
                    Unavailable("The bot has failed. Reload the page to try again.").message()
                )
                return

    async def _move_for_bot(self, level: str) -> None:
        table, clock = self.table, asyncio.get_running_loop().time
        began = clock()
        move = await self._bots.choose(level, table.game.view(table.game.to_move))
        await asyncio.sleep(began + self._pause_before(move) - clock())
        await self.change(lambda now: play_for_bot(now, table.position, move))

    def _pause_before(self, move: Move) -> float:
        return self._pace * _BRISK.get(move.kind, 1.0)
