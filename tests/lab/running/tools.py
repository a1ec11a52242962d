import polars as pl

from spring_kingdom.lab.running.crews import Threads
from spring_kingdom.lab.running.experiment import Experiment, Method
from spring_kingdom.lab.running.job import Audience, Order, working
from spring_kingdom.lab.running.store import Run
from tests.lab.helpers import SHORT

RANDOM = Experiment(SHORT, Method(("random",), seed=1))


class Counting:
    """A crew that notes which games it is asked for."""

    time_limit = 10

    def __init__(self):
        self.asked = []

    def play(self, experiment, numbers, finished, watch):
        numbers = list(numbers)
        self.asked += numbers
        Threads(1).play(experiment, numbers, finished, watch)


def fill(folder, games, experiment=RANDOM, crew=None, audience=None):
    crew, audience = crew or Threads(1), audience or Audience()
    with working(folder, experiment.described(), crew, audience) as job:
        run = Run.planned(folder, experiment)
        job.fill([Order(run, games)])
    return run


def rows(folder):
    return pl.read_parquet((folder / "games.parquet").read_bytes())


def records(folder):
    return [path.read_bytes() for path in sorted((folder / "records").glob("*/*.txt"))]


def assert_same_games(one, other):
    assert records(one) == records(other)
    assert rows(one).equals(rows(other))
