"""Getting the engine ready while the server is already answering."""

import asyncio
import logging
import math
import sys
import time
from collections.abc import Callable, Sequence

from pydantic import BaseModel

from spring_kingdom._play import Unavailable
from spring_kingdom._search import STAGES, is_cached, warm_up
from spring_kingdom._server.system import child_process, lines_of

log = logging.getLogger(__name__)

COMPILER = (sys.executable, "-m", "spring_kingdom._search")

_LABELS = {
    "rules": "Learning the rules",
    "evaluation": "Surveying the island",
    "search": "Teaching the bots",
}
_USUAL_SECONDS = {"rules": 20, "evaluation": 8, "search": 12}  # they only shape the progress bar


class Status(BaseModel):
    """How far the one-time compiling has come."""

    stage: str | None
    label: str
    progress: float
    compiling: bool
    games_ready: bool
    bots_ready: bool
    error: str | None

    def message(self) -> dict[str, object]:
        """As it is sent on a socket."""
        return {"type": "status", **self.model_dump()}


class Warmup:
    """Compiles in a child process, because a compiling thread would hold the GIL for seconds."""

    def __init__(self, compiler: Sequence[str] = COMPILER) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._compiler = compiler
        self._compiling = not is_cached()
        self._loaded: list[str] = []
        self._stage_began = time.monotonic()
        self._error: str | None = None
        self._settled = {stage: asyncio.Event() for stage in STAGES}

    async def run(self) -> None:
        try:
            if self._compiling:
                await self._compile()
            for stage in STAGES[len(self._loaded) :]:
                await self._load(stage)
        except Exception as error:
            log.exception("The game's engine could not be compiled")
            self._error = f"The game's engine could not be compiled: {error}"
            for settled in self._settled.values():
                settled.set()
            self.on_change()

    async def games_ready(self) -> None:
        await self._wait_for("evaluation")

    async def bots_ready(self) -> None:
        await self._wait_for("search")

    def status(self) -> Status:
        stage = next((stage for stage in STAGES if stage not in self._loaded), None)
        done: float = sum(_USUAL_SECONDS[stage] for stage in self._loaded)
        if stage is not None:
            # Slows down rather than stops on a slow machine, and never reaches the stage's end.
            usual = _USUAL_SECONDS[stage]
            done += usual * math.tanh((time.monotonic() - self._stage_began) / usual)
        return Status(
            stage=stage,
            label=_LABELS[stage] if stage else "Ready",
            progress=round(done / sum(_USUAL_SECONDS.values()), 3),
            compiling=self._compiling and stage is not None and self._error is None,
            games_ready="evaluation" in self._loaded,
            bots_ready="search" in self._loaded,
            error=self._error,
        )

    async def _compile(self) -> None:
        async with child_process(*self._compiler) as child:
            complaint = ""
            async for line in lines_of(child):
                if line in STAGES:
                    await self._load(line)
                elif line:
                    complaint = line
            if status := await child.wait():
                raise RuntimeError(complaint or f"the compiler ended with status {status}")

    async def _load(self, stage: str) -> None:
        await asyncio.to_thread(warm_up, stage)
        self._loaded.append(stage)
        self._stage_began = time.monotonic()
        self._settled[stage].set()
        self.on_change()

    async def _wait_for(self, stage: str) -> None:
        await self._settled[stage].wait()
        if stage not in self._loaded:
            raise Unavailable(self._error)
