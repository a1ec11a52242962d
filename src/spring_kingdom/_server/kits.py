"""Making print-and-play kits without holding up a game."""

import asyncio
import logging
import os
import sys

from spring_kingdom._play import Busy, Unavailable, Visitor
from spring_kingdom._rules import Rules
from spring_kingdom._server.limits import FairQueue, Limits, Throttle
from spring_kingdom._server.system import child_process
from spring_kingdom._server.warmup import Warmup
from spring_kingdom._tabletop import Printing, kit_data
from spring_kingdom._util import MissingExtra, require

log = logging.getLogger(__name__)

TYPESETTER = (sys.executable, "-P", "-m", "spring_kingdom._tabletop")
_PATIENCE = 120  # seconds
_KEPT = 8


class KitPrinter:
    """Typesets one kit at a time, in a child process that gives way to the server."""

    def __init__(self, warmup: Warmup, limits: Limits) -> None:
        self._warmup = warmup
        self._most_waiting = limits.waiting_kits
        self._guests = Throttle(limits.kits, "kits")
        self._queue = FairQueue(limits)
        self._kept: dict[tuple[Rules, Printing], bytes] = {}

    async def kit(self, rules: Rules, printing: Printing, visitor: Visitor) -> bytes:
        order = rules, printing
        if order in self._kept:
            return self._kept[order]
        try:
            require("tabletop")
        except MissingExtra as missing:
            raise Unavailable(f"This server cannot make kits. {missing}") from None
        await self._warmup.games_ready()  # the engine draws the examples
        if not visitor.is_host:
            if len(self._queue.waiting.keys() - {visitor.holder}) >= self._most_waiting:
                raise Busy("Other kits are being made. Try again in a moment.")
            self._guests.spend()
        async with self._queue.turn(visitor):
            if order not in self._kept:
                self._kept[order] = await _typeset(await asyncio.to_thread(kit_data, *order))
                if len(self._kept) > _KEPT:
                    del self._kept[next(iter(self._kept))]
            return self._kept[order]


async def _typeset(data: str) -> bytes:
    async with child_process(
        *TYPESETTER,
        stdin=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"RAYON_NUM_THREADS": "1"},  # or Typst takes every core
    ) as child:
        try:
            kit, complaint = await asyncio.wait_for(child.communicate(data.encode()), _PATIENCE)
        except TimeoutError:
            raise Busy(
                "The kit took too long to make. Try again when the server is quieter."
            ) from None
    if child.returncode:
        log.error("A kit could not be made: %s", complaint.decode(errors="replace"))
        raise Unavailable("The kit could not be made. The server's terminal says why.")
    return kit
