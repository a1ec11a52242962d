"""Take-backs and draws among people, and the turn timer."""

import pytest

from tests.server.harness import BOT, ME, eventually, refused


def vote(tab, agree):
    tab.ask("vote", proposal=tab.now()["proposal"]["number"], agree=agree)


def test_a_take_back_needs_every_person_and_outlives_a_restart(new_site):
    site = new_site()
    ada, bob, eve = site.party(3)
    opening = list(ada.history)
    ada.play_turn()
    ada.act("take_back")
    vote(bob, True)
    site.restart()
    ada, eve = ada.reopened(), eve.reopened()
    assert eve.table["proposal"] == {
        "number": 1,
        "kind": "take_back",
        "by": 1,
        "waiting_for": [3],
        "undoes": len(ada.history) - len(opening),
        "reveals": False,
    }
    with refused("forbidden"):
        vote(site.host().open(ada.id), True)
    vote(eve, True)
    assert (ada.now()["proposal"], ada.history) == (None, opening)


@pytest.mark.parametrize(("edition", "turns"), [("prisoners", 1), ("coast", 2)])
def test_a_take_back_says_when_a_dealt_or_played_card_has_been_seen(site, edition, turns):
    tabs = site.party(2, rules={"edition": edition})
    for tab in tabs[:turns]:
        tab.play_turn()
    tabs[0].act("take_back")
    assert tabs[1].now()["proposal"]["reveals"]


def test_one_no_ends_a_proposal_and_a_late_yes_does_not_count_for_the_next(site):
    ada, bob = site.party(2)
    ada.act("draw")
    with refused("conflict", "Another proposal"):
        bob.act("draw")
    vote(bob, False)
    ada.act("draw")
    with refused("stale"):
        bob.ask("vote", proposal=1, agree=True)
    assert bob.table["status"] == "playing"
    vote(bob, True)
    assert ada.now()["outcome"] == {"winner": None, "reason": "agreed"}


def test_a_move_ends_a_proposal(site):
    ada, bob = site.party(2)
    bob.act("draw")
    ada.play()
    assert bob.now()["proposal"] is None


def test_bots_wait_for_the_vote(site, slow_bots):
    ada, bob = site.party(2, BOT)
    ada.play_turn()
    bob.play_turn()
    slow_bots.thinking.wait()
    ada.act("draw")
    position = ada.table["position"]
    slow_bots.may_answer.set()
    bob.browser.start(BOT, ME).my_move()  # its bot had to queue behind the first
    assert ada.now()["position"] == position
    vote(ada, False)
    assert ada.my_move()["position"] > position


def test_bots_do_not_agree_to_a_draw(ada):
    with refused("conflict", "Bots"):
        ada.start(ME, BOT).act("draw")


def test_the_timer_runs_for_a_whole_turn_and_starts_afresh_for_the_next(new_site):
    site = new_site()
    ada, _ = site.party(2, turn_seconds=3600)
    clock = site.server.services.rooms.open[ada.id].clock
    alarm = clock._alarm
    ada.play()
    assert clock._alarm is alarm
    ada.play_turn()
    assert clock._alarm.when() > alarm.when()
    assert 0 < ada.table["timer"]["left"] <= ada.table["timer"]["seconds"] == 3600


def test_when_time_runs_out_a_bot_plays_that_turn_and_no_more(new_site):
    ada, _ = new_site(clock_speed=200).party(2, turn_seconds=10)
    ada.until(lambda table: table["timer"]["left"] == 0)
    next_turn = ada.until(lambda table: table["to_move"] == 2)
    assert next_turn["timer"]["left"] > 0
    assert next_turn["seats"][0]["level"] is None


def test_the_timer_waits_for_a_vote_and_a_turn_taken_back_is_whole_again(new_site):
    ada, bob = new_site(clock_speed=20).party(2, turn_seconds=3600)
    ada.play()
    # Any change brings the table again, and with it the time that is left.
    assert eventually(
        lambda: ada.ask("rename", seat=1, name="") and ada.table["timer"]["left"] < 3595
    )
    ada.act("take_back")
    held = ada.table["timer"]
    assert held["paused"]
    assert bob.reopened().table["timer"] == held
    vote(bob, True)
    assert not ada.now()["timer"]["paused"]
    assert ada.table["timer"]["left"] > held["left"]


def test_a_timed_table_waits_while_no_player_is_there(new_site):
    site = new_site()
    ada, _ = site.party(2, turn_seconds=3600)
    site.settings["clock_speed"] = 10**5
    site.restart()
    spectator = site.visitor().open(ada.id)
    assert spectator.table["timer"] == {"seconds": 3600, "left": 3600, "paused": True}

    # A tab that is left open gets one turn played for it, and then counts as away.
    ada.reopened()
    table = spectator.until(lambda table: table["to_move"] == 2)
    assert (table["timer"]["paused"], table["seats"][0]["away"]) == (True, True)


def without_seat_1(site, people, **rules):
    absent, *others = site.party(people, rules=rules)
    absent.socket.close()
    others[0].until(lambda table: table["seats"][0]["away"])
    return others


def test_a_draw_that_waits_for_an_absent_player_passes_once_a_bot_stands_in(site):
    bob, eve = without_seat_1(site, 3)
    bob.act("draw")
    vote(eve, True)
    bob.ask("stand_in", seat=1, level="medium")
    assert bob.table["outcome"] == {"winner": None, "reason": "agreed"}


def test_one_person_alone_can_neither_draw_nor_take_back_an_absent_players_move(site):
    [bob] = without_seat_1(site, 2, reserve_castles=0)  # or the latest move might be Bob's castle
    bob.act("draw")
    bob.ask("stand_in", seat=1, level="medium")
    assert (bob.my_move()["proposal"], bob.table["status"]) == (None, "playing")
    while bob.my_move()["scene"]["turn"] < 4:
        bob.play()
    assert not bob.table["can"]["take_back"]
    with refused("conflict", "away"):
        bob.act("take_back")
