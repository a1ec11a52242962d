"""People coming and going: seats, presence, stand-ins, private links and rematches."""

import random
from dataclasses import replace

import pytest

from tests.server.harness import BOT, ME, OPEN, ROOMY, eventually, refused


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_four_people_finish_a_game_through_lost_connections_and_a_restart(new_site, edition):
    site, chance = new_site(), random.Random(0)
    tabs = site.party(4, rules={"edition": edition, "round_limit": 4})
    while (table := tabs[0].now())["status"] == "playing":
        mover = table["to_move"] - 1
        if table["position"] % 7 == 0:
            tabs[mover].socket.close()
            tabs[mover] = tabs[mover].reopened()
        if table["position"] == 10:
            site.restart()
            tabs = [tab.reopened() for tab in tabs]
        tabs[mover].now()
        tabs[mover].play(chance)
    assert table["position"] > 10
    assert [tab.now()["outcome"] for tab in tabs] == [table["outcome"]] * 4


def test_until_everyone_is_seated_nobody_moves_or_sees_a_card(site, ada):
    tab = ada.start(BOT, ME, OPEN, rules={"edition": "prisoners"})
    assert (tab.table["status"], tab.table["viewpoint"]) == ("waiting", None)
    assert {move for move in tab.history if move.startswith("deal")} == {"deal ?"}
    with refused("conflict", "seated"):
        tab.act("play", move="pass")
    with refused("forbidden"):
        ada.record(tab.id)

    bob = site.visitor().open(tab.id)
    assert (tab.now()["spectators"], tab.table["position"]) == (1, 0)
    bob.ask("sit", seat=3, name=" Bob\u202e\n")

    assert tab.my_move()["spectators"] == 0
    assert tab.seats("name") == ["Red", "Blue", "Bob"]
    assert [game["id"] for game in bob.browser.games()] == [tab.id]


def test_a_seat_goes_to_the_first_who_asks(site, ada):
    table = ada.create(ME, OPEN, OPEN, BOT)
    bob, eve = site.visitor().open(table), site.visitor().open(table)
    bob.ask("sit", seat=2)
    for seat in (1, 2, 4):
        with refused("conflict", "taken"):
            eve.ask("sit", seat=seat)
    for seat in (0, -1, 5):
        with refused("invalid", "1 to 4"):
            eve.ask("sit", seat=seat)
    with refused("forbidden"):
        eve.ask("rename", seat=2, name="Eve")
    bob.ask("rename", seat=2, name="Bob")
    assert eve.seats("name")[1] == "Bob"


def test_seats_are_arranged_by_the_maker_and_only_before_others_play(site, ada):
    tab = ada.start(ME, BOT, BOT)
    tab.ask("arrange", seat=2, level=None)
    tab.ask("arrange", seat=3, level=None)
    bob = site.visitor().open(tab.id)
    bob.ask("sit", seat=2)
    with refused("forbidden"):
        bob.ask("arrange", seat=3, level="easy")
    bob.ask("arrange", seat=2, level=None)
    assert bob.browser.games() == []
    bob.ask("sit", seat=3)
    tab.ask("arrange", seat=2, level="random")
    assert (tab.table["status"], tab.seats("kind")) == ("playing", ["person", "bot", "person"])
    for asker in (tab, site.host().open(tab.id)):
        with refused("conflict", "begun"):
            asker.ask("arrange", seat=3, level=None)


def test_a_shared_game_must_be_resigned_before_it_is_removed_and_stays_for_the_others(site):
    ada, bob = site.party(2)
    with refused("conflict", "Resign"):
        bob.browser.remove(bob.id)
    bob.ask("resign")
    bob.browser.remove(bob.id)
    assert (len(ada.browser.games()), len(bob.browser.games())) == (1, 0)


