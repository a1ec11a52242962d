"""Playing on Dask distributed, which plays a dead worker's games again on another."""

import logging
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from spring_kingdom._search import warm_up
from spring_kingdom._util import Parts, changed, excerpt, listed, made_from, require
from spring_kingdom.bots import TIME_LIMIT, Own, OwnFiles, Seen, parse
from spring_kingdom.lab.experiments import Experiment
from spring_kingdom.lab.games import Copy, Players, files_of, play
from spring_kingdom.lab.workers.rows import Played

_CONNECTING = 10  # seconds, as are the rest
_WAKING = 0.2
_RECOUNTING = 2.0
_CHUNK = 2.0  # long beside Dask's overhead, and little to lose
_OWN_BOTS_CHUNK = 30.0  # each chunk starts their processes anew
_LARGEST_CHUNK = 100  # games
_LARGEST_COPY = 10_000_000  # bytes of a bot, which go with every chunk

_Chunk = Future[tuple[list[Played], float, dict[str, Seen]]]
_warming = threading.Lock()


class SentBot(NamedTuple):
    """A user's bot, for workers that lack it or have another version."""

    parts: Parts
    files: dict[str, bytes]  # none, if they are too large
    main: str | None


class Task(NamedTuple):
    """All that a worker needs to play any game of an experiment."""

    experiment: dict[str, Any]
    release: Parts
    time_limit: float
    bots: dict[str, SentBot]


class Cluster:
    """A scheduler's workers. Only a few chunks are out at a time, so memory stays flat."""

    def __init__(self, client: Any, most_at_once: int | None, time_limit: float) -> None:
        self._client = client
        self._most_at_once = most_at_once
        self.time_limit = time_limit

    def threads(self) -> int:
        with _failing():
            return sum(self._client.nthreads().values())

    def play(
        self,
        experiment: Experiment,
        numbers: Iterable[int],
        finished: Callable[[Played], None],
        watch: Callable[[], None],
    ) -> None:
        """As `Threads.play`, with the same results."""
        own = experiment.method.own_files()
        copies = {bot: _copy_of(files) for bot, files in own.items()}
        task = Task(experiment.described(), release(), self.time_limit, copies)
        executor = self._client.get_executor(pure=False)
        waiting, size, room, counted = iter(numbers), 1, 0, 0.0
        out: set[_Chunk] = set()
        while True:
            if not room or time.monotonic() - counted > _RECOUNTING:  # workers come and go
                room, counted = self._most_at_once or 2 * self.threads() + 1, time.monotonic()
            while len(out) < room and (chunk := list(islice(waiting, size))):
                with _failing():
                    out.add(executor.submit(play_chunk, task, chunk))
            if not out:
                return
            done, out = wait(out, _WAKING, FIRST_COMPLETED)
            for future in done:
                with _failing():
                    games, seconds_each, seen = future.result()
                for bot, files in own.items():
                    if others := files.note_copy(seen[bot]):
                        raise ValueError(
                            f"a worker lacks {listed(others, 'and')} as it is here. Have {bot} "
                            "read it when it is made, or put it on every worker."
                        )
                for played in games:
                    finished(played)
                fitting = (_OWN_BOTS_CHUNK if own else _CHUNK) / max(seconds_each, 1e-3)
                size = max(1, min(int(fitting), 2 * size, _LARGEST_CHUNK))
            watch()


def _copy_of(files: OwnFiles) -> SentBot:
    paths = files.portable()
    is_small = sum(path.stat().st_size for path in paths.values()) <= _LARGEST_COPY
    contents = {name: path.read_bytes() for name, path in paths.items()} if is_small else {}
    return SentBot(files.parts(), contents, files.main)


@contextmanager
def connected(
    address: str, most_at_once: int | None = None, time_limit: float = TIME_LIMIT
) -> Iterator[Cluster]:
    """The cluster of a scheduler. Leaving it withdraws the chunks that are still out."""
    require("cluster")
    from distributed import Client

    if not address.strip():  # Dask would start a cluster of its own
        raise ValueError("--scheduler needs an address, like tcp://127.0.0.1:8786")
    for logger in ("distributed", "distributed.client"):  # they would add tracebacks to our errors
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECTING, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ConnectionError(f"no Dask scheduler answers at {excerpt(address)}: {error}") from None
    with closing(client):
        yield Cluster(client, most_at_once, time_limit)


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # whatever went wrong on another machine
        raise ConnectionError(
            f"the cluster failed: {str(error) or 'the scheduler has gone'}\n"
            "The finished games are kept, and the same command goes on from there."
        ) from error


def release() -> Parts:
    """All that decides a game and its row, other than users' bots."""
    return made_from(__name__)


def play_chunk(task: Task, numbers: list[int]) -> tuple[list[Played], float, dict[str, Seen]]:
    """What a worker runs: some games, the seconds that each took, and the files that bots used.

    It leaves nothing behind.
    """
    if others := changed(task.release, release()):
        raise ValueError(f"a worker has another version of {listed(others, 'and')}")
    with _warming:
        warm_up()
    experiment = Experiment.from_description(task.experiment)
    with tempfile.TemporaryDirectory() as scratch:
        files, copies = {}, {}
        for place, (bot, sent) in enumerate(task.bots.items()):
            copies[bot], files[bot] = _found(bot, sent, Path(scratch, str(place)))
        with closing(Players(task.time_limit, files, copies)) as players:
            began = time.monotonic()
            games = (play(experiment.fixture(number), players) for number in numbers)
            played = [Played.of(*game) for game in games if game]
            seen = {bot: own.seen for bot, own in files.items()}
            return played, (time.monotonic() - began) / len(numbers), seen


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
    later = {name: files.root / name for name in sent.files.keys() - sent.parts.keys()}
    stale = [
        n for n, file in later.items() if not file.is_file() or file.read_bytes() != sent.files[n]
    ]
    if others := changed(sent.parts, files.parts()) + stale:
        raise ValueError(f"it differs in {listed(others, 'and')}")
    return copy, files
