"""Playing on Dask distributed, which plays a dead worker's games again on another."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

from spring_kingdom._util import excerpt, require
from spring_kingdom.bots import OwnFiles
from spring_kingdom.bots._process import TIME_LIMIT
from spring_kingdom.lab.experiments import Experiment
from spring_kingdom.lab.workers.remote import Brief, SentBot, play_chunk, release
from spring_kingdom.lab.workers.rows import Played

_CONNECTING = 10  # seconds, as are the rest
_WAKING = 0.2
_RECOUNTING = 2.0
_CHUNK = 2.0  # long beside Dask's overhead, and little to lose
_OWN_BOTS_CHUNK = 30.0  # each chunk starts their processes anew
_LARGEST_CHUNK = 100  # games
_LARGEST_COPY = 10_000_000  # bytes of a bot, which go with every chunk

_Chunk = Future[tuple[list[Played], float]]


class Cluster:
    """A scheduler's workers. Only a few chunks are out at a time, so memory stays flat."""

    def __init__(self, client: Any, most_at_once: int | None, time_limit: float) -> None:
        self._client = client
        self._most_at_once = most_at_once
        self.time_limit = time_limit

    def threads(self) -> int:
        """As `Workers.threads`."""
        with _failing():
            return sum(self._client.nthreads().values())

    def play(
        self,
        experiment: Experiment,
        numbers: Iterable[int],
        finished: Callable[[Played], None],
        watch: Callable[[], None],
    ) -> None:
        """As `Workers.play`."""
        own = experiment.method.own_files()
        copies = {bot: _copy_of(files) for bot, files in own.items()}
        brief = Brief(experiment.described(), release(), self.time_limit, copies)
        executor = self._client.get_executor(pure=False)
        waiting, size, room, counted = iter(numbers), 1, 0, 0.0
        out: set[_Chunk] = set()
        while True:
            if not room or time.monotonic() - counted > _RECOUNTING:  # workers come and go
                room, counted = self._most_at_once or 2 * self.threads() + 1, time.monotonic()
            while len(out) < room and (chunk := list(islice(waiting, size))):
                with _failing():
                    out.add(executor.submit(play_chunk, brief, chunk))
            if not out:
                return
            done, out = wait(out, _WAKING, FIRST_COMPLETED)
            for future in done:
                with _failing():
                    games, seconds_each = future.result()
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
