"""A record that was put in another's place is never counted as that game."""

import json
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from spring_kingdom import Rules
from spring_kingdom._cli import app
from spring_kingdom.lab.running.store import Run
from tests.lab.helpers import ROOT
from tests.lab.running.tools import RANDOM, Counting, fill, records, rows

pytestmark = pytest.mark.usefixtures("no_pages")


def command(*words):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def stored(version, folder):
    return Run.open(shutil.copytree(ROOT / f"tests/data/v{version}/run", folder))


def with_method(**changes):
    return replace(RANDOM, method=replace(RANDOM.method, **changes))


@pytest.mark.parametrize(
    ("other", "number"),
    [
        (with_method(bots=("greedy",)), 2),
        (with_method(seed=2), 2),
        (with_method(random_tiles=2), 2),
        (replace(RANDOM, rules=Rules(round_limit=2)), 2),
        (RANDOM, 1),
        (RANDOM, 4),
        (1, 2),  # the same game, as earlier versions played it
        (2, 2),
    ],
)
def test_it_is_named_and_left_out_and_then_played_again(other, number, tmp_path):
    folder, place = tmp_path / "all" / "run", tmp_path / "other"
    run, workers = fill(folder, 3), Counting()
    before = records(folder), rows(folder)
    source = stored(other, place) if other in (1, 2) else fill(place, number, other)
    shutil.copy(source.record_path(number), run.record_path(2))

    around = command("report", folder.parent, "--json")
    assert f"Left out {run.record_path(2)}," in around.stderr
    assert json.loads(around.stdout)["games"] == 2
    own = command("report", folder, "--json")
    assert "It leaves out game 2," in own.stderr
    assert json.loads(own.stdout)["games"] == 2
    assert run.record_path(2).with_suffix(".foreign").read_text("utf-8") == source.record(number)

    shutil.copy(source.record_path(number), run.record_path(2))
    fill(folder, 3, workers=workers)
    assert workers.asked == [2]
    assert records(folder) == before[0]
    assert rows(folder).equals(before[1])


def test_rows_that_were_copied_with_it_do_not_vouch_for_it(tmp_path):
    run, workers = fill(tmp_path / "run", 3), Counting()
    other = fill(tmp_path / "other", 2, with_method(seed=2))
    for name in ("records", "rows"):
        shutil.copytree(other.folder / name, run.folder / name, dirs_exist_ok=True)
    fill(run.folder, 3, workers=workers)
    assert workers.asked == [1, 2]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("lost", [1, 2])
def test_a_copy_is_found_among_records_that_do_not_name_their_place(version, lost, tmp_path):
    run = stored(version, tmp_path / "run")
    shutil.copy(run.record_path(3 - lost), run.record_path(lost))
    assert json.loads(command("report", run.folder, "--json").stdout)["games"] == 1
    assert rows(run.folder)["game"].to_list() == [3 - lost]


def test_other_bots_are_found_in_a_folder_that_has_no_fingerprints(tmp_path):
    run = stored(1, tmp_path / "run")
    run.record_path(1).write_text(run.record(1).replace('"random"', '"greedy"'))
    assert "It leaves out game 1," in command("report", run.folder).stdout


def test_compare_names_it_and_advises_more_games_only_if_it_would_play_them(tmp_path):
    old, new = stored(1, tmp_path / "old"), fill(tmp_path / "new", 3)
    other = fill(tmp_path / "other", 3, replace(RANDOM, rules=Rules(round_limit=3, overwhelm=3)))
    shutil.copy(new.record_path(1), new.record_path(2))
    shown = command("compare", old.folder, new.folder, "--out", tmp_path / "a")
    assert "has no record of 1 game (2)" in shown.stderr
    assert "--games" not in shown.stdout
    shown = command("compare", other.folder, new.folder, "--out", tmp_path / "b")
    assert "again with --games 100" in shown.stdout
