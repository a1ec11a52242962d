"""A run knows the files that a user's bot first touches in play."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from sqlite3 import connect
from types import SimpleNamespace

import pytest

from spring_kingdom.lab.experiments import BOT_FILES, edited_files
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers.cluster import Cluster
from tests.lab.running.test_fingerprints import command, experiment, lay_out
from tests.lab.running.tools import fill, records

BOT = """
import importlib, json, os, pathlib, sqlite3
from concurrent.futures import ThreadPoolExecutor
from spring_kingdom.bots import make_bot

HERE = pathlib.Path(__file__).parent

class Mine:
    def __init__(self, seed):
        self.seed, self.place = seed, None

    def choose(self, view):
        if self.place is None:
            self.place = int((HERE / f"book_{view.rules.edition}.json").read_text())
            {more}
        return view.legal_moves()[self.place]
"""
READING = """
(HERE / "book.txt").read_text()
importlib.import_module("helper")
make_bot(f"{HERE}/other.py:Other")
ThreadPoolExecutor().submit(pathlib.Path(__file__).with_suffix(".ini").read_text).result()
max(HERE.glob("models/*.npz")).read_bytes()
[file.read_bytes() for file in HERE.rglob("*.book")]
sqlite3.connect(HERE / ("openings" + ".db")).execute("select * from sqlite_master")
os.path.exists(HERE / "optional.toml")
"""
LOGGING = """
open("debug.log", "a").write("moved")
(HERE / "stats.json").write_text(str(os.urandom(8)))
(HERE / "logs" / f"{len(os.listdir(HERE / 'logs'))}-{os.getpid()}").write_text("played")
count = HERE / "count.json"
(HERE / "next").write_text(str(int(count.read_text()) + 1)), os.replace(HERE / "next", count)
with sqlite3.connect(HERE / "games.db") as db: db.execute("insert into t values (1)")
"""
OTHER = "class Other:\n    def __init__(self, seed): pass\n    def choose(self, view): pass\n"
EDITS = {  # what changes, and its name in the run
    "book_coast.json": "book_coast.json",
    "book.txt": "book.txt",
    "helper.py": "helper.py",
    "other.py": "other.py",
    "mine.ini": "mine.ini",
    "models/2.npz": "models/*.npz",
    "second.book": "*.book",
    "openings.db": "openings.db",
    "optional.toml": "optional.toml",
}


def bot(folder, more=""):
    lay_out(folder, {"mine.py": BOT.replace("{more}", more.replace("\n", "\n" + 12 * " "))})
    lay_out(folder, {"book_coast.json": "0"})
    return f"{folder / 'mine.py'}:Mine"


def test_each_file_that_it_reads_outdates_its_run_and_none_that_it_writes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = bot(tmp_path, READING + LOGGING)
    empty = "book.txt", "helper.py", "mine.ini", "models/1.npz", "first.book", "openings.db"
    lay_out(
        tmp_path, dict.fromkeys((*empty, "logs/0"), "") | {"other.py": OTHER, "count.json": "0"}
    )
    with closing(connect("games.db")) as database:
        database.execute("create table t(x)")
    for games in 2, 3:
        run = fill(tmp_path / "run", games, experiment(name, "random"))
    assert Path("count.json").read_text() == "3"
    lay_out(tmp_path, {"notes.md": "", "helper.py": "# A comment."})
    assert Run.open(run.folder).why_outdated() is None
    for file, part in EDITS.items():
        before = edited_files(run.folder)
        lay_out(tmp_path, {file: "edited"})
        assert f"{part} of {name}" in edited_files(run.folder).keys() - before.keys()


@pytest.mark.usefixtures("no_pages")
def test_after_such_an_edit_the_same_command_plays_the_new_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = "--bots", "mine:Mine,random", "--set", "round_limit=2", "--games", 1, "--workers", 1
    simulate = "simulate", *flags, "--skill-games", 0
    bot(tmp_path)
    assert command(*simulate).exit_code == 0
    [first] = Path("lab").iterdir()
    kept = json.loads((first / BOT_FILES).read_text())
    assert kept == {"mine:Mine": {"book_coast.json": "5feceb66ffc86f38"}}
    lay_out(tmp_path, {"book_coast.json": "-1"})
    refused = command(*simulate, "--out", first)
    assert refused.exit_code == 2
    assert "book_coast.json of mine:Mine has changed" in " ".join(refused.stderr.split())
    assert command(*simulate).exit_code == 0
    [second] = set(Path("lab").iterdir()) - {first}
    assert records(first) != records(second)
    assert Run.open(first).method_digest() != Run.open(second).method_digest()


def test_such_an_edit_stops_a_run_that_is_under_way(tmp_path):
    planned = experiment(bot(tmp_path), "random")
    fill(tmp_path / "run", 1, planned)
    lay_out(tmp_path, {"book_coast.json": "-1"})
    with pytest.raises(ValueError, match=r"book_coast\.json changed while .*Mine was playing"):
        fill(tmp_path / "run", 2, planned)
    assert len(records(tmp_path / "run")) == 1


def test_a_worker_reports_such_files_and_adds_no_game_without_them(tmp_path):
    planned = experiment(name := bot(tmp_path), "random")
    with ThreadPoolExecutor(1) as worker:
        client = SimpleNamespace(get_executor=lambda pure: worker)
        fill(tmp_path / "run", 1, planned, Cluster(client, 1, 60))
        assert list(json.loads((tmp_path / "run" / BOT_FILES).read_text())[name]) == [
            "book_coast.json"
        ]

        def elsewhere(*call):
            """A worker without the bot gets a copy, which has only the files known so far."""
            (tmp_path / "mine.py").unlink()
            return worker.submit(*call)

        client.get_executor = lambda pure: SimpleNamespace(submit=elsewhere)
        with pytest.raises(ValueError, match=r"a worker lacks book_coast\.json"):
            fill(tmp_path / "other", 1, experiment(name, "random"), Cluster(client, 1, 60))
    assert records(tmp_path / "other") == []


def test_a_damaged_list_of_files_is_named(tmp_path):
    lay_out(tmp_path, {BOT_FILES: "[]"})
    with pytest.raises(ValueError, match=r"bot_files\.json is damaged"):
        edited_files(tmp_path)
