import polars as pl

from spring_kingdom.lab.experiments.experiment import Experiment, Method
from spring_kingdom.lab.running.playtest import Listener, NamedRun, open_playtest
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers.threads import Threads
from tests.lab.helpers import SHORT

RANDOM = Experiment(SHORT, Method(("random",), seed=1))


class Counting:
    """A workers that notes which games it is asked for."""

    time_limit = 10

    def __init__(self):
        self.asked = []

    def play(self, experiment, numbers, finished, watch):
        numbers = list(numbers)
        self.asked += numbers
        Threads(1).play(experiment, numbers, finished, watch)


def fill(folder, games, experiment=RANDOM, workers=None, listener=None):
    workers, listener = workers or Threads(1), listener or Listener()
    with open_playtest(folder, experiment.described(), workers, listener) as playtest:
        run = Run.planned(folder, experiment)
        playtest.fill([NamedRun("", run, games)])
    return run


def rows(folder):
    return pl.read_parquet((folder / "games.parquet").read_bytes())


def records(folder):
    return [path.read_bytes() for path in sorted((folder / "records").glob("*/*.txt"))]


def assert_same_games(one, other):
    assert records(one) == records(other)
    assert rows(one).equals(rows(other))
