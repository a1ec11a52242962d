"""Who gets hints, warnings and reviews, and how those share the server with live games."""

import json
import time
from dataclasses import replace

import pytest

from spring_kingdom._play import coach
from tests.play.coach.test_hints import LAST_LINK
from tests.play.positions import record
from tests.server.harness import BOT, ME, OPEN, ROOMY, eventually, refused

THREATENED = record(f"[position]{LAST_LINK}")
LOST = record(f"[position]{LAST_LINK}", "deploy bow C2", "deploy sword A4")


def ask(tab, route, position=None):
    position = tab.now()["position"] if position is None else position
    return tab.browser.get(f"/api/tables/{tab.id}/{route}?position={position}")


def stream(browser, start):
    return browser.http.stream("POST", "/api/review/analysis", json={"start": start})


def events(response):
    return (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line)


@pytest.mark.parametrize(
    ("seats", "chosen", "helps"),
    [
        ((ME, BOT, BOT), {}, True),
        ((ME, ME), {}, False),
        ((ME, OPEN, BOT), {}, False),
        ((ME, BOT), {"help": False}, False),
        ((ME, OPEN), {"help": True}, True),
    ],
)
def test_help_is_on_by_default_only_for_one_person_among_bots(ada, seats, chosen, helps):
    assert ada.start(*seats, **chosen).table["help"] is helps


def test_inviting_a_friend_ends_help_that_nobody_chose(ada):
    tab = ada.start(ME, BOT)
    tab.ask("arrange", seat=2, level=None)
    assert tab.now()["help"] is False


def test_the_mover_is_warned_and_given_a_hint_that_can_be_played(ada):
    tab = ada.open(ada.upload(THREATENED, seats="me,random"))
    assert [each["spaces"] for each in ask(tab, "warnings")["warnings"]] == [["A4"]]
    [move] = ask(tab, "hint")["moves"]
    tab.act("play", move=move)
    with refused("stale"):
        ask(tab, "hint", position=0)


@pytest.mark.parametrize("route", ["hint", "warnings"])
def test_nobody_gets_help_that_is_off_or_for_another_seat(site, route):
    first, second = site.party(2, help=True)
    assert ask(first, route)
    for other in (second, site.host().open(first.id)):
        with refused("forbidden", "Red's move"):
            ask(other, route)
    first, _ = site.party(2)
    with refused("forbidden", "off at this table"):
        ask(first, route)
    with refused("forbidden", "others are playing"):
        first.ask("set_help", on=True)
    with refused("forbidden", "once the game is over"):
        first.browser.record(first.id)  # which is all that a review could be made from


def test_the_choice_outlives_a_restart_and_goes_on_to_the_rematch(new_site):
    site = new_site()
    tab = site.visitor().start(ME, BOT)
    tab.ask("set_help", on=False)
    site.restart()
    tab = tab.reopened()
    tab.ask("resign")
    assert tab.browser.open(tab.ask("rematch")["table"]).table["help"] is False


def test_an_analysis_streams_the_graph_and_then_the_verdicts(ada):
    with stream(ada, LOST) as response:
        assert "content-encoding" not in response.headers
        kinds = [event["type"] for event in events(response)]
    assert kinds == ["chances", "chances", "verdict", "verdict", "done"]


def test_a_review_gives_way_to_bots_is_limited_and_stops_when_unwanted(new_site, monkeypatch):
    site = new_site(limits=replace(ROOMY, reviewers=1))

    def endless(_):
        while True:
            yield {"type": "chances"}
            time.sleep(0.01)

    monkeypatch.setattr(coach, "review_events", endless)
    with stream(site.visitor(), LOST) as response:
        reading = events(response)
        assert next(reading) == {"type": "chances"}
        assert site.visitor().start(BOT, ME).my_move()["to_move"] == 2
        with stream(site.visitor(), LOST) as second:
            assert [event["code"] for event in events(second)] == ["busy"]
    assert eventually(lambda: not site.server.services.coaching.reviews)

    with stream(site.visitor(), LOST) as response:
        site.server.stop()
        assert list(events(response))[-1]["code"] == "unavailable"


@pytest.mark.parametrize("route", ["outline", "analysis", "chances", "hint", "picture", "what-if"])
def test_a_bad_record_is_refused_with_its_line(ada, route):
    with refused("invalid", "line 4.*fly"):
        ada.call("POST", f"/api/review/{route}", json={"start": record("", "fly")})


def test_a_file_is_read_as_it_was_saved(ada):
    saved = LOST.replace("\n", "\r\n").encode("utf-16")
    plain = ada.call("POST", "/api/review/record", content=saved).json()["record"]
    assert plain.endswith("2: deploy sword A4\n# Seat 2 wins: castles\n")
