"""The lab's runs, played one at a time in the order that they were asked for."""

import asyncio
import logging
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from spring_kingdom._play import Conflict, Invalid, NotFound, Refusal, StorageFailure
from spring_kingdom._server.lab.messages import NewRun, Run
from spring_kingdom._server.lab.status import count_in, result_in, status_of, why_outdated
from spring_kingdom._util import MissingExtra, require, usable_cores, write_text
from spring_kingdom.lab.experiments import PLAN, SERVED, THREAD, Plan
from spring_kingdom.lab.workers import seconds_for

T = TypeVar("T")
log = logging.getLogger(__name__)

_GRACE = 3.0  # seconds for a child to stop by itself; killing it loses only the games in progress

# A group of its own keeps Ctrl+C from a child. A session of its own would too, but Linux shares the
# processor evenly between sessions, whatever their priorities.
_OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


def missing_extra() -> str | None:
    """Why no run can be played in this installation, if none can."""
    try:
        require("lab")
    except MissingExtra as missing:
        return str(missing)
    return None


async def on_disk(work: Callable[[], T]) -> T:
    """Use the lab's files without holding up the tables."""
    try:
        return await asyncio.to_thread(work)
    except OSError as error:
        what, why = error.filename or "its files", error.strerror or error
        raise StorageFailure(f"The lab cannot use {what}: {why}.") from None


