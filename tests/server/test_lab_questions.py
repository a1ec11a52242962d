"""The lab's audits and searches, and people's games beside the bots'."""

from itertools import count
from types import SimpleNamespace

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._play.room import room
from spring_kingdom.lab.reporting.pages import layout
from tests.game.test_links import sample
from tests.server.harness import BOT, ME, eventually, refused
from tests.server.test_lab import in_this_process, order, start  # noqa: F401 - a fixture
from tests.server.test_lab_threads import paste

pytestmark = pytest.mark.usefixtures("in_this_process")
BRIEF = {"tile": "triangle", "round_limit": 3}


@pytest.fixture(autouse=True)
def _without_charts(monkeypatch):
    monkeypatch.setattr(layout, "svgs", lambda charts: ["<svg/>"] * len(charts))


def ended(host, path):
    eventually(lambda: host.get(path)["state"] in ("done", "failed"))
    run = host.get(path)
    assert (run["state"], run["error"], run["done"]) == ("done", None, run["total"])
    return run


def test_an_audit_answers_for_each_rule(new_site):
    host = new_site().host()
    run = ended(host, start(host, order(1, Brief=BRIEF) | {"task": "audit"}))
    questions = [finding["question"] for finding in run["findings"]]
    assert questions[0] == "Which rules earn their place?"
    assert "Does the rule “retreat” matter?" in questions


def test_a_search_offers_its_pick(new_site, monkeypatch):
    monkeypatch.setattr("spring_kingdom.lab.running.usual_space", lambda _: {"round_limit": [2, 3]})
    host, aims = new_site().host(), {"minutes": [1, 2]}
    run = ended(host, start(host, order(2, Brief=BRIEF) | {"task": "tune", "aims": aims}))
    assert Rules(**run["pick"]["rules"]) == Rules(**BRIEF | {"round_limit": 2})
    assert run["findings"][-1]["question"] == "Is “round limit 2” better than “no change”?"


def test_a_plain_search_has_the_commands_size_and_aims_at_the_reports_flaws(new_site, monkeypatch):
    monkeypatch.setattr("spring_kingdom.lab.running.usual_space", lambda _: {"round_limit": [2, 3]})
    monkeypatch.setattr("spring_kingdom._server.lab.messages.TRIAL_GAMES", 2)
    host, asked = new_site().host(), order(Brief=BRIEF) | {"task": "tune", "games": None}
    run = ended(host, start(host, asked))
    assert run["games"] == 2
    assert [finding["question"] for finding in run["findings"][:4]] == [
        "Does it have seats within 5 points of even?",
        "Does it have under 5% draws?",
        "Does it have under 10% of games over within 4 rounds?",
        "Does it have a median of at most 45 minutes?",
    ]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (order(One={}, Other=BRIEF) | {"task": "audit"}, "just one rule set"),
        (order(One={}) | {"task": "tune", "aims": {}}, "at least one aim"),
        (order(One={}) | {"task": "tune", "aims": {"minutes": [9, 5]}}, "less than the longest"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused(site, body, words):
    with refused("invalid", words):
        start(site.host(), body)


def test_a_game_played_here_and_pasted_too_counts_once_beside_the_bots(new_site, monkeypatch):
    seconds = count(1, 20)
    monkeypatch.setattr(room, "time", SimpleNamespace(monotonic=lambda: next(seconds)))
    site = new_site()
    host = site.host()
    host.start(ME, BOT)  # opened, and never played
    tab = host.start(ME, BOT, rules=BRIEF)
    tab.play_out()
    host.call("PUT", f"/api/tables/{tab.id}/feedback", json={"fun": 4, "comment": "<b>Short"})
    answers = [{"seat": 1, "fun": 1, "comment": "And sweet"}]
    link = host.call("POST", f"/api/tables/{tab.id}/link", json={"answers": answers}).json()["path"]
    ended(host, paste(host, f"{site.url}/{link}\n{sample('rated')}"))
    bots = ended(host, start(host, order(3, Brief=BRIEF)))
    site.restart()

    here, linked = host.get("/api/lab/people")["rule_sets"]
    assert Rules(**here["rules"]) == Rules(**BRIEF)
    assert (here["hosted"], here["linked"], here["against_bots"]) == (1, 0, 1)
    assert (here["people"]["finished"], here["people"]["median_turns"]) == (1, 6)
    assert (here["bots"]["finished"], here["bots"]["url"]) == (3, bots["url"])
    assert here["ratings"] == [{"name": "fun", "mean": 4, "answers": 1}]
    assert here["comments"] == ["And sweet", "<b>Short"]
    assert here["seconds_a_turn"] >= 20
    assert Game.from_record(f"{site.url}/{link}").tags["seconds a turn"] != "0"
    assert (linked["hosted"], linked["linked"], linked["bots"]) == (0, 1, None)
    assert [rating["mean"] for rating in linked["ratings"]] == [4, 2, 3]
