"""The first start, with a stand-in for the compiler that the test lets finish stage by stage."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from spring_kingdom._server import warmup
from tests.server.harness import BOT, ME, eventually, refused

COMPILER = """
import pathlib, sys, time
for stage in ("rules", "evaluation", "search"):
    while not pathlib.Path(sys.argv[1], stage).exists():
        time.sleep(0.01)
    print(stage, flush=True)
"""


@pytest.fixture
def first_start(new_site, monkeypatch):
    monkeypatch.setattr(warmup, "is_cached", lambda: False)
    return lambda *script: new_site(warmup=lambda: warmup.Warmup([sys.executable, "-c", *script]))


def test_the_page_then_the_game_then_the_bots_are_ready(first_start, tmp_path):
    ada = first_start(COMPILER, str(tmp_path)).visitor()
    assert "Spring Kingdom" in ada.call("GET", "/").text
    assert ada.games() == []
    early = ada.get("/api/status")
    assert (early["stage"], early["compiling"], early["games_ready"]) == ("rules", True, False)

    with ThreadPoolExecutor() as pool:
        creating = pool.submit(ada.create, ME, BOT)
        (tmp_path / "rules").touch()
        assert eventually(lambda: ada.get("/api/status")["stage"] == "evaluation")
        assert not creating.done()
        (tmp_path / "evaluation").touch()
        tab = ada.connect(creating.result())
    status = tab.next("status")
    assert (status["games_ready"], status["bots_ready"]) == (True, False)
    assert early["progress"] < status["progress"] < 1
    tab.play_turn()
    assert tab.now()["to_move"] == 2

    (tmp_path / "search").touch()
    done = tab.next("status")
    assert (done["bots_ready"], done["compiling"], done["progress"]) == (True, False, 1)
    assert tab.my_move()["to_move"] == 1


def test_a_rules_page_says_why_it_waits(first_start, tmp_path):
    ada = first_start(COMPILER, str(tmp_path)).visitor()
    assert "The rules open here" in ada.call("GET", "/rules/coast").text
    for stage in ("rules", "evaluation"):
        (tmp_path / stage).touch()
    assert eventually(lambda: ada.get("/api/status")["games_ready"])
    assert "The Coast edition" in ada.call("GET", "/rules/coast").text


def test_a_compiler_that_fails_is_reported_and_leaves_nobody_waiting(first_start):
    ada = first_start("raise SystemExit('No space left on device')").visitor()
    with refused("unavailable", "No space left on device"):
        ada.create()
    assert "No space left" in ada.get("/api/status")["error"]
    assert ada.connect("any").next("error")["code"] == "unavailable"
