"""What a Dask worker runs. The scheduler imports this too, so the engine is imported late."""

import tempfile
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from spring_kingdom._util import Parts, changed, listed, made_from
from spring_kingdom.bots import Own, OwnFiles, parse
from spring_kingdom.lab.games import Copy, Players, files_of

if TYPE_CHECKING:
    from spring_kingdom.lab.workers.rows import Played

_warming = threading.Lock()


class SentBot(NamedTuple):
    """A user's bot, for workers that lack it or have another version."""

    parts: Parts
    files: dict[str, bytes]  # none, if they are too large
    main: str | None


class Brief(NamedTuple):
    """All that a worker needs to play any game of an experiment."""

    experiment: dict[str, Any]
    release: Parts
    time_limit: float
    bots: dict[str, SentBot]


def release() -> Parts:
    """All that decides a game and its row, other than users' bots."""
    return made_from(__name__)


def play_chunk(brief: Brief, numbers: list[int]) -> tuple[list["Played"], float]:
    """Some games, and the seconds that each took. It leaves nothing behind on the worker."""
    if others := changed(brief.release, release()):
        raise ValueError(f"a worker has another version of {listed(others, 'and')}")
    with _warming:
        from spring_kingdom._search import warm_up
        from spring_kingdom.lab.experiments import Experiment
        from spring_kingdom.lab.games import play
        from spring_kingdom.lab.workers.rows import Played

        warm_up()
    experiment = Experiment.from_description(brief.experiment)
    with tempfile.TemporaryDirectory() as scratch:
        files, copies = {}, {}
        for place, (bot, sent) in enumerate(brief.bots.items()):
            copies[bot], files[bot] = _found(bot, sent, Path(scratch, str(place)))
        with closing(Players(brief.time_limit, files, copies)) as players:
            began = time.monotonic()
            games = (play(experiment.fixture(number), players) for number in numbers)
            played = [Played.of(*game) for game in games if game]
            return played, (time.monotonic() - began) / len(numbers)


def _found(bot: str, sent: SentBot, scratch: Path) -> tuple[Copy, OwnFiles]:
    """The worker's own copy of a bot if it is the same, and otherwise the one that was sent."""
    try:
        return _verified(Copy(bot, Path.cwd()), sent)
    except ValueError as fault:
        why = fault
    if sent.files:
        for name, content in sent.files.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(content)
        own = parse(bot)
        moved = str(replace(own, source=sent.main)) if isinstance(own, Own) and sent.main else bot
        try:
            return _verified(Copy(moved, scratch), sent)
        except ValueError as fault:
            why = fault
    raise ValueError(f"a worker lacks {bot} as it is here: {why}")


def _verified(copy: Copy, sent: SentBot) -> tuple[Copy, OwnFiles]:
    files = files_of(*copy)
    if others := changed(sent.parts, files.parts()):
        raise ValueError(f"it differs in {listed(others, 'and')}")
    return copy, files
