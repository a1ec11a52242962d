"""Nothing is lost: not by a restart, and not by a disk or a database that fails."""

import asyncio
import random
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from spring_kingdom._play import NotFound, Visitor
from spring_kingdom._play.refusals import StorageFailure
from spring_kingdom._server.settings import CannotStart
from spring_kingdom._server.storage import database, host, schema, tables
from spring_kingdom._server.storage.database import Database
from spring_kingdom._server.storage.export import export
from spring_kingdom._server.storage.folder import back_up, open_folder
from tests.server.harness import BOT, ME, OPEN, eventually, refused


def sql(site, statement, *values):
    with closing(sqlite3.connect(site.database)) as db, db:
        return db.execute(statement, values).fetchall()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.01)
    monkeypatch.setattr("spring_kingdom._play.room.room.RETRY_SECONDS", 0.01)


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_after_a_restart_the_game_goes_on_as_it_would_have(new_site, edition):
    def play(site, restart):
        ada, chance = site.visitor(), random.Random(2)
        tab = ada.start(ME, ME, ME, rules={"edition": edition}, quick_setup=False)
        for moves in (5, 60, 20):
            for _ in range(moves):
                tab.play(chance)
            tab.act("take_back")
            tab.play(chance)
            if restart:
                site.restart()
                tab = ada.open(tab.id)
            tab.act("take_back")
        return ada.record(tab.id), tab.table["position"]

    assert play(new_site("restarted"), restart=True) == play(new_site("steady"), restart=False)


def test_a_move_is_in_the_database_when_it_is_acknowledged(site, ada):
    tab = ada.start(ME, ME)
    for position in range(1, 10):
        tab.play()
        assert sql(site, "SELECT position FROM tables WHERE id = ?", tab.id) == [(position,)]


def test_after_a_restart_bots_go_on_without_anybody_opening_the_table(new_site):
    site = new_site(pace=3600)
    ada = site.visitor()
    ada.create(BOT, ME)
    site.settings["pace"] = 0
    site.restart()
    assert eventually(lambda: ada.games()[0]["your_turn"])


