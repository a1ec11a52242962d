"""Games, rows and workers are known by all that they come from."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, RecordError
from spring_kingdom._cli import app
from spring_kingdom.lab.experiments.experiment import Experiment, Method
from spring_kingdom.lab.experiments.folders import Outdated
from spring_kingdom.lab.games.players import files_of
from spring_kingdom.lab.running.playtest import Listener, NamedRun, open_playtest
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers import rows as columns
from spring_kingdom.lab.workers.cluster import Task, _copy_of, play_chunk, release
from spring_kingdom.lab.workers.threads import Threads
from tests.lab.helpers import ROOT, SHORT
from tests.lab.running.tools import Counting, fill, records, rows
from tests.native.checkout import copied

BOT = """
import importlib.util, json, pathlib, sys
import helper
from parts import deep

HERE = pathlib.Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "library"))
import far
plugin = importlib.import_module("plug" + "in")
spec = importlib.util.spec_from_file_location("unlisted", HERE / "by_path.py")
spec.loader.exec_module(importlib.util.module_from_spec(spec))

class Mine:
    def __init__(self, seed):
        self.setting = (HERE / f"level{1}.txt").read_text()
        (HERE / "stats.json").write_text(str(seed))

    def choose(self, view):
        import later
        json.loads((HERE / "book.json").read_text())
        with (HERE / "moves.txt").open("a") as log:
            log.write("moved")
        return view.legal_moves()[helper.PLACE]
"""
FILES = {
    "helper.py": "import second\nPLACE = 0",
    "second.py": "X = 0",
    "parts/__init__.py": "X = 0",
    "parts/deep.py": "def f():\n    from . import deeper",
    "parts/deeper.py": "X = 0",
    "plugin.py": "X = 0",
    "by_path.py": "X = 0",
    "later.py": "def f(here):\n    return (here / 'models' / 'openings.txt').read_text()",
    "models/openings.txt": "0",
    "../library/far.py": "X = 0",
    "level1.txt": "0",
    "book.json": "0",
}
SIMPLE = """
import helper, time

class Mine:
    def __init__(self, seed):
        pass

    def choose(self, view):
        time.sleep(helper.PAUSE * (view.turn == 1 and view.step == "deploy"))
        return view.legal_moves()[helper.PLACE]
"""


def experiment(*bots):
    return Experiment(SHORT, Method(bots or ("random",), seed=1))


def lay_out(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def simple(folder, place=0, pause=0):
    lay_out(folder, {"mine.py": SIMPLE, "helper.py": f"PLACE, PAUSE = {place}, {pause}"})
    return f"{folder / 'mine.py'}:Mine"


def measured(folder):
    run = Run.open(folder)
    with open_playtest(folder, None, None, Listener()) as playtest:
        playtest.measure([NamedRun("", run, run.length())])
    return rows(folder)


def command(*words):
    return CliRunner().invoke(app, list(map(str, words)))


@pytest.mark.parametrize("name", ["bot/mine.py:Mine", "mine:Mine"])
def test_a_bot_is_known_by_every_file_that_it_plays_by_and_no_other(name, tmp_path):
    home = tmp_path / "bot"
    lay_out(home, {"mine.py": BOT, "unused.py": "", "moves.txt": "", **FILES})
    files = files_of(name, tmp_path if ".py" in name else home)
    known = {*files.parts(), *(name for name, digest in files.in_play().items() if digest)}
    assert known == {"mine.py", *(file.removeprefix("../library/") for file in FILES)}
    lay_out(home, {"helper.py": '"""Words."""\nimport second  # more\n\nPLACE = (0)\n'})
    assert files.edited() == []
    lay_out(home, {"later.py": "X = 1", "level1.txt": "10", "book.json": "10"})
    assert sorted(files.edited()) == ["later.py", "level1.txt"]
    assert files.unlike(files.in_play()) == ["book.json"]


def test_a_bot_is_known_by_its_libraries_too(tmp_path):
    imports = "def f():\n    import numpy\n    from spring_kingdom.bots import make_bot\n"
    name = simple(tmp_path)
    lay_out(tmp_path, {"helper.py": imports})
    assert {"numpy", "weights.npz"} < set(files_of(name, tmp_path).parts())


@pytest.mark.usefixtures("no_pages")
def test_after_an_edit_to_a_helper_the_same_command_plays_the_new_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = "--bots", "mine:Mine,random", "--set", "round_limit=2", "--games", 1, "--workers", 1
    simulate = "simulate", *flags, "--skill-games", 0
    simple(tmp_path)
    assert command(*simulate).exit_code == 0
    [first] = Path("lab").iterdir()
    before = records(first)
    simple(tmp_path, place=-1)
    for refused in command(*simulate, "--out", first), command("compare", first, "overwhelm=3"):
        assert refused.exit_code == 2
        assert "helper.py of mine:Mine has changed" in " ".join(refused.stderr.split())
    assert command(*simulate).exit_code == 0
    [second] = set(Path("lab").iterdir()) - {first}
    old, new = (Game.from_record(records(folder)[0]) for folder in (first, second))
    assert old.history != new.history
    assert old.tags["fingerprint"] != new.tags["fingerprint"]
    assert records(first) == before


def test_a_bot_that_is_edited_during_a_run_adds_no_game_to_it(tmp_path):
    planned = experiment(simple(tmp_path), "random")
    planned.described()
    simple(tmp_path, place=-1)
    with pytest.raises(ValueError, match=r"helper\.py changed while .*Mine was playing"):
        fill(tmp_path / "run", 2, planned)
    assert records(tmp_path / "run") == []


@pytest.mark.parametrize(
    ("file", "old", "new", "games", "row"),
    [
        ("_engine/combat.py", ">=", ">", True, True),
        ("_search/tree.py", "+= 1", "+= 2", True, False),
        ("bots/_levels.py", "2_500", "20_000", True, False),
        ("lab/games/fixtures.py", "digest_size=size", "digest_size=8", True, True),
        ("lab/experiments/experiment.py", "number - 1,", "number,", True, False),
        ("lab/measuring.py", "SURE = 0.9", "SURE = 0.8", False, True),
        ("_engine/combat.py", '"""', '# A comment.\n"""Reworded. ', False, False),
        ("lab/reporting/words.py", "import", "import os\nimport", False, False),
    ],
)
def test_an_edit_outdates_what_it_could_change(file, old, new, games, row, tmp_path):
    def digests():
        return Method().fingerprint, columns.version(), release()

    with copied(tmp_path) as checkout:
        before = digests()
        checkout.edit(file, old, new)
        outdated = [one != other for one, other in zip(before, digests(), strict=True)]
    assert outdated[0] == games
    assert outdated[1] == row
    assert outdated[2] == (games or row)


