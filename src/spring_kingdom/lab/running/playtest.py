"""One command's work in its folder: bringing runs up to their sizes, while others watch."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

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
from spring_kingdom.lab.workers import Cluster, Played, Threads

_NEWS_EVERY = 0.5  # seconds
_MOST_LAPS = 10
_GAMES_A_THREAD = 20  # in a lap, at the least: threads stand idle while its last games end


class NamedRun(NamedTuple):
    """A run, its name in the report, and how many games are wanted of it."""

    name: str
    run: Run
    games: int
    role: str = "side"  # in a search: `trial`, `baseline` or `pick`; a side match is `skill`

    def missing(self) -> list[int]:
        return list(self.run.missing(self.games))


class Listener:
    """Whoever started a playtest. This one hears nothing."""

    @contextmanager
    def watching(self, playtest: "Playtest") -> Iterator[None]:
        """Round all that it does in its folder."""
        yield

    def reported(self, report: Any) -> Mapping[str, str]:
        """Before the report is saved. It gives any files to be saved with it."""
        return {}

    def progressed(self, progress: Progress) -> None:
        """About twice a second."""

    def forfeited(self, result: Result, record: Path) -> None:
        """For each game that a user's bot failed in."""

    def replaying(self, games: int) -> None:
        """For games that were lost on time, under a shorter limit than today's."""


class Playtest:
    """Made by `open_playtest`. Cancelling it raises `KeyboardInterrupt`, as Ctrl+C does."""

    def __init__(
        self,
        folder: Path,
        description: Description | None,
        workers: Threads | Cluster,
        listener: Listener,
    ) -> None:
        self.folder = folder
        self.description = description  # None if it only reads
        self.workers = workers
        self._listener = listener
        self._state = "starting"
        self.done = self._total = self._played = 0
        self._began: float | None = None
        self._told = 0.0

    def fill(self, runs: Sequence[NamedRun], to_come: int = 0, *, in_laps: bool = False) -> None:
        """Play and measure whatever the runs lack. `to_come` counts the games of later calls.

        `in_laps` has the runs take turns, so that there are games of them all after a stop.
        """
        for named in runs:
            self._reopen_late(named.run, named.games)
        lacking = [(named, len(named.missing())) for named in runs]
        self._total = self.done + sum(named.games for named in runs) + to_come
        self.done += sum(named.games - lacks for named, lacks in lacking)
        self._watch(self._state, at_once=True)
        warm_up()
        for share in self._laps(max((n for _, n in lacking), default=0)) if in_laps else ():
            for named, lacks in lacking:
                if lacks:
                    with self._holding(named.run, to_play=True):
                        self._play(named.run, named.games - lacks + round(share * lacks))
        for named, lacks in lacking:
            run, games = named.run, named.games
            with self._holding(run, to_play=lacks > 0):
                before = len(named.missing())
                run.measure(games, partial(self._watch, "measuring"))
                self.done -= len(named.missing()) - before  # records that were set aside
                if self._play(run, games) or lacks or run.folder.is_relative_to(self.folder):
                    run.export(games)
        self.done = self._total - to_come  # two of them may have been one run

    def measure(self, runs: Sequence[NamedRun]) -> None:
        """Take the runs as they are, with any gaps, and play nothing."""
        warm_up()
        for _, run, games, _ in runs:
            with self._holding(run, to_play=False):
                run.measure(games, partial(self._watch, "measuring"))
                if run.folder.is_relative_to(self.folder):
                    run.export(games)

    def _reopen_late(self, run: Run, games: int) -> None:
        if any(map(is_own, run.experiment.method.bots)) and run.length():
            run.require_current()
            with self._holding(run, to_play=False):
                if late := run.set_aside_late(games, self.workers.time_limit):
                    self._listener.replaying(late)

    def _laps(self, games: int) -> list[float]:
        """The share of the games that is played by the end of each lap but the last."""
        shortest = _GAMES_A_THREAD * max(self.workers.threads(), 1)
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
        self.workers.play(run.experiment, run.missing(games), keep, watch)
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
        if self.description:
            write_progress(self.folder, progress)


@contextmanager
def open_playtest(
    folder: Path, description: Description | None, workers: Threads | Cluster, listener: Listener
) -> Iterator[Playtest]:
    """A playtest in a folder that it has to itself, and whose progress says how it ended.

    With no description it only reads an experiment, and leaves that one's progress as it is.
    """
    with claimed(folder, description):
        take_cancellation(folder)  # one meant for an earlier playtest
        playtest = Playtest(folder, description, workers, listener)
        try:
            with listener.watching(playtest):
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
