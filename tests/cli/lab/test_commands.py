"""The lab's commands. Drawing is slow, so only the first test draws its page."""

import json
import os
import shutil
from pathlib import Path

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom.lab.experiments.folders import Progress, read_progress
from spring_kingdom.lab.running.store import Run
from tests.cli.lab.tools import BRIEF, command, record, summary
from tests.lab.helpers import ROOT
from tests.lab.running.tools import records, rows


def test_simulate_writes_rows_records_and_a_report_that_agree():
    result = summary("simulate --bots greedy --set players=3 --games 5 --workers 2 --out run")
    folder = Path("run")
    games = [Game.from_record(record) for record in records(folder)]
    winners = [game.outcome.winner for game in games]
    assert result["games"] == len(games) == 5
    assert result["wins"] == [winners.count(seat) for seat in (1, 2, 3)]
    assert result["draws"] == winners.count(None)
    assert result["median_turns"] == rows(folder)["turns"].median()
    assert [(match["player"], match["games"]) for match in result["skill"]] == [("greedy", 6)]
    assert json.loads((folder / "summary.json").read_text()) == result
    assert read_progress(folder) == Progress("done", 11, 11)
    page = (folder / "report.html").read_text("utf-8")
    assert "spring-kingdom simulate --set players=3 --bots greedy --games 5<" in page


def test_the_same_command_finds_its_folder_and_report_plays_nothing(played):
    first = command(f"simulate {BRIEF} --games 3 --skill-games 2")
    assert "not enough games to tell" in first.stdout.lower()
    result = summary(f"simulate {BRIEF} --games 4 --skill-games 2")
    [folder] = Path("lab").iterdir()
    assert str(folder / "report.html") in first.stdout
    shutil.rmtree(folder / "rows")
    assert summary(f"report {folder.as_posix()}") == result
    assert len(played) == 6


def test_simulate_plays_on_from_a_record_with_fresh_deals(played):
    whole = Game.from_record((ROOT / "tests/data/v1/prisoners.txt").read_bytes())
    Path("over.txt").write_text(whole.to_record(), "utf-8")
    Path("start.txt").write_text(whole.rewound(50).to_record(), "utf-16")
    assert summary("simulate --from start.txt --bots random --games 3 --out run")["games"] == 3
    games = [Game.from_record(record).history for record in records(Path("run"))]
    assert {history[:50] for history in games} == {whole.history[:50]}
    assert len(set(games)) == len(played) == 3
    assert "over.txt: that game is over" in command("simulate --from over.txt", 2).stderr
    plain = "simulate --rules run/rules.toml --bots random --random-tiles 0 --out run"
    assert "differs in its start" in command(plain, 2).stderr


@pytest.mark.skipif(not Path("/dev/fd").exists(), reason="pipes have no names here")
@pytest.mark.parametrize("question", ["simulate", "compare overwhelm=3", "sweep overwhelm=3,4"])
def test_the_record_to_play_on_from_may_come_through_a_pipe(question):
    whole = Game.from_record((ROOT / "tests/data/v1/prisoners.txt").read_bytes())
    read, write = os.pipe()
    with os.fdopen(write, "w", encoding="utf-8") as pipe:
        pipe.write(whole.rewound(10).to_record())
    with os.fdopen(read):
        found = summary(f"{question} --from /dev/fd/{read} --bots random --games 1")
    assert found.get("summaries", [found])[0]["rules"]["edition"] == "prisoners"


def test_report_reads_a_folder_of_peoples_records(played):
    shutil.copytree(ROOT / "tests/data/v1", "games", ignore=shutil.ignore_patterns("run"))
    Path("games/notes.txt").write_text("bring snacks")
    shown = command("report games --json --out pages/ours.html")
    assert json.loads(shown.stdout)["other_rule_sets"]
    assert "Left out 1 file" in shown.stderr
    assert Path("pages/ours.html").read_text() == "simulation"


def test_report_says_whose_findings_it_prints_and_counts_a_runs_games_once(played):
    command(f"simulate {BRIEF} --games 3 --skill-games 4 --out all/monday")
    command(f"compare overwhelm=3 {BRIEF} --games 2 --out all/tuesday")
    result = summary("report all")
    assert [each["games"] for each in (result, *result["other_rule_sets"])] == [3, 2]
    said = command("report all").stderr
    assert "Left out 6 games of the lab's" in said
    assert "the 3 games of “Coast, 2 players, round limit 3”" in said
    assert "1 other rule set" in said


def test_report_never_pools_two_versions_of_a_bot_nor_reads_what_was_set_aside(played):
    shutil.copytree(ROOT / "tests/data/v1/run", "all/old")
    rules = Run.open(Path("all/old")).experiment.rules
    Path("rules.toml").write_text(rules.to_toml())
    line = "simulate --rules rules.toml --bots random --skill-games 0 --workers 1"
    command(f"{line} --games 3 --out all/new")
    command(f"{line} --games 1 --seed 5 --out all/more")
    shutil.copy(record(1, "all/new"), record(9, "all/new").with_suffix(".late"))
    result = summary("report all")
    assert [each["games"] for each in (result, *result["other_rule_sets"])] == [4, 2]


