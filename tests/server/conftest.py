import threading
from contextlib import ExitStack

import pytest

from spring_kingdom._search.warmup import STAGES, warm_up
from spring_kingdom._server import bots
from tests.server.harness import PATIENCE, running


@pytest.fixture(scope="session", autouse=True)
def _engine():
    warm_up(STAGES[-1])


@pytest.fixture(scope="session")
def _shared_site(_engine, tmp_path_factory):
    with running(tmp_path_factory.mktemp("shared")) as site:
        yield site


@pytest.fixture
def site(_shared_site):
    """A server that many tests share, each with visitors of its own."""
    _shared_site.chance.seed(1)
    yield _shared_site
    _shared_site.clients.close()


@pytest.fixture
def new_site(tmp_path):
    """Starts a server that the test has to itself."""
    with ExitStack() as sites:
        yield lambda name="data", **options: sites.enter_context(
            running(tmp_path / name, **options)
        )


@pytest.fixture
def ada(site):
    return site.visitor()


class SlowBots:
    def __init__(self):
        self.thinking = threading.Event()
        self.may_answer = threading.Event()


@pytest.fixture
def slow_bots(monkeypatch):
    """Keeps every bot thinking until the test lets it answer."""
    gate, choose = SlowBots(), bots._choose

    def choose_slowly(*arguments):
        gate.thinking.set()
        gate.may_answer.wait(PATIENCE)
        return choose(*arguments)

    monkeypatch.setattr(bots, "_choose", choose_slowly)
    yield gate
    gate.may_answer.set()
