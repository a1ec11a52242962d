"""Seating bots: built-in ones on the calling thread, users' in processes that are used again."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

from spring_kingdom._move import Move
from spring_kingdom.bots import make_bot
from spring_kingdom.bots._apart.process import TIME_LIMIT, BotFailure, BotProcess, is_own

if TYPE_CHECKING:
    from spring_kingdom._game.view import View


class Player(Protocol):
    """A bot in a seat."""

    def begin(self, seed: int) -> None:
        """Start a game."""

    def choose(self, view: "View") -> tuple[Move | str, float]:
        """A legal move, and the processor time that it took."""


class _BuiltIn:
    def __init__(self, name: str) -> None:
        self._name = name

    def begin(self, seed: int) -> None:
        self._bot = make_bot(self._name, seed)

    def choose(self, view: "View") -> tuple[Move | str, float]:
        began = time.thread_time()
        return self._bot.choose(view), time.thread_time() - began


class Players:
    """Lends players to any number of threads. No two seats share a process at one time."""

    def __init__(
        self, time_limit: float = TIME_LIMIT, stand_ins: Mapping[str, str] | None = None
    ) -> None:
        self.time_limit = time_limit
        self._stand_ins = stand_ins or {}  # what to load for a user's bot that has moved
        self.closed = False
        self._lock = threading.Lock()
        self._idle: defaultdict[str, list[BotProcess]] = defaultdict(list)
        self._lent: set[BotProcess] = set()

    @contextmanager
    def seated(self, name: str) -> Iterator[Player]:
        """A player for one game."""
        if not is_own(name):
            yield _BuiltIn(name)
            return
        with self._lock:
            process = self._idle[name].pop() if self._idle[name] else self.start_process(name)
            self._lent.add(process)
            if self.closed:
                process.kill()
        try:
            yield process
        finally:
            with self._lock:
                self._lent.remove(process)
                if process.is_open and not self.closed:
                    self._idle[name].append(process)
                else:
                    process.close()

    def try_out(self, names: Iterable[str]) -> None:
        """Raise `ValueError` if a bot cannot even be made, and so would forfeit every game."""
        for name in names:
            with self.seated(name) as player:
                try:
                    player.begin(0)
                except BotFailure as failure:
                    raise ValueError(failure.about(name)) from None

    def start_process(self, name: str) -> BotProcess:
        """A new process for a bot that is not built in."""
        return BotProcess(self._stand_ins.get(name, name), self.time_limit)

    def close(self) -> None:
        """End every process, even in the middle of a move."""
        with self._lock:
            self.closed = True
            for process in self._lent:
                process.kill()
            for idle in self._idle.values():
                while idle:
                    idle.pop().close()
