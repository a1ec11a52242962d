"""Each limit, made small: it refuses clearly, and spares those who are already playing."""

import os
import sys
import threading
from dataclasses import replace

import pytest

from spring_kingdom._play.refusals import TooFast
from spring_kingdom._server import bots
from spring_kingdom._server.limits import Rate, Throttle
from tests.server.harness import BOT, ME, ROOMY, eventually, refused

THREE = Rate(3, 0)


@pytest.fixture
def limited(new_site):
    return lambda **limits: new_site(limits=replace(ROOMY, **limits))


def test_a_throttle_allows_a_burst_then_a_steady_rate_for_each_key():
    now = 0.0
    throttle = Throttle(Rate(3, 2), "things", lambda: now)

    def allowed(key):
        for spent in range(10):
            try:
                throttle.spend(key)
            except TooFast:
                return spent
        return None

    assert (allowed("ada"), allowed("bob")) == (3, 3)
    now += 1
    assert allowed("ada") == 2
    now += 1000
    assert allowed("ada") == 3


def test_too_many_requests(limited):
    ada = limited(requests=THREE).visitor()
    ada.games(), ada.games()
    with refused("too-fast", "requests"):
        ada.games()


@pytest.mark.parametrize("limit", ["messages", "chat"])
def test_too_many_messages_stop_only_their_sender(limited, limit):
    site = limited(**{limit: THREE})
    tab = site.visitor().start(ME, BOT)
    for _ in range(3):
        tab.ask("chat", text="hello")
    with refused("too-fast", limit):
        tab.ask("chat", text="hello")
    site.visitor().open(tab.id).ask("chat", text="hello")


@pytest.mark.parametrize(
    ("limits", "code"),
    [
        ({"new_tables": THREE}, "too-fast"),
        ({"new_tables_in_all": THREE}, "too-fast"),
        ({"stored_tables": 3}, "busy"),
        ({"open_tables": 3}, "busy"),
    ],
)
def test_too_many_tables_never_stop_the_host(limited, limits, code):
    site = limited(**limits)
    ada = site.visitor()
    tabs = [ada.start(ME, ME, quick_setup=False) for _ in range(3)]
    with refused(code):
        ada.create()
    assert len(ada.games()) == 3
    tabs[0].play()
    site.host().create()


def test_an_idle_table_makes_way_for_a_new_one(limited):
    site = limited(open_tables=1)
    ada = site.visitor()
    first, second = ada.create(ME, BOT), ada.create(ME, BOT)
    assert list(site.server.services.rooms.open) == [second]
    assert ada.open(first).table["can"]["play"]


def test_idle_tables_leave_memory_and_come_back_as_they_were(limited):
    site = limited(idle_seconds=0.05)
    ada, rooms = site.visitor(), site.server.services.rooms.open
    watched, timed, left = ada.start(ME, ME), ada.create(turn_seconds=3600), ada.start(ME, ME)
    left.play()
    left.socket.close()
    assert eventually(lambda: left.id not in rooms)
    assert eventually(lambda: timed not in rooms)  # its clock waits for a player
    assert set(rooms) == {watched.id}
    assert left.reopened().history == left.history


def test_spectators_cannot_crowd_a_player_out(limited):
    site = limited(spectators=1, tabs=2, sockets=3)
    ada = site.visitor()
    table = ada.create(ME, BOT)
    site.visitor().open(table)
    with refused("busy", "spectators"):
        site.visitor().open(table)
    ada.open(table), ada.open(table)
    with refused("busy", "tabs"):
        ada.open(table)
    with refused("busy", "visitors"):
        ada.start()


def test_no_new_bots_while_too_many_are_waiting(limited, slow_bots):
    ada = limited(waiting_bots=1).visitor()
    waiting = ada.start(BOT, ME)
    slow_bots.thinking.wait()
    with refused("busy", "bots"):
        ada.create(ME, BOT)
    with refused("busy", "bots"):
        ada.start(ME, ME).ask("arrange", seat=2, level="hard")
    slow_bots.may_answer.set()
    waiting.my_move()
    ada.create(ME, BOT)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has priorities for threads")
def test_bots_give_way_only_to_a_crowd(new_site, monkeypatch):
    priorities = []

    def choose(level, seed, view):
        priorities.append(os.getpriority(os.PRIO_PROCESS, threading.get_native_id()))
        return view.legal_moves()[0]

    monkeypatch.setattr(bots, "_choose", choose)
    monkeypatch.setattr(bots, "CROWD", 2)
    tab = new_site().visitor().start(BOT, ME)
    tab.my_move()
    assert set(priorities) == {os.getpriority(os.PRIO_PROCESS, 0)}
    tab.reopened()
    tab.play_turn()
    tab.my_move()
    assert priorities[-1] == 19


def test_players_who_come_back_after_a_restart_are_not_refused_as_a_crowd(limited):
    site = limited()
    tab = site.visitor().start(ME, ME)
    site.settings["limits"] = replace(ROOMY, waiting_guests=0)
    site.restart()
    assert tab.reopened().table["can"]["play"]
