"""Chat, feedback and export, in which people's text stays text; and rule sets passed around."""

import csv
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._server.limits import Limits, Rate
from spring_kingdom._server.storage.export import export
from tests.server.harness import BOT, ME, refused


def rate(tab, **answers):
    tab.browser.call("PUT", f"/api/tables/{tab.id}/feedback", json=answers)


def test_chat_reaches_everyone_and_a_spectator_cannot_pass_for_a_player(site):
    ada, bob = site.party(2)
    watcher = site.visitor().open(ada.id)
    bob.ask("chat", text="<b>hello</b>\x00\n there", name="Red")
    watcher.ask("chat", text="hi", name="Red")
    lines = ada.next("chat")["lines"] + ada.next("chat")["lines"]
    assert [(line["seat"], line["name"], line["text"]) for line in lines] == [
        (2, "Blue", "<b>hello</b> there"),
        (None, "Red", "hi"),
    ]
    for text in (" \n", "x" * 501):
        with refused("invalid"):
            ada.ask("chat", text=text)


def test_the_latest_hundred_lines_outlive_a_restart(new_site):
    site = new_site(limits=Limits(chat=Rate(200, 1)))
    tab = site.visitor().start(ME, BOT)
    for number in range(1, 103):
        tab.ask("chat", text=str(number))
    site.restart()
    lines = tab.reopened().next("chat")["lines"]
    assert [line["text"] for line in lines] == [str(number) for number in range(3, 103)]


def answers(tab):
    given = tab.browser.get(f"/api/tables/{tab.id}/feedback")["answers"]
    return {each["seat"]: (each["fun"], each["comment"]) for each in given}


def test_feedback_is_for_players(site, ada):
    tab = ada.start(ME, BOT)
    rate(tab, fun=2, comment="Slow so far")
    spectator = site.visitor().open(tab.id)
    assert (answers(tab), answers(spectator)) == ({1: (2, "Slow so far")}, {})
    for asker, seat in ((spectator, None), (spectator, 1), (tab, 2), (tab, 0)):
        with refused("forbidden"):
            rate(asker, fun=5, seat=seat)
    for bad in ({"fun": 6}, {"length": 0}, {"clarity": True}, {"comment": "x" * 5001}):
        with refused("invalid"):
            rate(tab, **bad)


def test_each_seat_has_its_own_answer_which_outlives_the_seat_and_the_listing(new_site):
    site = new_site()
    tab = site.visitor().start(ME, {**ME, "name": "Bob"})
    rate(tab, seat=2, fun=1, comment="Bob’s")
    rate(tab, fun=5)
    assert answers(tab) == {1: (5, ""), 2: (1, "Bob’s")}

    tab.ask("arrange", seat=2, level=None)
    tab.ask("sit", seat=2)
    assert answers(tab)[2] == (1, "Bob’s")
    tab.ask("arrange", seat=2, level=None)
    eve = site.visitor().open(tab.id)
    eve.ask("sit", seat=2, name="Eve")
    assert answers(eve) == {}
    rate(eve, fun=3)
    alone = site.visitor().start(ME, BOT)
    rate(alone, fun=2)
    alone.browser.remove(alone.id)

    with closing(sqlite3.connect(site.database)) as db:
        kept = db.execute("SELECT fun, name FROM feedback ORDER BY fun").fetchall()
    assert kept == [(1, "Bob"), (2, ""), (3, "Eve"), (5, "")]


def test_export_gives_every_game_and_its_feedback_while_the_server_runs(new_site, tmp_path):
    site = new_site()
    site.visitor().create()
    unrated = site.visitor().start(ME, BOT)
    unrated.ask("resign")
    unrated.browser.remove(unrated.id)
    ada, bob = site.party(2, rules={"edition": "prisoners", "hand_size": 2})
    ada.ask("rename", seat=1, name="=Zoë()")
    bob.ask("resign")
    rate(ada, fun=1)
    rate(ada, fun=5, length=3, comment='Good, "really"\r\n# truly')
    rate(bob, comment="\t@SUM(A1)")

    assert export(site.folder, tmp_path / "out") == (2, 1, 2, 0)

    with (tmp_path / "out/feedback.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    expected = {
        "name": "'=Zoë()",
        "fun": "5",
        "clarity": "",
        "comment": 'Good, "really"\n# truly',
        "winner": "1",
        "reason": "resigned",
        "seats": "person person",
        "edition": "prisoners",
        "hand_size": "2",
        "must_attack": "false",
        "max_draw": "4",
    }
    assert {column: first[column] for column in expected} == expected
    assert second["comment"] == "'@SUM(A1)"
    game = Game.from_record((tmp_path / "out" / first["record"]).read_bytes())
    assert (game.names, game.resigned) == ({1: "=Zoë()"}, 2)


def test_a_rule_set_goes_round_as_a_link_and_as_a_file(ada):
    rules = Rules(edition="prisoners", hand_size=2, must_attack=True)
    opened = ada.call("POST", "/api/rules", content=rules.to_toml().encode("utf-16")).json()
    assert opened == {
        "rules": rules.options(),
        "link": f"{ada.url}/?edition=prisoners&hand_size=2&must_attack=true",
    }
    query = urlsplit(opened["link"]).query
    assert ada.get(f"/api/rules?{query}") == opened
    assert Rules.from_toml(ada.call("GET", f"/api/rules.toml?{query}").text) == rules


@pytest.mark.parametrize(
    ("setting", "words"),
    [("max_draw=9", "1 to 6"), ("hand_size=6", "1 to 5"), ("x=1", "unknown")],
)
def test_a_bad_rule_set_names_its_fault(ada, setting, words):
    with refused("invalid", words):
        ada.get(f"/api/rules?{setting}")
    with refused("invalid", f"line 1.*{words}"):
        ada.call("POST", "/api/rules", content=setting)
