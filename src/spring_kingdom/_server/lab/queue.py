"""The lab's runs, played one at a time in the order that they were asked for."""

import asyncio
import logging
import secrets
import shutil
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path

from spring_kingdom._play import Conflict, Invalid, NotFound, Refusal
from spring_kingdom._server.lab.child import play_in_child
from spring_kingdom._server.lab.files import on_disk
from spring_kingdom._server.lab.status import count_in, why_outdated
from spring_kingdom._util import usable_cores
from spring_kingdom.lab.experiments import PLAN, Plan

log = logging.getLogger(__name__)


def _seconds_for(plan: Plan) -> float:
    from spring_kingdom.lab.workers import seconds_for

    return round(seconds_for(plan, usable_cores()), 1)


class RunQueue:
    """A plan stays `waiting` on disk while it is played, so that a restart takes it up again."""

    def __init__(self, folder: Path, niceness: int, ready: Callable[[], Awaitable[None]]) -> None:
        self.plans: dict[str, Plan] = {}
        self._folder = folder
        self._niceness = niceness
        self._ready = ready
        self._current: tuple[str, asyncio.Task[str | None]] | None = None
        self._changing = asyncio.Lock()
        self._news = asyncio.Event()
        self._timing = asyncio.Lock()

    async def load(self) -> None:
        self.plans = await asyncio.to_thread(self._stored)

    async def run(self) -> None:
        while True:
            self._news.clear()
            async with self._changing:
                waiting = [key for key, plan in self.plans.items() if plan.state == "waiting"]
                if waiting:
                    run_id = min(waiting, key=self._place_in_queue)
                    self._current = run_id, asyncio.create_task(self._play(run_id))
            await (self._see_through(*self._current) if self._current else self._news.wait())

    def plan(self, run_id: str) -> Plan:
        if run_id not in self.plans:
            raise NotFound("There is no such run.")
        return self.plans[run_id]

    def folder(self, run_id: str) -> Path:
        self.plan(run_id)
        return self._folder / run_id

    def is_playing(self, run_id: str) -> bool:
        return self._current is not None and self._current[0] == run_id

    async def estimate(self, plan: Plan) -> float:
        """The seconds that it would take. Trials run one at a time, since they use the GIL."""
        await self._ready()
        async with self._timing:
            return await asyncio.to_thread(_seconds_for, plan)

    async def add(self, plan: Plan) -> str:
        run_id = f"{datetime.fromtimestamp(plan.created, UTC):%Y-%m-%d}-{secrets.token_hex(4)}"
        await on_disk(lambda: (self._folder / run_id).mkdir(parents=True))
        await self._keep(run_id, plan)
        return run_id

    async def repeat(self, run_id: str) -> str:
        """Order the same again as a new run, for today's bots to play."""
        order = self.plan(run_id).model_dump(include={"sides", "games", "bots", "start"})
        return await self.add(Plan(created=time.time(), **order))

    async def stop(self, run_id: str) -> None:
        """Its games are kept."""
        async with self._changing:
            if (plan := self.plan(run_id)).state == "waiting":
                await self._keep(run_id, plan.model_copy(update={"state": "stopped"}))
                await self._halt(run_id)

    async def resume(self, run_id: str, games: int | None) -> None:
        """Go on, perhaps to more games than were asked for."""
        async with self._changing:
            plan = self.plan(run_id)
            if plan.state == "waiting" and not plan.so_far and games in (None, plan.games):
                return  # asked twice
            self._at_rest(run_id)
            if why := await on_disk(lambda: why_outdated(self._folder / run_id, plan)):
                raise Conflict(why)
            if games and games < plan.games:
                raise Invalid(f"That run is already of {plan.games} games, and can only grow.")
            await self._queue(run_id, games=games or plan.games, so_far=False)

    async def report_so_far(self, run_id: str) -> None:
        """Have a report made of the games that a stopped run has. It then stays stopped."""
        async with self._changing:
            if (plan := self.plan(run_id)).state == "waiting" and plan.so_far:
                return  # asked twice
            if self._at_rest(run_id).state == "done":
                raise Conflict("That run has ended, and has its report.")
            if not (await on_disk(lambda: count_in(self._folder / run_id))).games:
                raise Conflict("That run has no games yet. Go on for a while.")
            await self._queue(run_id, so_far=True)
            playing = self._current and self._current[0]
            if playing in self.plans and not self.plans[playing].so_far:
                await self._halt(playing)  # it still waits, and so goes on afterwards

    async def remove(self, run_id: str) -> None:
        async with self._changing:
            folder = self.folder(run_id)
            await on_disk(lambda: (folder / PLAN).unlink(missing_ok=True))
            del self.plans[run_id]
            await self._halt(run_id)
        await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)

    def _place_in_queue(self, run_id: str) -> tuple[bool, float]:
        """A report takes seconds, so it goes before any games."""
        return not self.plans[run_id].so_far, self.plans[run_id].created

    def _at_rest(self, run_id: str) -> Plan:
        if (plan := self.plan(run_id)).state == "waiting":
            raise Conflict("That run has not stopped.")
        return plan

    async def _queue(self, run_id: str, **changes: object) -> None:
        update = {"state": "waiting", "error": None, **changes}
        await self._keep(run_id, self.plans[run_id].model_copy(update=update))

    async def _play(self, run_id: str) -> str | None:
        try:
            await self._ready()  # or the child would compile the engine a second time
            return await play_in_child(self._folder / run_id, usable_cores(), self._niceness)
        except (Refusal, OSError) as error:
            return str(error)

    async def _see_through(self, run_id: str, playing: asyncio.Task[str | None]) -> None:
        try:
            await asyncio.wait([playing])
        except asyncio.CancelledError:  # the server is stopping
            await self._halt(run_id)
            raise
        async with self._changing:
            if not playing.cancelled() and run_id in self.plans:
                plan, error = self.plans[run_id], playing.result()
                state = "stopped" if plan.so_far else "failed" if error else "done"
                plan = self.plans[run_id] = plan.model_copy(update={"state": state, "error": error})
                try:
                    await self._keep(run_id, plan)
                except Refusal as refusal:
                    log.warning("%s", refusal)  # it is only looked at again after a restart
            self._current = None

    async def _halt(self, run_id: str) -> None:
        if self._current and self._current[0] == run_id:
            self._current[1].cancel()
            await asyncio.wait([self._current[1]])

    async def _keep(self, run_id: str, plan: Plan) -> None:
        await on_disk(lambda: plan.save(self._folder / run_id / PLAN))
        self.plans[run_id] = plan
        self._news.set()

    def _stored(self) -> dict[str, Plan]:
        plans = {}
        for path in self._folder.glob(f"*/{PLAN}"):
            try:
                plan = Plan.model_validate_json(path.read_bytes())
                for side in plan.sides:
                    side.rules()
                plans[path.parent.name] = plan
            except (ValueError, OSError):
                log.warning("%s is damaged or from a later release, so its run is not shown", path)
        return plans
