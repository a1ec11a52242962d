"""Each command runs in an empty folder. Drawing is slow, so `played` leaves the pages blank."""

from types import SimpleNamespace

import pytest

from spring_kingdom.lab.reporting import pages
from spring_kingdom.lab.workers.threads import Threads


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def played(monkeypatch):
    """The rules and seed of every game that is played."""
    games, play = [], Threads.play

    def noting(self, experiment, numbers, *rest):
        numbers = list(numbers)
        games.extend([(experiment.rules, experiment.method.seed)] * len(numbers))
        play(self, experiment, numbers, *rest)

    monkeypatch.setattr(Threads, "play", noting)
    for page in ("simulation", "comparison", "sweep", "tuning"):
        plain = SimpleNamespace(html=lambda *_, page=page: page)
        monkeypatch.setattr(pages, f"{page}_page", lambda *_, plain=plain, **__: plain)
    return games
