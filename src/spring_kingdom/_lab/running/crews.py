"""Who plays the games. Every crew gives the same results."""

from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol

from spring_kingdom._lab.fixtures import Lineup
from spring_kingdom._lab.players import Players
from spring_kingdom._lab.runner import run
from spring_kingdom._lab.running.experiment import Experiment
from spring_kingdom._lab.running.rows import Played
from spring_kingdom.bots._apart.process import TIME_LIMIT


class Crew(Protocol):
    """Threads here, or workers elsewhere."""

    def threads(self) -> int:
        """How many games it can play at once, just now."""

    def play(
        self,
        experiment: Experiment,
        numbers: Iterable[int],
        finished: Callable[[Played], None],
        watch: Callable[[], None],
    ) -> None:
        """Play these games, and hand each to `finished`, one at a time and in any order.

        `watch` is called a few times a second, and may raise to stop.
        """


@dataclass(frozen=True)
class Threads:
    """The cores of this machine."""

    workers: int
    time_limit: float = TIME_LIMIT

    def threads(self) -> int:
        return self.workers

    def play(
        self,
        experiment: Experiment,
        numbers: Iterable[int],
        finished: Callable[[Played], None],
        watch: Callable[[], None],
    ) -> None:
        fixtures, players = map(experiment.fixture, numbers), Players(self.time_limit)
        run(fixtures, players, self.workers, lambda *game: finished(Played.of(*game)), watch)


def try_out(bots: Lineup) -> None:
    """Raise `ValueError` for a bot that cannot be made, before a folder is named after it."""
    with closing(Players()) as players:
        players.try_out(dict.fromkeys(bots))
