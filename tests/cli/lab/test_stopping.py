"""Runs that are stopped, lose files or cannot write them."""

import json
import math
import shutil
from pathlib import Path

import pytest

from spring_kingdom.lab.experiments.folders import Progress, read_progress
from spring_kingdom.lab.running import playtest
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers.threads import Threads
from tests.cli.lab.tools import BRIEF, command, record, summary
from tests.lab.running.tools import rows


def test_sides_take_turns_so_that_a_stopped_comparison_has_a_report(played, monkeypatch):
    line, play = f"compare overwhelm=3 {BRIEF} --games 6", Threads.play
    whole = summary(f"{line} --out whole")
    played.clear()

    def stopping(*arguments):
        if len(played) == 6:
            raise KeyboardInterrupt
        play(*arguments)

    monkeypatch.setattr(playtest, "_GAMES_A_THREAD", 2)
    monkeypatch.setattr(Threads, "play", stopping)
    assert "`report` on that folder" in command(f"{line} --out stopped", 130).stderr
    early = summary("report stopped")
    assert [side["games"] for side in early["summaries"]] == [4, 2]
    assert early["stopped"] == {"games": 6, "planned": 12}
    assert command("report stopped").stdout.startswith("This run was stopped after 6 of 12 games.")

    monkeypatch.setattr(Threads, "play", play)
    assert summary(f"{line} --out stopped") == summary("report stopped") == whole
    assert (len(played), read_progress(Path("stopped"))) == (12, Progress("done", 12, 12))


def stop_after(games, monkeypatch):
    """Ctrl+C, once so many more games have been kept."""
    keep, left = Run.keep, iter(range(games))

    def keep_or_stop(run, played):
        if next(left, None) is None:
            raise KeyboardInterrupt
        keep(run, played)

    monkeypatch.setattr(Run, "keep", keep_or_stop)


@pytest.mark.parametrize("number", [2, 6])
@pytest.mark.parametrize("left", [None, 0, 300])
def test_a_lost_record_costs_one_game_and_is_named(played, number, left):
    whole = summary(line := f"simulate {BRIEF} --games 6 --skill-games 0 --out run")
    Path("run/report.html").write_text("of all six")
    text = record(number).read_bytes()
    record(number).unlink()
    if left is not None:
        record(number).write_bytes(text[:left])
    short = summary("report run")
    assert (short["games"], short["missing"], rows(Path("run")).height) == (5, 1, 5)
    assert f"is on 5 games. It leaves out game {number}," in command("report run").stdout
    assert Path("run/report-earlier.html").read_text() == "of all six"
    assert len(played) == 6
    assert summary(line) == summary("report run") == whole


def test_a_comparison_counts_the_games_after_a_lost_one(played):
    command(f"compare overwhelm=3 {BRIEF} --games 4 --out run")
    [side] = Path("run/runs").glob("*overwhelm*")
    record(1, side).unlink()
    assert [each["games"] for each in summary("report run")["summaries"]] == [4, 3]
    assert "game 1 of “overwhelm 3”" in command("report run").stdout


def test_an_earlier_run_is_compared_with_all_the_games_that_it_has(played):
    command(f"simulate {BRIEF} --games 4 --skill-games 0 --out run")
    record(2).unlink()
    assert [each["games"] for each in summary("compare run overwhelm=3")["summaries"]] == [3, 4]
    assert "run has no record of 1 game" in command("compare run overwhelm=3").stderr


def test_a_table_that_cannot_be_written_is_named(played):
    Path("run/.games.parquet.part").mkdir(parents=True)
    failed = command(f"simulate {BRIEF} --games 1 --out run", 2)
    assert failed.stderr.startswith(f"Error: {Path('run/games.parquet')}: ")


def test_a_run_with_no_records_keeps_its_report(played):
    command(f"simulate {BRIEF} --games 2 --skill-games 0 --out run")
    before = Path("run/summary.json").read_text()
    shutil.rmtree("run/records")
    assert "has no record of a game" in command("report run", 2).stderr
    assert Path("run/summary.json").read_text() == before


@pytest.mark.parametrize(
    ("kept", "games", "words"),
    [(3, 3, "after 3 of 4 games"), (5, 4, "after 4 of 4 games, and 1 in a side match")],
)
def test_a_stopped_run_has_one_count(played, monkeypatch, kept, games, words):
    stop_after(kept, monkeypatch)
    assert words in command(f"simulate {BRIEF} --games 4 --out run", 130).stderr
    early = command("report run --json")
    assert words in early.stderr
    assert json.loads(early.stdout)["games"] == games
    assert json.loads(early.stdout)["stopped"] == {"games": games, "planned": 4}


def test_a_comparison_has_a_report_from_its_first_game(played, monkeypatch):
    stop_after(1, monkeypatch)
    assert (
        "after 1 of 6 games"
        in command(f"compare overwhelm=3 {BRIEF} --games 3 --out run", 130).stderr
    )
    sides = summary("report run")["summaries"]
    assert [(side["rules"]["overwhelm"], side["games"]) for side in sides] == [(4, 1), (3, 0)]


@pytest.mark.parametrize("file", ["report.html", "summary.json"])
def test_a_report_that_cannot_be_saved_is_printed_and_leaves_the_old_one(played, file):
    line = f"simulate {BRIEF} --skill-games 0 --out run --json --games"
    command(f"{line} 2")
    Path("run/report.html").write_text("old")
    Path(f"run/.{file}.part").mkdir()  # where the draft would go
    failed = command(f"{line} 3", 2)
    assert failed.stderr.startswith(f"Error: {Path('run', file)}: ")
    assert json.loads(failed.stdout)["games"] == 3
    assert Path("run/report.html").read_text() == "old"
    assert json.loads(Path("run/summary.json").read_text())["games"] == 2


def test_a_long_comparison_begins_with_a_short_lap(played, monkeypatch):
    monkeypatch.setattr(playtest, "_GAMES_A_THREAD", 1)
    monkeypatch.setattr(playtest, "_MOST_LAPS", 2)
    command(f"compare overwhelm=3 {BRIEF} --games 6")
    assert "".join(str(rules.overwhelm) for rules, _ in played) == "43" + "4433" + "444333"


@pytest.mark.parametrize("damage", [{"seed": "n/a"}, {"seed": None}, {"kind": ""}, {"bots": 3}])
def test_a_description_with_a_wrong_value_is_called_damaged(played, damage):
    command(f"simulate {BRIEF} --games 1 --skill-games 0 --out run")
    file = Path("run/experiment.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | damage))
    assert "experiment.json is damaged" in command("report run", 2).stderr


@pytest.mark.parametrize("damage", [{"games": math.inf}, {"name": None}, {"role": "Side."}])
def test_a_damaged_list_of_sides_is_named_and_its_command_mends_it(played, damage):
    whole = summary(line := f"compare overwhelm=3 {BRIEF} --games 1 --out run")
    file = Path("run/sides.json")
    file.write_text(json.dumps([side | damage for side in json.loads(file.read_text())]))
    assert "sides.json is damaged" in command("report run", 2).stderr
    assert summary(line) == summary("report run") == whole
