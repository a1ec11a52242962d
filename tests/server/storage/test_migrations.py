"""A database from every release still opens, with every game as it was."""

import json
import sqlite3
from contextlib import closing

import pytest

from spring_kingdom._server.settings import CannotStart
from spring_kingdom._server.storage import schema
from spring_kingdom._server.storage.database import FILE_NAME
from spring_kingdom._server.storage.export import export
from tests.server.samples.make import HERE, seen

VERSIONS = range(1, len(schema.MIGRATIONS) + 1)


def install(version, folder):
    """Put that version's sample in a data folder, and return what its host last saw."""
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript((HERE / f"version-{version}.sql").read_text(encoding="utf-8"))
    return json.loads((HERE / f"version-{version}.json").read_text(encoding="utf-8"))


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return [*db.execute("PRAGMA user_version"), *db.iterdump()]


@pytest.mark.parametrize("version", VERSIONS)
def test_the_games_of_each_version_go_on(version, new_site, tmp_path):
    sample = install(version, tmp_path / "data")
    host = new_site().visitor()
    host.http.cookies.clear()
    host.http.cookies["spring_kingdom"] = sample["cookie"]

    assert {game["id"] for game in host.games()} == set(sample["tables"])
    for table_id, expected in sample["tables"].items():
        tab = host.open(table_id)
        assert {field: seen(tab)[field] for field in expected} == expected
        if expected["legal_moves"]:
            tab.play()
            assert tab.table["position"] > expected["position"]


@pytest.mark.parametrize("version", VERSIONS)
def test_a_migrated_database_is_laid_out_like_a_new_one(version, new_site, tmp_path):
    def layout(site):
        return [line for line in dump(site.folder) if not str(line).startswith("INSERT")]

    install(version, tmp_path / "old")
    assert layout(new_site("old")) == layout(new_site("new"))


def test_a_migration_that_fails_half_way_changes_nothing(new_site, tmp_path, monkeypatch):
    install(1, tmp_path / "data")
    before = dump(tmp_path / "data")
    broken = "DELETE FROM moves; DROP TABLE missing;"
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, broken))
    with pytest.raises(CannotStart, match="missing"):
        new_site()
    assert dump(tmp_path / "data") == before


@pytest.mark.parametrize("version", VERSIONS)
def test_export_reads_every_version_and_changes_none(version, tmp_path):
    install(version, tmp_path / "data")
    before = dump(tmp_path / "data")
    assert export(tmp_path / "data", tmp_path / "out").records == 1
    assert dump(tmp_path / "data") == before


def test_a_game_that_a_stand_in_won_under_schema_3_is_not_the_persons_win(new_site, tmp_path):
    sample = install(3, tmp_path / "data")
    won = "Spring Kingdom record 1\nhand 1 = bow\n[board]\n1sw* 1sw* . 1sw* 1sw* 2sw\n[moves]\n"
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as db, db:
        [[table_id]] = db.execute("SELECT id FROM tables WHERE status = 'over'")
        db.execute("UPDATE tables SET winner = 1, reason = 'castles' WHERE id = ?", [table_id])
        db.execute("UPDATE seats SET level = 'medium' WHERE table_id = ?", [table_id])
        db.execute(
            "UPDATE games SET record = ? WHERE table_id = ?", [f"{won}deploy bow A3", table_id]
        )
    host = new_site().visitor()
    host.http.cookies.clear()
    host.http.cookies["spring_kingdom"] = sample["cookie"]

    assert [game["outcome"]["by_bot"] for game in host.games() if game["outcome"]] == [True]
    result = host.open(table_id).table["scene"]["result"]
    assert (result["title"], result["text"][-27:]) == (
        "A bot won for {1}",
        "A bot made {1's} last move.",
    )
    assert 'stand-in = "medium: 1"' in host.record(table_id)
