"""`serve --bot`."""

import pytest
from typer.testing import CliRunner

from spring_kingdom._cli import app
from spring_kingdom.bots import Playable
from tests.server.harness import ME, refused

MINE = {"kind": "bot", "level": "Mine"}
SOURCE = """
class Mine:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return {}
"""


def test_a_failed_bot_is_reported_and_plays_on_once_fixed(new_site, tmp_path, caplog):
    file = tmp_path / "mine.py"
    file.write_text(SOURCE.format("secret_plan"))
    site = new_site(own_bots={"Mine": f"{file}:Mine"})
    tab = site.visitor().start(MINE, ME, rules={"round_limit": 2})
    error = tab.next("error")
    assert error["code"] == "bot-failed"
    assert "secret_plan" not in error["message"]
    assert "return secret_plan" in caplog.text
    file.write_text(SOURCE.format("view.legal_moves()[0]"))
    assert tab.reopened().play_out()["outcome"]["reason"] == "round-limit"
    assert 'bot 1 = "Mine"' in tab.browser.record(tab.id)


def test_a_client_can_choose_only_what_the_host_now_offers(new_site, tmp_path):
    source = f"{tmp_path / 'mine.py'}:Mine"
    site = new_site(own_bots={"Mine": source})
    ada = site.visitor()
    assert ada.get("/api/options")["levels"][-1]["name"] == "Mine"
    tab = ada.start(MINE, ME)
    with refused("invalid", "level is"):
        ada.create(ME, {"kind": "bot", "level": source})
    with refused("invalid", "level is"):
        ada.upload(ada.record(tab.id), seats=f"me,{source}")
    for request in ("arrange", "stand_in"):
        with refused("invalid", "level is"):
            tab.ask(request, seat=1, level=source)
    site.settings["own_bots"] = {}
    site.restart()
    assert "Mine is not here" in tab.reopened().next("error")["message"]


def test_a_bot_is_offered_and_seated_only_for_its_rules(new_site):
    playable = {"Mine": Playable.of({"drawing": "income"})}
    ada = new_site(own_bots={"Mine": "mine.py:Mine"}, playable=playable).visitor()
    assert "Mine" in ada.get("/api/levels?edition=coast")["levels"]
    assert "Mine" not in ada.get("/api/levels?edition=prisoners")["levels"]
    tab = ada.start(ME, ME, rules={"edition": "prisoners"})
    record = ada.record(tab.id)
    for seat_it in (
        lambda: ada.create(ME, MINE, rules={"edition": "prisoners"}),
        lambda: ada.upload(record, seats="me,Mine"),
        lambda: tab.ask("arrange", seat=2, level="Mine"),
    ):
        with refused("invalid", 'Mine cannot play these rules: it needs drawing = "income"'):
            seat_it()


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        (["hard"], "--bot takes file.py:Class"),
        (["a.py:Mine", "b.py:Mine"], "Mine is taken"),
        (["a.py:easy"], "easy is taken"),
        (["missing.py:Mine"], "there is no file missing.py"),
    ],
)
def test_a_bot_that_cannot_play_stops_the_start(bots, words, tmp_path):
    flags = [f"--bot={bot}" for bot in bots]
    result = CliRunner().invoke(app, ["serve", "--data-dir", str(tmp_path), "--port=0", *flags])
    assert result.exit_code == 2
    assert words in result.stderr
