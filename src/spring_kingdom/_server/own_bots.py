"""The bots that the host named with `--bot`. A client knows each only by its class's name."""

import logging
import threading
from collections.abc import Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from spring_kingdom._game import Move, View
from spring_kingdom._play import BotFailed
from spring_kingdom._server.settings import CannotStart
from spring_kingdom.bots import LEVELS, BotFailure, BotProcess, Own, parse

log = logging.getLogger(__name__)

_TAKEN = {*LEVELS, "me", "open"}  # the other words for who has a seat


def by_level(sources: Iterable[str]) -> dict[str, str]:
    """Each `file.py:Class` or `module:Class`, under the level that stands for it."""
    levels: dict[str, str] = {}
    for source in sources:
        level = _own(source).class_name
        if level in _TAKEN or levels.setdefault(level, source) != source:
            raise CannotStart(f"The name {level} is taken. Give the class of {source} another.")
    return levels


def _own(source: str) -> Own:
    with suppress(ValueError):
        if isinstance(bot := parse(source), Own):
            return bot
    raise CannotStart(f"--bot takes file.py:Class or module:Class, not {source}")


class OwnBot:
    """One process for all of its tables, and one thread, so that a slow bot holds up no other."""

    def __init__(self, level: str, source: str, time_limit: float) -> None:
        self._level = level
        self._source = source
        self._time_limit = time_limit
        self._thread = ThreadPoolExecutor(1, "own-bot")
        self._starting = threading.Lock()
        self._closed = False
        self._process: BotProcess | None = None
        self._place: Hashable = None  # the table and seat that the instance is playing

    def choose(self, seed: int, table_id: str, view: View) -> Future[Move]:
        return self._thread.submit(self._choose, seed, (table_id, view.seat), view)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()
        self._thread.shutdown(cancel_futures=True)
        if self._process:
            self._process.close()

    def _choose(self, seed: int, place: Hashable, view: View) -> Move:
        try:
            process = self._running()
            if place != self._place:
                process.begin(seed)
                self._place = place
            return process.choose(view)[0]
        except BotFailure as failure:
            if not self._closed:
                log.error("%s", failure.about(self._source))
            # The cause may give away the bot's cards or the host's files, so it stays here.
            raise BotFailed(
                f"The bot {self._level} has failed. The host's terminal says why."
            ) from None

    def _running(self) -> BotProcess:
        with self._starting:
            if self._closed:
                raise BotFailure("was stopped")
            if not (self._process and self._process.is_open):
                # A new process reads the file again, so a fixed bot plays on.
                self._process, self._place = BotProcess(self._source, self._time_limit), None
            return self._process
