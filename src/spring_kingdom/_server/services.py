"""The parts of one running server, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from spring_kingdom._server.addresses import names_of
from spring_kingdom._server.live.door import Door
from spring_kingdom._server.live.hall import Hall
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.warmup import Warmup


class Services:
    def __init__(self, settings: Settings, database: Database, warmup: Warmup) -> None:
        self.database = database
        self.warmup = warmup
        self.door = Door(database)
        self.hall = Hall(settings, database, warmup)
        self.names = names_of(settings.host)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.door.load()
        chores = [asyncio.create_task(chore) for chore in (self.warmup.run(), self.hall.resume())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            self.hall.close()
