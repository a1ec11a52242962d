"""Our side of a bot's process."""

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
from spring_kingdom.bots._names import parse
from spring_kingdom.bots._own_files import Access, OwnFiles, digest_of
from spring_kingdom.bots._playable import Playable
from spring_kingdom.bots._process import child

TIME_LIMIT = 10.0  # seconds a move, by the clock
_LOADING_LIMIT = 60.0  # for importing the bot and making an instance
_COMPILING_LIMIT = 1800.0
_GRACE = 5.0  # for a process to report its own lateness, before it is killed
# The process looks for modules where this one does, and leaves the bot no arguments.
_START = f"""import sys
sys.path[:], sys.argv[1:] = sys.argv[1:], []
import {child.__name__} as child
child.main()"""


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
    """A user's bot, in one seat at a time. It is sent its name, a seed and Views, and nothing else.

    One thread uses it, but any may `kill` it. After a `BotFailure` it is closed.
    """

    def __init__(self, name: str, time_limit: float = TIME_LIMIT, cwd: Path | None = None) -> None:
        self._bot = parse(name)
        self._time_limit = time_limit
        self.playable = Playable()  # known once it has begun
        self._is_warm = False
        self._accesses: list[Access] = []
        # In a group of its own, Ctrl+C does not reach it and look like a crash.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *map(os.path.abspath, sys.path)],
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
        return not self._answers.closed

    def begin(self, seed: int) -> None:
        """Make a new instance of the bot, for a new game."""
        if not self._is_warm:
            self._ask("warm_up", [], _COMPILING_LIMIT)
            self._is_warm = True
        answer = self._ask("begin", [self._bot, seed], max(_LOADING_LIMIT, self._time_limit))
        self.playable = Playable(tuple(answer["playable"]))

    def survey(self) -> OwnFiles:
        """Make an instance of the bot, and say which files it plays by."""
        if not is_cached():  # compiling must not count against the bot
            self._ask("warm_up", [], _COMPILING_LIMIT)
        return OwnFiles.of(self._ask("survey", [self._bot], _LOADING_LIMIT), self.take_accesses())

    def take_accesses(self) -> list[Access]:
        """What the bot has touched for the first time since this was last asked."""
        taken, self._accesses = self._accesses, []
        return taken

    def choose(self, view: View) -> tuple[Move, float]:
        """The bot's move, which is legal, and the processor time that it took."""
        self.playable.require(view.rules, str(self._bot))
        answer = self._ask("choose", [view], self._time_limit)
        if refusal := view.refusal(answer["move"]):
            self.close()
            raise BotFailure(f"chose the illegal move {excerpt(answer['move'])}: {refusal}")
        return Move.parse(answer["move"]), answer["seconds"]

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

    def _ask(self, request: str, arguments: list[object], time_limit: float) -> dict[str, Any]:
        message = pickle.dumps((request, arguments, time_limit))
        # Pipes have no timeout on Windows, but a read or write ends when the other side does.
        watchdog = threading.Timer(time_limit + _GRACE, self.kill)
        watchdog.daemon = True
        watchdog.start()
        touched: list[tuple[str, str]] = []
        try:
            with suppress(OSError):  # it has died, and its last words say why
                self._requests.write(message)
                self._requests.flush()
            last_words = b""  # the fault handler's; Windows reports faults that are survived too
            for line in self._answers:
                if line.startswith(b"{") and line.endswith(b"\n"):
                    break
                if line.startswith(b'["') and line.endswith(b"\n"):
                    touched.append(json.loads(line))
                else:
                    last_words += line
            else:
                raise self._death(last_words, watchdog, time_limit)
        finally:
            watchdog.cancel()
            for name, how in touched:  # here, where hashing a large file costs the bot no time
                digest = "" if how == "write" else digest_of(Path(name))
                self._accesses.append(Access(Path(name), how, digest))
        answer: dict[str, Any] = json.loads(line)
        if "cause" in answer:
            self.close()
            raise BotFailure(**answer)
        return answer

    def _death(self, last_words: bytes, watchdog: threading.Timer, limit: float) -> BotFailure:
        is_late = b"Timeout (" in last_words or watchdog.finished.is_set()
        self.close()
        lines = last_words.decode(errors="replace").splitlines(keepends=True)
        stack = "".join(
            line for line in lines if child.__file__ not in line and "<string>" not in line
        )
        if is_late:
            return BotFailure(
                f"took longer than the time limit of {limit:g} s", stack, is_late=True
            )
        return BotFailure(f"ended its process with status {self._process.returncode}", stack)


def _kill_tree(pid: int) -> None:
    import psutil  # late, so that playing needs only the standard library

    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in root, *root.children(recursive=True):
            with suppress(psutil.Error):
                process.kill()