def test_a_sweep_speaks_from_the_standard_rules_and_keeps_its_json_in_order(played):
    line = f"sweep overwhelm=3..5 {BRIEF} --games 2"
    shown = " ".join(command(line).stdout.split())
    assert "Is “overwhelm 3” better than “overwhelm 4”?" in shown
    assert "run this again with --games 100." in shown
    assert summary(line)["baseline"] == "overwhelm=3"


def test_a_rule_set_compared_with_itself_is_pointed_out(played):
    assert "are the same" in command(f"compare overwhelm=4 {BRIEF} --games 1").stderr
    assert "are the same" not in command(f"compare overwhelm=3 {BRIEF} --games 1").stderr


@pytest.mark.parametrize(
    "line",
    [
        "simulate --set hand_size=2 --skill-games 0",
        "compare hand_size=2",
        "sweep hand_size=1,2",
        "tune hand_size retreat --confirm-games 1",
    ],
)
def test_an_idle_option_is_played_with_a_note(played, line):
    said = command(f"{line} {BRIEF} --games 1").stderr
    assert said.count("does nothing") == said.count("Cards are drawn by income") == 1
    assert played


def test_a_run_of_the_first_release_opens_with_the_same_rules_and_games(played):
    shutil.copytree(ROOT / "tests/data/v2/run", "old")
    before, result = records(Path("old")), summary("report old")
    assert (result["games"], result["rules"]) == (2, Rules(round_limit=3).options())
    assert (records(Path("old")), played) == (before, [])


def test_the_pages_quick_bots_go_by_that_name_too(played):
    line = "simulate --bots Quick --set round_limit=1 --games 1 --skill-games 0"
    assert summary(line)["players"] == ["search:200"]


def test_compare_uses_an_earlier_run_and_plays_the_other_side_alike(played):
    command(f"simulate {BRIEF} --games 4 --seed 7 --skill-games 0 --out old")
    before, _ = Path("old/games.parquet").stat().st_mtime_ns, played.clear()
    result = summary("compare old reserve_castles=3 --out both")
    assert played == [(Rules(round_limit=3, reserve_castles=3), 7)] * 4
    assert Path("old/games.parquet").stat().st_mtime_ns == before
    [side] = Path("both/runs").iterdir()
    assert summary("report both") == result
    assert summary(f"report {side.as_posix()}")["games"] == 4
    command("compare old reserve_castles=3 --out both --games 5")
    assert len(played) == 6
    refused = command("compare old reserve_castles=4 --out both", 2)
    assert "reserve_castles was 3, not 4" in refused.stderr


def test_runs_by_different_bots_are_compared_without_a_verdict(played):
    for bot in ("random", "greedy"):
        command(f"simulate {BRIEF} --bots {bot} --games 2 --skill-games 0 --out {bot}")
    assert {d["verdict"] for d in summary("compare random greedy")["differences"]} == {"confounded"}


def test_sweep_plays_the_cells_that_no_earlier_run_has(played):
    command(f"simulate {BRIEF} --games 2 --skill-games 0 --out old")
    played.clear()
    command("sweep old overwhelm=3..4 retreat --out grid")
    cells = {(rules.overwhelm, rules.retreat, rules.round_limit) for rules, _ in played}
    assert cells == {(3, True, 3), (3, False, 3), (4, False, 3)}
    assert Path("grid/report.html").read_text() == "sweep"
    command("sweep old " + " ".join(path.as_posix() for path in Path("grid/runs").iterdir()))
    assert len(played) == 6
    assert "old is no cell of this grid" in command("sweep old overwhelm=2,3", 2).stderr


def test_tune_meets_an_aim_confirms_it_on_fresh_seeds_and_resumes(played):
    line = f"tune round_limit=2..6 --turns 9..11 {BRIEF} --games 3 --confirm-games 30 --out t"
    result = summary(line)
    assert Rules.from_toml(Path("t/pick.toml").read_text()) == Rules(round_limit=5)
    assert (result["verdict"], result["confirmation"]["games"]) == ("met", 30)
    assert (result["confirmation"]["median_turns"], result["baseline"]["median_turns"]) == (10, 6)
    assert {seed for _, seed in played[:15]} == {0}
    assert 0 not in {seed for _, seed in played[15:]}
    assert read_progress(Path("t")) == Progress("done", 75, 75)
    assert summary(line) == summary("report t") == result
    assert len(played) == 75
    assert "differs in its aims" in command(f"{line} --draws 5", 2).stderr
