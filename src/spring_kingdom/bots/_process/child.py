"""The bot's side: it reads pickled requests and answers each with a line of JSON.

Each file that the bot touches gets a line too, at once, so that a crash loses none.
"""

import faulthandler
import json
import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from spring_kingdom._game import Move, View
from spring_kingdom._search import warm_up
from spring_kingdom._util import PACKAGE
from spring_kingdom.bots._names import Own
from spring_kingdom.bots._own import load_class
from spring_kingdom.bots._playable import playable_by
from spring_kingdom.bots._process.watching import Watcher

_LONGEST_MOVE = 500
_LONGEST_TRACEBACK = 50_000


class Host:
    """Each public method answers the request of its name."""

    _make: Callable[..., Any] | None = None

    def __init__(self, answers: TextIO) -> None:
        self._answers = answers

    def warm_up(self) -> dict[str, object]:
        warm_up()  # now, so that no move is charged for it
        return {}

    def survey(self, bot: Own) -> dict[str, object]:
        return Watcher(bot, self._report).survey()

    def begin(self, bot: Own, seed: int) -> dict[str, object]:
        if self._make is None:  # once, so that an edit changes no game
            Watcher(bot, self._report)
            self._make = load_class(bot)
        self._bot = self._make(seed=seed)
        return {"playable": playable_by(self._bot).cases}

    def choose(self, view: View) -> dict[str, object]:
        began = time.process_time()
        move = self._bot.choose(view)
        seconds = time.process_time() - began
        if not isinstance(move, Move | str):
            return {"cause": f"returned {move!r:.60}, which is neither a Move nor text"}
        return {"move": str(move)[:_LONGEST_MOVE], "seconds": seconds}

    def _report(self, path: Path, how: str) -> None:
        _send(self._answers, [str(path), how])


def _send(answers: TextIO, message: object) -> None:
    answers.write(f"{json.dumps(message)}\n")  # in one piece, since the bot may have threads
    answers.flush()


def _take_pipes() -> tuple[BinaryIO, TextIO]:
    """Keep the pipes from the bot: it reads nothing, and whatever it prints goes to stderr."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _blame(error: BaseException) -> dict[str, object]:
    # The traceback begins at the first frame that is the bot's own.
    ours = (f"{PACKAGE}{os.sep}", "<frozen ")
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(ours):
        frames = frames.tb_next
    if frames is None and isinstance(error, ValueError):
        return {"cause": f"cannot be used: {error}"}
    summary = f"{type(error).__name__}: {error}".splitlines()[0].removesuffix(": ")
    lines = traceback.format_exception(type(error), error, frames)
    return {"cause": f"raised {summary:.200}", "traceback": "".join(lines)[:_LONGEST_TRACEBACK]}


def main() -> None:
    requests, answers = _take_pipes()
    host = Host(answers)
    # The fault handler needs no GIL, so it can say where even compiled code hung or crashed.
    faulthandler.enable(answers)
    while requests.peek(1):  # type: ignore[attr-defined]
        request, arguments, time_limit = pickle.load(requests)
        faulthandler.dump_traceback_later(time_limit, file=answers, exit=True)
        try:
            answer = getattr(host, request)(*arguments)
        except BaseException as error:  # noqa: BLE001 - sys.exit() is the bot's fault too
            answer = _blame(error)
        faulthandler.cancel_dump_traceback_later()
        _send(answers, answer)
    os._exit(0)  # without waiting for any thread that the bot left running