def test_the_host_hands_an_absent_players_seat_to_a_bot_and_back(site):
    ada, bob, eve = site.party(3)
    host = site.host().open(ada.id)
    with refused("conflict", "is here"):
        host.ask("stand_in", seat=2, level="random")
    bob.socket.close()
    ada.until(lambda table: not table["seats"][1]["connected"])
    with refused("forbidden"):
        eve.ask("stand_in", seat=2, level="random")

    host.ask("stand_in", seat=2, level="random")
    ada.play_turn()
    assert eve.my_move()["to_move"] == 3
    assert host.now()["viewpoint"] is None

    bob = bob.reopened()
    bob.ask("stand_in", seat=2, level=None)
    eve.play_turn()
    ada.now()
    ada.play_turn()
    assert bob.my_move()["to_move"] == 2


def test_a_stand_in_does_not_make_the_table_private(site):
    ada, bob = site.party(2)
    bob.socket.close()
    ada.until(lambda table: not table["seats"][1]["connected"])
    ada.ask("stand_in", seat=2, level="random")
    with refused("forbidden"):
        ada.browser.record(ada.id)
    with refused("conflict"):
        ada.ask("arrange", seat=2, level=None)
    with refused("conflict", "Bots"):
        ada.act("draw")


def test_a_stand_ins_move_is_dropped_if_the_seat_was_handed_back(site, slow_bots):
    ada, bob = site.party(2)
    ada.socket.close()
    bob.until(lambda table: not table["seats"][0]["connected"])
    host = site.host().open(bob.id)
    host.ask("stand_in", seat=1, level="random")
    slow_bots.thinking.wait()
    host.ask("stand_in", seat=1, level=None)
    slow_bots.may_answer.set()
    bob.browser.start(BOT, ME).my_move()  # its bot had to queue behind the first
    assert bob.now()["position"] == 0


def test_who_resigns_among_three_watches_a_bot_play_on(site):
    ada, bob, _ = site.party(3)
    ada.ask("resign")
    assert bob.my_move()["seats"][0]["level"] == "medium"
    assert (ada.now()["viewpoint"], ada.table["can"]["resign"]) == (None, False)
    with refused("conflict"):
        ada.ask("stand_in", seat=1, level=None)


def test_a_private_link_moves_a_seat_once_and_is_stored_hashed(new_site):
    site = new_site()
    laptop, bob = site.party(2)
    replaced, link = laptop.ask("transfer")["url"], laptop.ask("transfer")["url"]
    stored = b"".join(file.read_bytes() for file in site.folder.iterdir())
    assert link.split("#")[1].encode() not in stored
    site.restart()
    laptop, phone = laptop.reopened(), site.visitor()

    assert phone.follow(link) == f"/table/{bob.id}"

    assert phone.open(bob.id).table["can"].items() >= {"play": True, "manage": True}.items()
    assert (laptop.now()["viewpoint"], laptop.table["can"]["manage"]) == (None, False)
    assert (len(phone.games()), laptop.browser.games()) == (1, [])
    for spent in (link, replaced):
        with refused("not-found", "no longer valid"):
            site.visitor().follow(spent)
    with refused("forbidden"):
        laptop.ask("transfer")
    with refused("invalid"):
        site.host().open(bob.id).ask("transfer", seat=2)


def test_all_who_want_a_rematch_get_the_same_one_and_it_waits_for_them(site):
    ada, bob = site.party(2, turn_seconds=600)
    ada.ask("resign")
    with refused("forbidden"):
        site.visitor().open(ada.id).ask("rematch")

    again = ada.browser.open(ada.ask("rematch")["table"])

    assert (again.table["status"], again.seats("awaited")) == ("waiting", [True, False])
    assert again.table["timer"] == {"seconds": 600, "left": None, "paused": False}
    assert bob.now()["rematch"] == bob.ask("rematch")["table"] == again.id
    assert bob.browser.open(again.id).my_move()["viewpoint"] == 1


def test_declining_a_rematch_opens_the_seat_and_a_removed_one_can_be_asked_again(site):
    ada, bob = site.party(2)
    ada.ask("resign")
    again = ada.browser.open(ada.ask("rematch")["table"])
    bob.browser.remove(again.id)
    assert again.seats("kind") == ["open", "person"]
    ada.browser.remove(again.id)
    assert bob.ask("rematch")["table"] != again.id


def claim(tab, seat):
    tab.ask("claim", seat=seat)
    return {"seat": seat, "code": tab.table["claims"][0]["code"]}


