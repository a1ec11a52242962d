import json
import os
import signal
import subprocess
import sys
import tempfile

import pytest
from typer.testing import CliRunner

from spring_kingdom import Game
from spring_kingdom._cli import app
from tests.lab.helpers import ROOT, own

BRIEF = ("--games", 2, "--set", "round_limit=3", "--workers", 1)


def ladder(*arguments):
    return CliRunner().invoke(app, ["ladder", *map(str, arguments)])


def test_it_ranks_the_bots_and_keeps_every_game(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text("players = 4\ncards_per_suit = 9\n")
    flags = "--bots", "random,greedy", "--games", 5, "--rules", rules, "--out", tmp_path / "run"
    shown = ladder(*flags, "--set", "players=3", "--set", "edition = Prisoners")
    assert shown.exit_code == 0
    assert "Prisoners, 3 players, Quick setup, seed 0: 6 games" in shown.stdout
    report = json.loads((tmp_path / "run/ladder.json").read_text())
    assert report["rules"]["cards_per_suit"] == 9
    assert [row["bot"] for row in report["bots"]] == ["greedy", "random"]
    games = [Game.from_record(path.read_text()) for path in tmp_path.glob("run/records/*")]
    winners = [game.tags.get(f"bot {game.outcome.winner}") for game in games]
    [pairing] = report["pairings"]
    counts = [winners.count(bot) for bot in ("greedy", None, "random")]
    assert [pairing["won"], pairing["drawn"], pairing["lost"]] == counts
    assert sum(counts) == 6
    assert f"{pairing['score']['low']:.1%} to" in shown.stdout
    assert "holds the games of another run" in ladder(*flags).stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--bots", "easy"], "two bots or more"),
        (["--bots", "easy,easy"], "easy is named twice"),
        (["--bots", "easy,wizard"], 'unknown bot "wizard"'),
        (["--set", "players=9"], "players must be 2 to 4"),
        (["--set", "players"], "expected `name = value`"),
        (["--rules", "missing.toml"], "missing.toml: No such file"),
        (["--time-limit", "nan"], "0.01 to 86400"),
    ],
)
def test_bad_input_is_refused(flags, words):
    refused = ladder(*flags)
    assert refused.exit_code == 2
    assert words in refused.stderr


def test_forfeits_are_shown_and_kept_without_out(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    shown = ladder("--bots", f"{own('Raises')},random", *BRIEF, "--json")
    assert "forfeits game 1: it raised ZeroDivisionError" in shown.stderr
    assert shown.stderr.count("return 1 / 0") == 1
    assert [row["forfeits"] for row in json.loads(shown.stdout)["bots"]] == [0, 2]
    first, _second = sorted(tmp_path.glob("*/records/*"))
    assert str(first) in shown.stderr


def test_a_module_is_found_in_this_folder_and_its_prints_do_no_harm(monkeypatch):
    monkeypatch.setattr(sys, "path", [os.path.realpath(entry) for entry in sys.path])
    monkeypatch.chdir(ROOT / "tests/lab")
    report = json.loads(ladder("--bots", "own_bots:Noisy,random", *BRIEF, "--json").stdout)
    assert [(row["games"], row["forfeits"]) for row in report["bots"]] == [(2, 0), (2, 0)]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach the tests too")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_kill_keeps_the_finished_games_and_ends_the_bots(stop, tmp_path):
    flags = "--bots", f"{own('HangsInItsSecondGame')},random", "--time-limit", 600, *BRIEF
    command = [sys.executable, "-m", "spring_kingdom", "ladder", *map(str, flags), "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--out", tmp_path], **pipes) as process:
        bot = int(process.stderr.readline().removeprefix("hanging in process"))
        process.send_signal(stop)
        output, messages = process.communicate(timeout=60)
    assert (process.returncode, messages) == (130, "Interrupted after 1 of 2 games.\n")
    assert [(row["games"], row["forfeits"]) for row in json.loads(output)["bots"]] == [(1, 0)] * 2
    assert [path.name for path in tmp_path.glob("records/*")] == ["00001.txt"]
    with pytest.raises(ProcessLookupError):
        os.kill(bot, 0)


def test_a_bot_is_not_made_to_play_rules_that_it_says_it_cannot(tmp_path):
    file = tmp_path / "picky.py"
    file.write_text(
        "class Picky:\n    playable_rules = [{'players': 3}]\n"
        "    def __init__(self, seed): pass\n    def choose(self, view): pass\n"
    )
    shown = ladder("--bots", f"{file}:Picky,random", *BRIEF)
    assert shown.exit_code == 2
    assert "cannot play these rules: it needs players = 3" in shown.stderr
