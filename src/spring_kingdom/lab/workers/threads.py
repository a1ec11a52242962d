"""Playing on the cores of this machine."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from spring_kingdom.bots import TIME_LIMIT
from spring_kingdom.lab.experiments import Experiment
from spring_kingdom.lab.games import Players, run
from spring_kingdom.lab.workers.rows import Played


@dataclass(frozen=True)
class Threads:
    workers: int
    time_limit: float = TIME_LIMIT  # for a move of a user's bot

    def threads(self) -> int:
        """How many games it can play at once."""
        return self.workers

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
        fixtures = map(experiment.fixture, numbers)
        players = Players(self.time_limit, experiment.method.own_files())
        run(fixtures, players, self.workers, lambda *game: finished(Played.of(*game)), watch)