def test_a_guest_on_a_new_device_asks_for_the_seat_and_only_the_host_can_give_it(new_site):
    site = new_site()
    maker, laptop = site.party(2, rules={"edition": "prisoners"})
    hand = laptop.table["scene"]["players"][1]["hand"]
    phone = site.visitor().open(maker.id)
    asked = claim(phone, 2)
    site.restart()
    maker, phone, host = maker.reopened(), phone.reopened(), site.host().open(maker.id)

    assert (maker.table["claims"], host.table["claims"]) == ([], [asked | {"yours": False}])
    assert [game["claimed"] for game in host.browser.games() + maker.browser.games()] == [
        True,
        False,
    ]
    for asker in (maker, phone):
        with refused("forbidden"):
            asker.ask("answer_claim", **asked, agree=True)
    for asker in (maker, host):
        with refused("forbidden"):
            asker.ask("claim", seat=2)
    assert phone.now()["viewpoint"] is None
    host.ask("answer_claim", **asked, agree=True)

    assert phone.now()["scene"]["players"][1]["hand"] == hand
    assert [tab.now()["viewpoint"] for tab in (host, laptop.reopened())] == [None, None]
    with refused("stale"):
        host.ask("answer_claim", **asked, agree=True)


def test_a_seats_holder_can_refuse_a_request_for_it_and_requests_are_limited(site):
    ada, bob = site.party(2)
    askers = [site.visitor().open(ada.id) for _ in range(9)]
    asked = [claim(tab, 2) for tab in askers[:8]]
    with refused("busy"):
        claim(askers[8], 2)
    bob.ask("answer_claim", **asked[0], agree=False)
    askers[1].ask("answer_claim", **asked[1], agree=False)
    assert (len(bob.now()["claims"]), bob.table["viewpoint"]) == (6, 2)


def test_an_opponent_who_is_sent_a_private_link_cannot_use_it(site):
    ada, bob = site.party(2)
    with refused("conflict", "another player"):
        ada.browser.follow(bob.ask("transfer")["url"])


def test_a_mover_who_leaves_the_tab_open_is_away_until_they_touch_it(new_site):
    site = new_site()
    ada, bob = site.party(2)
    assert (bob.seats("away"), bob.seats("replaceable")) == ([False] * 2, [False] * 2)
    site.settings["clock_speed"] = 300
    site.restart()
    ada, bob = ada.reopened(), bob.reopened()
    seat = bob.until(lambda table: table["seats"][0]["away"])["seats"][0]
    assert (seat["connected"], seat["replaceable"]) == (True, True)
    ada.ask("here")
    bob.until(lambda table: not table["seats"][0]["away"])


def test_a_guest_can_go_on_when_it_is_the_maker_who_has_gone(site):
    ada = site.visitor().start(ME, OPEN, OPEN)
    bob = site.visitor().open(ada.id)
    bob.ask("sit", seat=2)
    ada.socket.close()
    bob.until(lambda table: table["can"]["fill"])
    with refused("forbidden"):
        bob.ask("arrange", seat=1, level="easy")
    bob.ask("arrange", seat=3, level="random")
    with refused("forbidden"):
        site.visitor().open(bob.id).ask("stand_in", seat=1, level="medium")
    bob.ask("stand_in", seat=1, level="medium")
    assert bob.my_move()["to_move"] == 2


def test_a_stand_in_does_not_play_a_game_out_with_nobody_there(new_site):
    site = new_site(pace=3600)
    ada, bob = site.party(2, BOT)
    bob.socket.close()
    ada.until(lambda table: table["seats"][1]["away"])
    ada.ask("stand_in", seat=2, level="random")
    ada.play_turn()
    ada.ask("resign")
    site.settings |= {"pace": 0, "limits": replace(ROOMY, idle_seconds=0.05)}
    site.restart()
    spare = ada.browser.start(BOT, ME)
    spare.my_move()  # so the bots are ready, and have had their chance
    assert eventually(lambda: list(site.server.services.rooms.open) == [spare.id])
    [game] = bob.browser.games()
    assert (game["turn"], game["to_move"]) == (2, 2)
