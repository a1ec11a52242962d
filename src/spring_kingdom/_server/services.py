"""The parts of one running server, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from spring_kingdom._server.bots import BotPool, Coaching
from spring_kingdom._server.kits import KitPrinter
from spring_kingdom._server.lab import RuleSetFiles, RunQueue
from spring_kingdom._server.limits import FairQueue
from spring_kingdom._server.reach.control import ReachControl
from spring_kingdom._server.rooms import LimitedRooms
from spring_kingdom._server.settings import Settings
from spring_kingdom._server.sign_in import SignIn
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.storage.folder import LAB
from spring_kingdom._server.warmup import Warmup


class Services:
    def __init__(
        self, settings: Settings, database: Database, warmup: Warmup, reach: ReachControl
    ) -> None:
        self.limits = settings.limits
        self.database = database
        self.warmup = warmup
        self.reach = reach
        # Replays, scenes and the like. Two at once, so that one visitor alone delays nobody.
        self.jobs = FairQueue(settings.limits, at_once=2)
        self.bots = BotPool(warmup, settings)
        self.coaching = Coaching(self.bots, settings.limits)
        self.rooms = LimitedRooms(settings, database, self.bots, warmup, lambda: reach.url)
        self.sign_in = SignIn(database, self.rooms)
        self.data_dir = settings.data_dir.absolute()
        self.exporting = asyncio.Lock()  # one at a time, since it replays games
        self.lab_folder = self.data_dir / LAB
        self.rule_sets = RuleSetFiles(self.lab_folder / "rule-sets")
        self.lab_runs = RunQueue(self.lab_folder / "runs", settings.lab_niceness, warmup.bots_ready)
        self.kits = KitPrinter(warmup, settings.limits)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stop:
            stop.callback(self.bots.close)
            stop.callback(self.rooms.close)
            stop.push_async_callback(self.reach.close)
            await self.sign_in.load()
            await self.lab_runs.load()
            await self.reach.start()
            for chore in (self.warmup.run, self.rooms.run, self.lab_runs.run, self.reach.watch):
                task = asyncio.create_task(chore())
                stop.push_async_callback(asyncio.wait, [task])
                stop.callback(task.cancel)
            yield
