"""The lab's commands. Drawing is slow, so only the first test draws its page."""

import json
import math
import re
import shlex
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Rules
from spring_kingdom._cli import app
from spring_kingdom._cli.lab.values import range_in, share_in, space_in
from spring_kingdom._cli.lab.variants import compared, swept
from spring_kingdom.lab.experiments.experiment import Method
from spring_kingdom.lab.experiments.folders import Progress, read_progress
from spring_kingdom.lab.reporting import pages
from spring_kingdom.lab.running import playtest
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers.threads import Threads
from tests.lab.helpers import ROOT
from tests.lab.running.tools import records, rows

BRIEF = "--bots random --set round_limit=3 --workers 1"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def played(monkeypatch):
    """The rules and seed of every game that is played."""
    games, play = [], Threads.play

    def noting(self, experiment, numbers, *rest):
        numbers = list(numbers)
        games.extend([(experiment.rules, experiment.method.seed)] * len(numbers))
        play(self, experiment, numbers, *rest)

    monkeypatch.setattr(Threads, "play", noting)
    for page in ("simulation", "comparison", "sweep", "tuning"):
        plain = SimpleNamespace(html=lambda *_, page=page: page)
        monkeypatch.setattr(pages, f"{page}_page", lambda *_, plain=plain, **__: plain)
    return games


def command(line, status=0):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def summary(line):
    return json.loads(command(f"{line} --json").stdout)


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


def test_the_pages_quick_bots_go_by_that_name_too(played):
    line = "simulate --bots Quick --set round_limit=1 --games 1 --skill-games 0"
    assert summary(line)["players"] == ["search:200"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate reserve_castles=3", "Put --set before"),
        ("simulate --edition prisoners", "--set edition=VALUE"),
        ("compare --reserve-castles=3", "--set reserve_castles=VALUE"),
        ("simulate Reserve-Castles=3", "Put --set before"),
        ("report my games", "Put quotes round"),
    ],
)
def test_a_slip_of_usage_gets_its_cure(line, words):
    assert words in " ".join(command(line, 2).stderr.replace("│", " ").split())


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


def record(number, run="run"):
    return Path(run, f"records/000001-001000/{number:06}.txt")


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


def test_runs_by_different_bots_are_compared_without_a_verdict(played):
    for bot in ("random", "greedy"):
        command(f"simulate {BRIEF} --bots {bot} --games 2 --skill-games 0 --out {bot}")
    assert {d["verdict"] for d in summary("compare random greedy")["differences"]} == {"confounded"}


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


def test_what_sides_mean():
    def sides(*words, settings=None):
        return [(name, rules) for name, rules, _ in compared(words, settings, None)]

    Path("mine.toml").write_text('edition = "prisoners"\nplayers = 3\nhand_size = 4')
    mine, table = Rules.from_toml(Path("mine.toml").read_text()), Rules(players=3)
    assert sides("mine.toml") == [
        ("standard", Rules(edition="prisoners", players=3)),
        ("mine", mine),
    ]
    assert sides("Overwhelm=3, retreat=off", settings=["players=3"]) == [
        ("standard", table),
        ("overwhelm=3, retreat=false", Rules(players=3, overwhelm=3, retreat=False)),
    ]
    assert sides("mine.toml", "overwhelm=3")[1][1].options() == mine.options() | {"overwhelm": 3}
    assert [name for name, _ in sides("mine.toml", "mine.toml")] == ["mine", "mine (2)"]
    editions = swept(["edition", "players=2,4"], None, None, 5, Method())
    assert editions[3] == ("edition=prisoners, players=4", Rules(edition="prisoners", players=4), 5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_side_has_the_name_that_it_was_saved_under(encoding, end):
    Path("rules-1.toml").write_bytes(f"# Name: Château  3{end}overwhelm = 3{end}".encode(encoding))
    assert compared(["rules-1.toml"], None, 5)[1] == ("Château 3", Rules(overwhelm=3), 5)


def test_values_as_people_type_them():
    for text in ("0..3", "0-3", "0 to 3", "3,2, 0,0", "0,2–3"):
        assert space_in([f"extra-turn-cost={text}"]) == {"extra_turn_cost": [0, 2, 3]}
    cut = ["overwhelm", "=", "3,", "4", "tile=square,", "oblong,", "retreat"]
    assert space_in(cut) == {
        "overwhelm": [3, 4],
        "tile": ["square", "oblong"],
        "retreat": list(Rules.retreat.allowed),
    }
    assert compared(["overwhelm", "=", "3"], None, None)[1].source == Rules(overwhelm=3)
    assert share_in("", "5") == share_in("", "5 %") == 0.05
    assert range_in("", "20-45") == (20, 45)
    assert range_in("", "45") == (0, 45)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate --bots clever", "unknown bot"),
        ("simulate --bots ,", "no bot is named"),
        ("simulate --bots random,greedy,random", "3 bots for 2 seats"),
        ("simulate --skill-bots random", "two different bots"),
        ("simulate --set overwelm=3", "did you mean overwhelm"),
        ("simulate --bots random --out file", "is a file"),
        ("simulate --bots random --scheduler ''", "needs an address"),
        ("simulate --set smallest_draw=1", "did you mean min_draw"),
        ("compare reserve_castles=3, overwhelm=3", "one rule set or two?"),
        ("compare overwhelm=3,overwhelm=5", "named twice"),
        ("compare", "name what to compare"),
        ("compare absent.toml", "is no file or folder"),
        ("compare . overwhelm=3", "not the folder of a `simulate` run"),
        ("compare hand_size=2", "prisoners edition only"),
        ("compare players=3 --bots random,greedy", "2 bots for 3 seats"),
        ("sweep overwhelm=3", "two values or more"),
        ("sweep overwhelm=3..12", "must be 2 to 9"),
        ("sweep round_limit", "500 rule sets"),
        ("sweep retreat retreat", "named twice"),
        ("tune --draws 0.05", "could mean 5% or 0.05%"),
        ("tune --minutes 45..20", "or a range"),
        ("tune hand_size", "prisoners edition only"),
        ("tune edition", "one at a time"),
        ("report absent", "no file or folder"),
        ("report .", "no game record"),
    ],
)
def test_bad_input_gets_one_clear_line_and_leaves_nothing(line, words):
    Path("file").touch()
    [message] = command(line, 2).stderr.splitlines()
    assert words in message
    assert list(Path().iterdir()) == [Path("file")]


def test_the_manual_names_every_flag():
    manual = (ROOT / "docs/lab.md").read_text("utf-8")
    for name in ("simulate", "compare", "sweep", "tune", "report"):
        flags = set(re.findall(r"--[a-z-]+", command(f"{name} --help").stdout)) - {"--help"}
        assert len(flags) >= 3
        assert [flag for flag in flags if flag not in manual] == []
