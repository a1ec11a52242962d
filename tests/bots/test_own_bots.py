"""A user's bot imports the same things wherever it is named."""

import pickle
import sys
from contextlib import closing

import pytest

from spring_kingdom import Game
from spring_kingdom.bots import BotProcess, make_bot

BOT = """
{top}

class Mine:
    def __init__(self, seed):
        pass

    def choose(self, view):
        {lazily}
        return view.legal_moves()[helper.PLACE]
"""
POOLED = """
import multiprocessing
import helper

def place(more):
    return helper.PLACE + more

class Mine:
    def __init__(self, seed):
        self.more = 1

    def think(self):
        return place(self.more)

    def choose(self, view):
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            return view.legal_moves()[pool.apply_async(self.think).get(60)]
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def view():
    return Game(seed=1).view(1)


def write(file, place, text=None, top="import helper", lazily=""):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text or BOT.format(top=top, lazily=lazily))
    file.with_name("helper.py").write_text(f"PLACE = {place}")
    return f"{file}:Mine"


def place(bot, view):
    return view.legal_moves().index(bot.choose(view))


@pytest.mark.parametrize("file", ["mine.py", "my bot.py", "mine.v2.py", "random.py", "pytest.py"])
def test_it_imports_the_file_beside_it_whatever_it_is_called(file, tmp_path, view):
    write(tmp_path / "bots" / file, 2)
    libraries = sys.modules["random"], sys.modules["pytest"]
    assert place(make_bot(f"bots/{file}:Mine"), view) == 2
    assert (sys.modules["random"], sys.modules["pytest"]) == libraries


@pytest.mark.parametrize("name", ["team/mine.py:Mine", "team.mine:Mine"])
def test_it_can_be_part_of_a_package(name, tmp_path, view):
    write(tmp_path / "team/mine.py", 3, top="from . import helper")
    (tmp_path / "team/__init__.py").touch()
    bot = make_bot(name)
    assert place(bot, view) == 3


@pytest.mark.parametrize(
    "imports",
    [
        {},
        {"top": "", "lazily": "import helper"},
        {"top": "import importlib", "lazily": "helper = importlib.import_module('helper')"},
    ],
)
def test_two_versions_each_keep_their_own_helper(imports, tmp_path, view):
    names = [write(tmp_path / f"v{n}/mine.py", n, **imports) for n in (1, 2)]
    bots = [make_bot(name) for name in names * 2]
    assert [place(bot, view) for bot in bots * 2] == [1, 2] * 4


def test_the_callers_own_module_of_that_name_is_left_alone(tmp_path, view, monkeypatch):
    (tmp_path / "helper.py").write_text("PLACE = 0")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "helper", raising=False)
    callers = __import__("helper")
    assert place(make_bot(write(tmp_path / "bots/mine.py", 4)), view) == 4
    assert __import__("helper") is callers


def test_an_edit_to_a_helper_shows_in_the_next_bot_made(tmp_path, view):
    bots = [make_bot(write(tmp_path / "mine.py", n)) for n in (1, 2)]
    assert [place(bot, view) for bot in bots] == [1, 2]


def test_it_can_be_pickled(tmp_path, view):
    bot = make_bot(write(tmp_path / "pickled.py", 2))
    assert place(pickle.loads(pickle.dumps(bot)), view) == 2


@pytest.mark.parametrize("file", ["mine.py", "mine.v2.py"])
def test_it_can_spawn_a_pool(file, tmp_path, view):
    make_bot(write(tmp_path / "other" / file, 0))
    assert place(make_bot(write(tmp_path / "bots" / file, 2, POOLED)), view) == 3


def test_in_a_process_it_spawns_a_pool_and_plays_one_version_throughout(
    tmp_path, view, monkeypatch
):
    (tmp_path / "helper.py").write_text("PLACE = 0")
    monkeypatch.syspath_prepend(tmp_path)  # as `python -m` does
    name = write(tmp_path / "bots/mine.py", 2, POOLED)
    with closing(BotProcess(name, time_limit=60)) as process:
        process.begin(0)
        assert process.choose(view)[0] == view.legal_moves()[3]
        write(tmp_path / "bots/mine.py", 2, "raise SystemExit")
        process.begin(1)
