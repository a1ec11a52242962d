"""Our side of a bot's process. Importing this does not import Numba."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from spring_kingdom._game import Move, View
from spring_kingdom._search import is_cached
from spring_kingdom._util import excerpt
from spring_kingdom.bots._names import Own, parse
from spring_kingdom.bots._process import child

TIME_LIMIT = 10.0  # seconds a move, by the clock
_LOADING_LIMIT = 60.0  # for importing the bot and making an instance
_COMPILING_LIMIT = 1800.0
_GRACE = 5.0  # for a process to report its own lateness, before it is killed


class BotFailure(Exception):
    """A bot crashed, hung or chose an illegal move. `cause` reads on from the bot's name."""

    def __init__(self, cause: str, traceback: str = "", *, is_late: bool = False) -> None:
        super().__init__(cause)
        self.cause = cause
        self.traceback = traceback
        self.is_late = is_late

    def about(self, name: str) -> str:
        """The whole story, for the bot's author."""
        return f"{name} {self.cause}\n{self.traceback}".rstrip()


class BotProcess:
    """One seat's bot at a time. It is sent its name, a seed and Views, and nothing else.

    One thread uses it, but any may `kill` it. After a `BotFailure` it is closed.
    """

    def __init__(self, name: str, time_limit: float = TIME_LIMIT, cwd: Path | None = None) -> None:
        self._bot = bot if isinstance(bot := parse(name), Own) else name
        self._time_limit = time_limit
        self._is_warm = False
        # In a group of its own, Ctrl+C does not reach it and look like a crash.
        self._process = subprocess.Popen(
            [sys.executable, "-P", child.__file__],
            cwd=cwd,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=sys.platform != "win32",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast("IO[bytes]", self._process.stdin)
        self._answers = cast("IO[bytes]", self._process.stdout)

    @property
    def is_open(self) -> bool:
        """Whether it can still be asked."""
        return not self._answers.closed

    def begin(self, seed: int) -> None:
        """Make a new instance of the bot, for a new game."""
        if not self._is_warm:
            self._prepare(warm=True)
            self._is_warm = True
        self._ask("begin", [self._bot, seed], max(_LOADING_LIMIT, self._time_limit))

    def survey(self) -> dict[str, Any]:
        """Make an instance of a user's bot, and say which files it plays by."""
        self._prepare(warm=not is_cached())  # compiling must not count against the bot
        return self._ask("survey", [self._bot], _LOADING_LIMIT)

    def choose(self, view: "View") -> tuple[Move, float]:
        """The bot's move, which is legal, and the processor time that it took."""
        answer = self._ask("choose", [self.packed(view)], self._time_limit)
        if refusal := view.refusal(answer["move"]):
            self.close()
            raise BotFailure(f"chose the illegal move {excerpt(answer['move'])}: {refusal}")
        return Move.parse(answer["move"]), answer["seconds"]

    def import_path(self) -> list[str]:
        """Where the process looks for this package."""
        return [str(Path(entry).absolute()) for entry in sys.path]

    def packed(self, view: "View") -> object:
        """What unpickles as the View."""
        return view

    def kill(self) -> None:
        """End the process, and those that it started, at once."""
        if self._process.returncode is None:
            with suppress(OSError):  # it has just ended by itself
                if sys.platform == "win32":
                    _kill_tree(self._process.pid)
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        """End the process and free its pipes."""
        self.kill()
        self._process.wait()
        self._answers.close()
        with suppress(OSError):  # a request that it never read
            self._requests.close()

    def _prepare(self, *, warm: bool) -> None:
        self._ask("look_in", [self.import_path()], _LOADING_LIMIT)
        if warm:
            self._ask("warm_up", [], _COMPILING_LIMIT)

    def _ask(self, request: str, arguments: list[object], time_limit: float) -> dict[str, Any]:
        message = pickle.dumps((request, arguments, time_limit))
        # Pipes have no timeout on Windows, but a read or write ends when the other side does.
        watchdog = threading.Timer(time_limit + _GRACE, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            with suppress(OSError):  # it has died, and its last words say why
                self._requests.write(message)
                self._requests.flush()
            last_words = b""  # the fault handler's; Windows reports faults that are survived too
            for line in self._answers:
                if line.startswith(b"{") and line.endswith(b"\n"):
                    break
                last_words += line
            else:
                raise self._death(last_words, watchdog, time_limit)
        finally:
            watchdog.cancel()
        answer: dict[str, Any] = json.loads(line)
        if "cause" in answer:
            self.close()
            raise BotFailure(**answer)
        return answer

    def _death(self, last_words: bytes, watchdog: threading.Timer, limit: float) -> BotFailure:
        is_late = b"Timeout (" in last_words or watchdog.finished.is_set()
        self.close()
        lines = last_words.decode(errors="replace").splitlines(keepends=True)
        stack = "".join(line for line in lines if child.__file__ not in line)
        if is_late:
            return BotFailure(
                f"took longer than the time limit of {limit:g} s", stack, is_late=True
            )
        return BotFailure(f"ended its process with status {self._process.returncode}", stack)


def _kill_tree(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in root, *root.children(recursive=True):
            with suppress(psutil.Error):
                process.kill()