def test_a_locked_database_refuses_the_move_and_changes_nothing(impatient, new_site):
    site = new_site()
    ada = site.visitor()
    tab = ada.start(ME, ME)
    before = tab.table
    with closing(sqlite3.connect(site.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with refused("storage", "locked by another program. Nothing was changed"):
            tab.play()
        with refused("storage", "locked"):
            ada.create()
        assert tab.now() == before
        assert len(ada.games()) == 1
    tab.play()
    assert tab.table["position"] == 1


def test_a_bot_whose_move_cannot_be_saved_says_so_and_tries_again(impatient, new_site, slow_bots):
    site = new_site()
    tab = site.visitor().start(BOT, ME)
    with closing(sqlite3.connect(site.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        slow_bots.may_answer.set()
        assert tab.next("error")["code"] == "storage"
        assert tab.now()["position"] == 0
    assert tab.next("table")["position"] == 1


def test_a_full_disk_refuses_the_move_and_changes_nothing(new_site):
    site = new_site()
    ada = site.visitor()
    tab = ada.start(ME, ME, rules={"cards_per_suit": 30, "castles_to_win": 6, "min_draw": 1})
    # SQLite's own limit on the file's size fails as a full disk does.
    site.server.services.database._writer.execute("PRAGMA max_page_count = 1")
    with refused("storage", "disk is full"):
        tab.play_out()
    seen = list(tab.history), tab.now()["position"]
    site.restart()
    tab = ada.open(tab.id)
    assert (tab.history, tab.table["position"]) == seen
    tab.play()


def test_a_damaged_game_is_reported_without_its_cards_and_spares_the_others(new_site):
    site = new_site()
    ada = site.visitor()
    damaged, whole = ada.start(ME, ME), ada.create(ME, ME)
    damaged.play()
    sql(site, "UPDATE moves SET move = 'draw bow'")
    site.restart()
    with refused("storage", "damaged") as refusal:
        ada.open(damaged.id)
    assert "bow" not in str(refusal.value)
    assert ada.open(whole).table["can"]["play"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET record = 'nonsense'",
        "UPDATE games SET seed = 'zz'",
        "UPDATE tables SET proposal = '{}', rules = '{'",
        "DELETE FROM games",
    ],
)
def test_each_player_can_take_a_damaged_game_off_their_list(new_site, damage):
    site = new_site()
    ada, bob, stranger = site.visitor(), site.visitor(), site.visitor()
    table_id = ada.create(ME, OPEN)
    bob.open(table_id).ask("sit", seat=2)
    sql(site, damage)
    site.restart()
    with refused("not-found"):
        stranger.remove(table_id)
    ada.remove(table_id)
    assert (ada.games(), len(bob.games())) == ([], 1)
    bob.remove(table_id)
    assert sql(site, "SELECT id FROM tables") == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * 4096 + data[8192:],
        lambda data: b"",
        lambda data: data[:1],
    ],
    ids=["overwritten", "cut short", "a bad page", "no byte", "one byte"],
)
def test_a_damaged_database_stops_the_start_and_is_left_as_found(new_site, damage):
    site = new_site()
    site.visitor().create()
    site.stop()
    site.database.write_bytes(found := damage(site.database.read_bytes()))
    with pytest.raises(CannotStart, match=r"games\.sqlite3.*damaged"):
        site.start()
    assert site.database.read_bytes() == found


@pytest.mark.parametrize("size", [None, 0, 1, 100, 8192])
def test_a_log_that_outlives_its_database_is_never_overwritten(size, tmp_path):
    with open_folder(tmp_path / "live") as db:
        asyncio.run(db.write(lambda db: db.execute("INSERT INTO host_browsers VALUES ('x')")))
        folder = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    file = folder / database.FILE_NAME
    file.unlink() if size is None else file.write_bytes(file.read_bytes()[:size])

    def files():
        return [path.read_bytes() for path in (file, Path(f"{file}-wal")) if path.exists()]

    found = files()
    assert found[-1]
    with pytest.raises(CannotStart, match=r"damaged|missing"), open_folder(folder):
        pass
    for copy in (export, back_up):
        with pytest.raises(StorageFailure, match=r"damaged|missing"):
            copy(folder, tmp_path / "out.zip")
    assert files() == found


def test_once_idle_the_file_alone_is_whole_even_if_somebody_was_reading(
    new_site, tmp_path, monkeypatch
):
    monkeypatch.setattr(database, "IDLE_SECONDS", 0.01)
    site = new_site()
    ada = site.visitor()
    with database.inspected(site.database):
        tab = ada.start(ME, ME)
        for _ in range(5):
            tab.play()
        assert database.has_log(site.database)
    assert eventually(lambda: not database.has_log(site.database))
    shutil.copy(site.database, tmp_path / "alone")
    with closing(sqlite3.connect(tmp_path / "alone")) as db:
        assert db.execute("SELECT position FROM tables").fetchall() == [(5,)]


@pytest.mark.parametrize(
    ("pragma", "words"),
    [
        (f"user_version = {len(schema.MIGRATIONS) + 1}", "newer release"),
        ("application_id = 1", "another program"),
    ],
)
def test_a_database_that_is_not_understood_is_left_alone(new_site, pragma, words):
    site = new_site()
    site.stop()
    sql(site, f"PRAGMA {pragma}")
    found = site.database.read_bytes()
    with pytest.raises(CannotStart, match=words):
        site.start()
    assert site.database.read_bytes() == found


def test_writes_that_arrive_during_a_commit_share_the_next_one(tmp_path):
    statements, started, may_finish = [], threading.Event(), threading.Event()

    def slow(db):
        db.set_trace_callback(statements.append)
        started.set()
        may_finish.wait()

    def add(number):
        return lambda db: db.execute("INSERT INTO host_browsers VALUES (?)", (number,))

    async def write(db):
        first = asyncio.create_task(db.write(slow))
        await asyncio.to_thread(started.wait)
        others = asyncio.gather(*(db.write(add(number)) for number in range(50)))
        may_finish.set()
        await asyncio.gather(first, others)

    with closing(Database(tmp_path / "games")) as db:
        asyncio.run(write(db))
    assert statements.count("COMMIT") == 2
    assert len(statements) > 50


def test_removing_a_game_that_is_not_there_undoes_nobody_elses_write(tmp_path):
    async def at_one_moment(opened):
        removal = tables.DatabaseStorage(opened).unlist_unopened("missing", Visitor("ada"))
        write = opened.write(lambda db: host.set_choice(db, "network", "home"))
        refusal, _ = await asyncio.gather(removal, write, return_exceptions=True)
        assert isinstance(refusal, NotFound)
        assert await opened.read(lambda db: host.choice(db, "network")) == "home"

    with open_folder(tmp_path) as opened:
        asyncio.run(at_one_moment(opened))
