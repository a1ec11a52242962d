"""One command's work in its folder: bringing runs up to their sizes, while others watch."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._search import warm_up
from spring_kingdom.bots import is_own
from spring_kingdom.lab.experiments import (
    Description,
    Progress,
    claimed,
    take_cancellation,
    write_progress,
)
from spring_kingdom.lab.games import Result
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers import Played, Workers

_NEWS_EVERY = 0.5  # seconds
_MOST_LAPS = 10
_GAMES_A_THREAD = 20  # in a lap, at the least: threads stand idle while its last games end


class NamedRun(NamedTuple):
    """A run, its name in the report, and how many games are wanted of it."""

    name: str
    run: Run
    games: int
    role: str = "side"  # in a search: `trial`, `baseline` or `pick`; a side match is `skill`


class Listener:
    """Whoever started a playtest. This one hears nothing."""

    def progressed(self, progress: Progress) -> None:
        """About twice a second."""

    def forfeited(self, result: Result, record: Path) -> None:
        """For each game that a user's bot failed in."""

    def replaying(self, games: int) -> None:
        """For games that were lost on time, under a shorter limit than this job's."""


class Playtest:
    """Made by `open_playtest`. Cancelling it raises `KeyboardInterrupt`, as Ctrl+C does."""

    def __init__(
        self, folder: Path, workers: Workers, listener: Listener, is_watched: bool
    ) -> None:
        self.folder = folder
        self._is_watched = is_watched
        self._workers = workers
        self._listener = listener
        self._state = "starting"
        self.done = self._total = self._played = 0
        self._began: float | None = None
        self._told = 0.0

    def fill(
        self, orders: Sequence[NamedRun], still_to_come: int = 0, *, abreast: bool = False
    ) -> None:
        """Play and measure whatever the runs lack. `still_to_come` counts later orders' games.

        Runs that are played `abreast` take turns, so that a stopped job has games of them all.
        """
        for order in orders:
            self._reopen_late(order.run, order.games)
        lacking = [_lacks(order.run, order.games) for order in orders]
        ordered = sum(games for _, _, games, _ in orders)
        self._total = self.done + ordered + still_to_come
        self.done += ordered - sum(lacking)
        self._watch(self._state, at_once=True)
        warm_up()
        for share in self._laps(max(lacking, default=0)) if abreast else ():
            for (_, run, games, _), lacks in zip(orders, lacking, strict=True):
                if lacks:
                    with self._holding(run, to_play=True):
                        self._play(run, games - lacks + round(share * lacks))
        for (_, run, games, _), lacks in zip(orders, lacking, strict=True):
            with self._holding(run, to_play=lacks > 0):
                before = _lacks(run, games)
                run.measure(games, partial(self._watch, "measuring"))
                self.done -= _lacks(run, games) - before  # damaged records
                if self._play(run, games) or lacks or run.folder.is_relative_to(self.folder):
                    run.export(games)
        self.done = self._total - still_to_come  # two orders may have shared a run

    def measure(self, orders: Sequence[NamedRun]) -> None:
        """Take the runs as they are, with any gaps, and play nothing."""
        warm_up()
        for _, run, games, _ in orders:
            with self._holding(run, to_play=False):
                run.measure(games, partial(self._watch, "measuring"))
                if run.folder.is_relative_to(self.folder):
                    run.export(games)

    def _reopen_late(self, run: Run, games: int) -> None:
        if any(map(is_own, run.experiment.method.bots)) and run.length():
            run.require_current()
            with self._holding(run, to_play=False):
                if late := run.set_aside_late(games, self._workers.time_limit):
                    self._listener.replaying(late)

    def _laps(self, games: int) -> list[float]:
        """The share of the games that is played by the end of each lap but the last."""
        shortest = _GAMES_A_THREAD * max(self._workers.threads(), 1)
        laps = min(games // shortest, _MOST_LAPS)
        opening = [shortest / games] if games >= 2 * shortest * _MOST_LAPS else []
        return opening + [lap / laps for lap in range(1, laps)]

    @contextmanager
    def _holding(self, run: Run, *, to_play: bool) -> Iterator[None]:
        with ExitStack() as stack:
            if run.folder != self.folder:
                described = run.experiment.described() if to_play else None
                stack.enter_context(claimed(run.folder, described))
            stack.callback(run.save_rows)
            yield

    def _play(self, run: Run, games: int) -> bool:
        """Whether there was anything to play."""
        if next(run.missing(games), None) is None:
            return False
        run.require_current()
        self._began = self._began or time.monotonic()
        keep, watch = partial(self._keep, run), partial(self._watch, "playing")
        self._watch("playing", at_once=self._state != "playing")
        self._workers.play(run.experiment, run.missing(games), keep, watch)
        run.save_rows()
        return True

    def _keep(self, run: Run, played: Played) -> None:
        run.keep(played)
        self.done += 1
        self._played += 1
        if played.result.forfeit:
            self._listener.forfeited(played.result, run.record_path(played.row["game"]))

    def _watch(self, state: str, *, at_once: bool = False) -> None:
        self._state = state
        if at_once or time.monotonic() - self._told >= _NEWS_EVERY:
            self.tell()
            if take_cancellation(self.folder):
                raise KeyboardInterrupt

    def tell(self, state: str | None = None, error: str | None = None) -> None:
        """Publish the progress, perhaps with a new state."""
        self._state, self._told = state or self._state, time.monotonic()
        left = None
        if self._state == "playing" and self._began and self._played:
            left = round((self._told - self._began) / self._played * (self._total - self.done), 1)
        progress = Progress(self._state, self.done, self._total, left, error)
        self._listener.progressed(progress)
        if self._is_watched:
            write_progress(self.folder, progress)


def _lacks(run: Run, games: int) -> int:
    return sum(1 for _ in run.missing(games))


@contextmanager
def open_playtest(
    folder: Path, description: Description | None, workers: Workers, listener: Listener
) -> Iterator[Playtest]:
    """A job in a folder that it has to itself, and whose progress says how it ended.

    With no description it only reads an experiment, and leaves that one's progress as it is.
    """
    with claimed(folder, description):
        take_cancellation(folder)  # one meant for an earlier job
        playtest = Playtest(folder, workers, listener, is_watched=description is not None)
        try:
            yield playtest
        except KeyboardInterrupt:
            with suppress(OSError):  # a watcher takes it for stopped in any case
                playtest.tell("stopped")
            raise
        except Exception as error:
            with suppress(OSError):  # a full disk must not hide the first error
                playtest.tell("failed", str(error))
            raise
        playtest.tell("done")
