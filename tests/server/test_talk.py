"""Chat, feedback and export, in which people's text stays text; and rule sets passed around."""

import csv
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


def test_feedback_is_for_players_once_the_game_is_over(site, ada):
    tab = ada.start(ME, BOT)
    with refused("conflict", "over"):
        rate(tab, fun=5)
    tab.ask("resign")
    with refused("forbidden"):
        rate(site.visitor().open(tab.id), fun=5)
    for bad in ({"fun": 6}, {"length": 0}, {"clarity": True}, {"comment": "x" * 5001}):
        with refused("invalid"):
            rate(tab, **bad)


def test_export_gives_every_finished_game_and_its_feedback_while_the_server_runs(
    new_site, tmp_path
):
    site = new_site()
    site.visitor().create()  # unfinished, so not exported
    unrated = site.visitor().start(ME, BOT)
    unrated.ask("resign")
    unrated.browser.remove(unrated.id)
    ada, bob = site.party(2, rules={"edition": "prisoners", "hand_size": 2})
    ada.ask("rename", seat=1, name="=Zoë()")
    bob.ask("resign")
    rate(ada, fun=1)
    rate(ada, fun=5, length=3, comment='Good, "really"\r\n# truly')
    rate(bob, comment="\t@SUM(A1)")

    assert export(site.folder, tmp_path / "out") == (2, 2)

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
        "max_draw": "",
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
        "link": f"{ada.url}/?edition=prisoners&must_attack=true&hand_size=2",
    }
    query = urlsplit(opened["link"]).query
    assert ada.get(f"/api/rules?{query}") == opened
    assert Rules.from_toml(ada.call("GET", f"/api/rules.toml?{query}").text) == rules


@pytest.mark.parametrize(
    ("setting", "words"),
    [("max_draw=9", "1 to 6"), ("hand_size=2", "prisoners"), ("x=1", "unknown")],
)
def test_a_bad_rule_set_names_its_fault(ada, setting, words):
    with refused("invalid", words):
        ada.get(f"/api/rules?{setting}")
    with refused("invalid", f"line 1.*{words}"):
        ada.call("POST", "/api/rules", content=setting)
