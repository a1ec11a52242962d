"""Seating bots: built-in ones on the calling thread, users' in processes that are used again."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple, Protocol

from spring_kingdom._game import Move, View
from spring_kingdom._util import listed
from spring_kingdom.bots import (
    TIME_LIMIT,
    BotFailure,
    BotProcess,
    OwnFiles,
    Playable,
    is_own,
    make_bot,
)

_surveyed: dict[tuple[str, Path], OwnFiles] = {}


class Player(Protocol):
    """A bot in a seat."""

    def begin(self, seed: int) -> None:
        """Start a game."""

    def choose(self, view: View) -> tuple[Move | str, float]:
        """A legal move, and the processor time that it took."""


class _BuiltIn:
    def __init__(self, name: str) -> None:
        self._name = name

    def begin(self, seed: int) -> None:
        self._bot = make_bot(self._name, seed)

    def choose(self, view: View) -> tuple[Move | str, float]:
        began = time.thread_time()
        return self._bot.choose(view), time.thread_time() - began


class Copy(NamedTuple):
    """A user's bot that has been sent from another machine."""

    name: str
    folder: Path


class Players:
    """Lends players to any number of threads. No two seats share a process at one time."""

    def __init__(
        self,
        time_limit: float = TIME_LIMIT,
        files: Mapping[str, OwnFiles] | None = None,
        copies: Mapping[str, Copy] | None = None,
    ) -> None:
        self.time_limit = time_limit
        self._files = files or {}  # which must stay as they are
        self._copies = copies or {}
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
            source, folder = self._copies.get(name, (name, None))
            is_new = not (idle := self._idle[name])
            process = BotProcess(source, self.time_limit, folder) if is_new else idle.pop()
            self._lent.add(process)
            if self.closed:
                process.kill()
        try:
            yield process
            if not self.closed:
                self._check_files(name, process, is_new=is_new)
        finally:
            with self._lock:
                self._lent.remove(process)
                if process.is_open and not self.closed:
                    self._idle[name].append(process)
                else:
                    process.close()

    def try_out(self, names: Iterable[str]) -> dict[str, Playable]:
        """The rules that each bot plays. One that cannot even be made raises `ValueError`."""
        found = {}
        for name in names:
            with self.seated(name) as player:
                try:
                    player.begin(0)
                except BotFailure as failure:
                    raise ValueError(failure.about(name)) from None
                found[name] = player.playable if isinstance(player, BotProcess) else Playable()
        return found

    def close(self) -> None:
        """End every process, even in the middle of a move."""
        with self._lock:
            self.closed = True
            for process in self._lent:
                process.kill()
            for idle in self._idle.values():
                while idle:
                    idle.pop().close()

    def _check_files(self, name: str, process: BotProcess, *, is_new: bool) -> None:
        if name not in self._files:
            return
        self._files[name].note(process.take_accesses())
        if edited := self._files[name].edited(with_code=is_new):  # an older one has read its code
            raise ValueError(
                f"{listed(edited, 'and')} changed while {name} was playing, so further games "
                "would be another bot's. The finished games are kept."
            )


def own_files(bots: Iterable[str]) -> dict[str, OwnFiles]:
    """The files of the users' bots among these. It raises for a bot that cannot be made."""
    return {bot: files_of(bot, Path.cwd()) for bot in bots if is_own(bot)}


def files_of(bot: str, folder: Path) -> OwnFiles:
    """The files of a user's bot that is run in a folder, as they are now."""
    known = _surveyed.get((bot, folder))
    if known is None or known.edited() or known.unlike(known.named):
        with closing(BotProcess(bot, cwd=folder)) as process:
            try:
                known = _surveyed[bot, folder] = process.survey()
            except BotFailure as failure:
                raise ValueError(failure.about(bot)) from None
    return deepcopy(known)  # its games will add to it