def test_other_weights_outdate_games_rows_and_workers(tmp_path):
    folder = fill(tmp_path / "run", 2, experiment()).folder
    task, before = Task(experiment().described(), release(), 10, {}), records(folder)
    [stored] = folder.glob("rows/*/*")
    pl.read_parquet(stored).with_columns(start_chance=pl.lit(7.0)).write_parquet(stored)
    with copied(tmp_path) as checkout:
        (checkout.package / "_search/weights.npz").write_bytes(b"retrained")
        for planned in experiment(), Run.open(folder).experiment:
            with pytest.raises(Outdated, match=r"weights\.npz has changed"):
                fill(folder, 3, planned)
        with pytest.raises(ValueError, match=r"a worker has another version of weights\.npz"):
            play_chunk(task, [1])
        assert measured(folder)["start_chance"].max() <= 1
    assert records(folder) == before


@pytest.mark.parametrize("version", [1, 2])
def test_a_folder_of_each_format_reports_and_is_never_added_to(version, tmp_path):
    folder = shutil.copytree(ROOT / f"tests/data/v{version}/run", tmp_path / "run")
    before = records(folder)
    assert json.loads((folder / "experiment.json").read_text())["version"] == version
    assert json.loads(command("report", folder, "--json").stdout)["games"] == 2
    assert rows(folder).select("bots", "turns").rows() == [(["random", "random"], 6)] * 2
    with pytest.raises(Outdated, match="`report` still reads them"):
        fill(folder, 3, experiment())
    assert records(folder) == before


def test_games_that_a_changed_engine_would_refuse_are_still_reported(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise RecordError("that move is no longer legal")

    fill(tmp_path, 3, experiment())
    before = records(tmp_path), rows(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(Game, "from_record", refuse)
        for version in "next", "later":
            patch.setattr(columns, "version", lambda version=version: version)
            assert measured(tmp_path)["turns"].equals(before[1]["turns"])
        assert rows(tmp_path)["start_chance"].null_count() == 3
        assert json.loads(command("report", tmp_path, "--json").stdout)["games"] == 3
        assert records(tmp_path) == before[0]
        shutil.rmtree(tmp_path / "rows")
        assert measured(tmp_path).is_empty()
    fill(tmp_path, 3, experiment(), workers := Counting())
    assert workers.asked == []
    assert records(tmp_path) == before[0]
    assert rows(tmp_path).equals(before[1])


def test_a_game_lost_on_time_is_played_again_only_under_a_longer_limit(tmp_path):
    class Listening(Listener):
        def replaying(self, games):
            self.games = games

    folder, planned = tmp_path / "run", experiment(simple(tmp_path, pause=0.5), "random")
    run, workers, listener = fill(folder, 1, planned, Threads(1, 0.25)), Counting(), Listening()
    lost, workers.time_limit = run.record(1), 0.25
    fill(folder, 1, planned, workers)
    assert (workers.asked, measured(folder)["reason"].to_list()) == ([], ["forfeit"])
    fill(folder, 1, planned, Threads(1, 60), listener)
    assert (listener.games, rows(folder)["reason"].to_list()) == (1, ["round-limit"])
    assert run.record_path(1).with_suffix(".late").read_text() == lost


@pytest.mark.parametrize("by_path", [True, False])
def test_a_worker_with_a_stale_helper_plays_the_bot_that_was_sent(by_path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = simple(tmp_path)
    planned = experiment(bot := path if by_path else "mine:Mine", "random")
    sent = _copy_of(planned.method.own_files()[bot])
    task = Task(planned.described(), release(), 60, {bot: sent})
    simple(tmp_path, place=-1)
    [played], *_ = play_chunk(task, [7])
    assert (played.row["game"], played.row["bots"]) == (7, [bot, "random"])
    game = Game.from_record(played.record)
    its = [n for n, event in enumerate(game.view(1).events()) if event.seat == 1 and event.turn]
    its = [n for n in its if game.history[n].kind == "deploy"]
    assert its
    assert all(game.history[n] == game.rewound(n).legal_moves()[0] for n in its)
    with pytest.raises(ValueError, match=r"a worker lacks .* differs in helper\.py"):
        play_chunk(task._replace(bots={bot: sent._replace(files={})}), [7])