async def play_in_child(folder: Path, workers: int, niceness: int) -> str | None:
    """Play a folder's plan, and say why it failed, if it did. Cancel this to stop it."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "spring_kingdom.lab.background"),
        *map(str, (folder, workers, niceness, os.getpid())),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        **_OWN_GROUP,
    )
    try:
        _, said = await child.communicate()
    except asyncio.CancelledError:
        with suppress(ProcessLookupError, TimeoutError):
            child.terminate()
            await asyncio.wait_for(child.communicate(), _GRACE)
        raise
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode == 0:
        return None
    complaint = said.decode(errors="replace").strip()
    log.warning("The run in %s failed: %s", folder, complaint)
    if child.returncode == 1 and complaint:
        return complaint.splitlines()[-1]
    return f"Its process was ended (status {child.returncode}), perhaps for lack of memory."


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
            await (self._wait_for(*self._current) if self._current else self._news.wait())

    def plan(self, run_id: str) -> Plan:
        if run_id not in self.plans:
            raise NotFound("There is no such run.")
        return self.plans[run_id]

    def by_folder(self) -> dict[Path, Plan]:
        return {self._folder / run_id: plan for run_id, plan in self.plans.items()}

    async def statuses(self, *ids: str) -> list[Run]:
        playing = self._current and self._current[0]
        known = [(self._folder / each, self.plan(each), each == playing) for each in ids]
        return await on_disk(lambda: [status_of(*run) for run in known])

    async def report(self, run_id: str) -> tuple[str, str]:
        """The page, and its content security policy."""
        folder = self._folder_of(run_id)
        if (result := await on_disk(lambda: result_in(folder))) is None:
            raise NotFound("That run has no report yet.")
        return await on_disk(lambda: (folder / SERVED).read_text("utf-8")), result.policy

    async def estimate(self, plan: Plan) -> float:
        """The seconds that it would take. Trials run one at a time, since they use the GIL."""
        await self._ready()
        async with self._timing:
            return round(await asyncio.to_thread(seconds_for, plan, usable_cores()), 1)

    async def add(self, plan: Plan, thread: str = "") -> NewRun:
        run_id = f"{datetime.fromtimestamp(plan.created, UTC):%Y-%m-%d}-{secrets.token_hex(4)}"
        await on_disk(lambda: (self._folder / run_id).mkdir(parents=True))
        if thread:
            await on_disk(lambda: write_text(self._folder / run_id / THREAD, thread))
        await self._keep(run_id, plan)
        return NewRun(id=run_id, url=f"/lab/runs/{run_id}")

    async def add_thread(self, thread: str) -> NewRun:
        """Have a report made of the games that are linked in a text."""
        plan = Plan(created=time.time(), sides=(), games=0, bots="", shared=True)
        async with self._changing:
            added = await self.add(plan, thread)
            await self._make_way()
        return added

    async def repeat(self, run_id: str) -> NewRun:
        """Order the same again as a new run, for today's bots to play."""
        if self.plan(run_id).shared:
            raise Conflict("Those are people's games, which bots cannot play again.")
        order = self.plan(run_id).model_dump(
            include={"sides", "games", "bots", "task", "aims", "start"}
        )
        return await self.add(Plan(created=time.time(), **order))

    async def stop(self, run_id: str) -> None:
        """Its games are kept."""
        async with self._changing:
            if self.plan(run_id).state == "waiting":
                await self._change(run_id, state="stopped")
                await self._halt(run_id)

    async def resume(self, run_id: str, games: int | None) -> None:
        """Go on, perhaps to more games than were asked for."""
        async with self._changing:
            plan = self.plan(run_id)
            if plan.state == "waiting" and not plan.so_far and games in (None, plan.games):
                return  # asked twice
            self._require_stopped(run_id)
            if why := await on_disk(lambda: why_outdated(self._folder / run_id, plan)):
                raise Conflict(why)
            if games and games < plan.games:
                raise Invalid(f"That run is already of {plan.games} games, and can only grow.")
            games = games or plan.games
            await self._change(run_id, state="waiting", error=None, games=games, so_far=False)

    async def report_so_far(self, run_id: str) -> None:
        """Have a report made of the games that a stopped run has. It then stays stopped."""
        async with self._changing:
            if (plan := self.plan(run_id)).state == "waiting" and plan.so_far:
                return  # asked twice
            if self._require_stopped(run_id).state == "done":
                raise Conflict("That run has ended, and has its report.")
            if plan.task == "tune":
                raise Conflict("A search has nothing to report until it has its pick.")
            if not (await on_disk(lambda: count_in(self._folder / run_id))).games:
                raise Conflict("That run has no games yet. Go on for a while.")
            await self._change(run_id, state="waiting", error=None, so_far=True)
            await self._make_way()

    async def remove(self, run_id: str) -> None:
        async with self._changing:
            folder = self._folder_of(run_id)
            await on_disk(lambda: (folder / PLAN).unlink(missing_ok=True))
            del self.plans[run_id]
            await self._halt(run_id)
        await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)

    async def _make_way(self) -> None:
        """For a report. The run that is being played still waits, and so goes on afterwards."""
        playing = self._current and self._current[0]
        if playing in self.plans and not self.plans[playing].only_reports:
            await self._halt(playing)

    def _folder_of(self, run_id: str) -> Path:
        self.plan(run_id)  # so an unknown id is never part of a path
        return self._folder / run_id

    def _place_in_queue(self, run_id: str) -> tuple[bool, float]:
        """A report takes seconds, so it goes before any games."""
        return not self.plans[run_id].only_reports, self.plans[run_id].created

    def _require_stopped(self, run_id: str) -> Plan:
        if (plan := self.plan(run_id)).state == "waiting":
            raise Conflict("That run has not stopped.")
        return plan

    async def _change(self, run_id: str, **changes: object) -> None:
        await self._keep(run_id, self.plans[run_id].model_copy(update=changes))

    async def _play(self, run_id: str) -> str | None:
        try:
            await self._ready()  # or the child would compile the engine a second time
            return await play_in_child(self._folder / run_id, usable_cores(), self._niceness)
        except (Refusal, OSError) as error:
            return str(error)

    async def _wait_for(self, run_id: str, playing: asyncio.Task[str | None]) -> None:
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
                plans[path.parent.name] = Plan.load(path.parent)
            except (ValueError, OSError):
                log.warning("%s is damaged or from a later release, so its run is not shown", path)
        return plans
