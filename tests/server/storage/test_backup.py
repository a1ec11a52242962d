"""A backup has all that the host has stored, or else there is none."""

import sqlite3
import sys
from contextlib import closing
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from spring_kingdom._cli import app
from tests.server.harness import ME
from tests.server.storage.test_migrations import install


def backup(data_dir, out):
    return CliRunner().invoke(app, ["backup", "--data-dir", str(data_dir), "--out", str(out)])


def test_a_backup_made_while_serving_restores_games_feedback_and_the_lab(new_site, tmp_path):
    site, out = new_site("my 100% games?"), tmp_path / "backup.zip"
    host = site.host()
    tab = host.start(ME, ME)
    tab.play_turn()
    host.call("PUT", f"/api/tables/{tab.id}/feedback", json={"comment": "so far so good"})
    saved = {"name": "Big hands", "rules": {"max_draw": 5}}
    host.call("POST", "/api/lab/rule-sets", json=saved)
    run = site.folder / "lab/runs/one"
    (run / "records").mkdir(parents=True)
    for name in ("records/1.txt", ".lock", "records/.2.txt.part"):
        (run / name).write_text(name)
    out.write_text("an older backup")
    with closing(sqlite3.connect(site.database)) as writing:
        writing.execute("BEGIN IMMEDIATE")
        writing.execute("DELETE FROM feedback")
        assert backup(site.folder, out).output == f"1 game and 2 files of the lab in {out}\n"

    with ZipFile(out) as archive:
        archive.extractall(tmp_path / "restored")
    restored = new_site("restored")
    again = restored.host()
    assert again.record(tab.id) == host.record(tab.id)
    assert again.get("/api/host/tables") == host.get("/api/host/tables")
    assert again.get("/api/lab")["rule_sets"] == host.get("/api/lab")["rule_sets"] != []
    assert (restored.folder / "lab/runs/one/records/1.txt").read_text() == "records/1.txt"
    for each in (tab, same := again.open(tab.id)):
        each.play_turn()
    assert again.record(same.id) == host.record(tab.id)
    if sys.platform != "win32":
        assert [path.stat().st_mode & 0o077 for path in (out, restored.database)] == [0, 0]


@pytest.mark.parametrize(
    ("data_dir", "out", "words"),
    [
        ("nowhere", "old.zip", "no games"),
        (".", "old.zip", "no games"),
        ("old.zip", "old.zip", "no games"),
        ("damaged", "old.zip", "damaged"),
        ("data", "nowhere/new.zip", "no folder"),
        ("data", "data", "is a folder"),
        ("data", "data/games.sqlite3", "must end in .zip"),
    ],
)
def test_a_wrong_path_fails_and_changes_nothing(data_dir, out, words, tmp_path):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    install(3, tmp_path / "data")
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged/games.sqlite3").write_text("not a database" * 99)
    (tmp_path / "old.zip").write_text("an older backup")
    before = files()
    result = backup(tmp_path / data_dir, tmp_path / out)
    assert (result.exit_code, words in result.output) == (2, True)
    assert files() == before


def test_a_backup_kept_in_the_lab_does_not_take_in_the_one_before(tmp_path):
    install(1, tmp_path / "data")
    (tmp_path / "data/lab").mkdir()
    for _ in range(2):
        assert "0 files" in backup(tmp_path / "data", tmp_path / "data/lab/backup.zip").output
