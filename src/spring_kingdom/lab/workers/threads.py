"""Who plays the games. The results are the same, whoever it is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from spring_kingdom.bots import TIME_LIMIT
from spring_kingdom.lab.experiments import Experiment
from spring_kingdom.lab.games import Players, run
from spring_kingdom.lab.workers.rows import Played


class Workers(Protocol):
    """Threads here, or workers elsewhere."""

    @property
    def time_limit(self) -> float:
        """For a move of a user's bot."""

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
        fixtures = map(experiment.fixture, numbers)
        players = Players(self.time_limit, experiment.method.own_files())
        run(fixtures, players, self.workers, lambda *game: finished(Played.of(*game)), watch)
