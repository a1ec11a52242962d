"""Whole games and single decisions, through the socket."""

import json

import pytest
from websockets import ConnectionClosed

from spring_kingdom import Game
from tests.server.harness import BOT, ME, refused


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
@pytest.mark.parametrize("seats", [(ME, BOT), (BOT, ME, ME, BOT)], ids=["two", "four"])
def test_a_game_is_played_from_the_first_tile_to_its_end(ada, edition, seats):
    tab = ada.start(*seats, rules={"edition": edition, "round_limit": 6}, quick_setup=False)
    assert tab.my_move()["legal_moves"][0].startswith("tile")

    end = tab.play_out()

    replayed = Game.from_record(ada.record(tab.id))
    assert end["outcome"] == {"winner": replayed.outcome.winner, "reason": replayed.outcome.reason}
    assert tab.history == [str(move) for move in replayed.view(end["viewpoint"]).history]


def test_an_empty_request_is_coast_against_easy_and_ready_to_play(ada):
    table = ada.start().table
    assert table["rules"]["edition"] == "coast"
    assert [(seat["yours"], seat["level"]) for seat in table["seats"]] == [
        (True, None),
        (False, "easy"),
    ]
    assert table["legal_moves"][0].startswith("draw")


def test_every_level_on_offer_plays(ada):
    for level in ada.get("/api/options")["levels"]:
        tab = ada.start({"kind": "bot", "level": level["name"]}, ME)
        assert tab.until(lambda table: table["position"] > 0)["seats"][0]["level"] == level["name"]
        tab.ask("resign")


def test_an_illegal_move_is_explained_and_changes_nothing(ada):
    tab = ada.start(ME, ME)
    before = tab.table
    why = Game.from_record(ada.record(tab.id)).view(1).refusal("attack A1")
    with refused("illegal") as refusal:
        tab.act("play", move="attack A1")
    assert str(refusal.value) == f"illegal: {why}"
    with refused("illegal", "dance"):
        tab.act("play", move="dance")
    assert tab.now() == before


def test_a_move_sent_twice_from_two_tabs_is_played_once(ada):
    first = ada.start(ME, ME)
    second = ada.open(first.id)
    request = {"id": "twice", "type": "play", "position": 0, "move": first.table["legal_moves"][0]}
    for tab in (first, first, second):
        tab.socket.send(json.dumps(request))
    second.now()
    assert first.now()["position"] == 1
    answers = [m for tab in (first, second) for m in tab.received if m.get("id") == "twice"]
    assert sorted(answer.get("code", "played") for answer in answers) == [
        "played",
        "stale",
        "stale",
    ]


def test_one_screen_is_shown_the_cards_of_whoever_is_to_move(ada):
    tab = ada.start(ME, ME)
    tab.play_turn()
    assert tab.table["viewpoint"] == 2
    assert [move for move in tab.history if move.startswith("draw")] == ["draw ? ? ?"]


def test_nobody_moves_for_a_bot_or_for_somebody_else(site, ada, slow_bots):
    tab = ada.start(BOT, ME)
    assert tab.table["legal_moves"] == []
    with refused("forbidden", "Red's move"):
        tab.act("play", move="draw sword sword sword")

    stranger = site.visitor().open(ada.create(ME, BOT))
    assert (stranger.table["viewpoint"], stranger.table["legal_moves"]) == (None, [])
    with refused("forbidden"):
        stranger.act("play", move="draw sword sword sword")
    with refused("forbidden", "only watching"):
        stranger.ask("resign")


def test_a_preview_is_of_the_present_position(ada):
    tab = ada.start(ME, ME)
    assert tab.act("preview", move=tab.table["legal_moves"][0])["preview"]["legal"]
    assert not tab.act("preview", move="attack A1")["preview"]["legal"]
    with refused("stale"):
        tab.ask("preview", position=7, move="pass")


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_a_take_back_undoes_your_turn_and_the_bots_answer(ada, edition):
    tab = ada.start(ME, BOT, rules={"edition": edition})
    start, opening = tab.table, list(tab.history)
    assert not start["can"]["take_back"]
    tab.play_turn()
    position = tab.my_move()["position"]

    tab.act("take_back")

    assert (tab.history, tab.table["legal_moves"]) == (opening, start["legal_moves"])
    assert tab.table["position"] == position + 1
    with refused("conflict", "no move to take back"):
        tab.act("take_back")


def test_a_take_back_does_not_change_the_cards_to_come(ada):
    tab = ada.start(ME, ME, rules={"edition": "prisoners"})

    def eight_turns():
        for _ in range(8):
            tab.play_turn()
        return ada.record(tab.id)

    first = eight_turns()
    for _ in range(8):
        tab.act("take_back")
    assert eight_turns() == first


def test_a_bots_answer_to_a_position_that_was_taken_back_is_dropped(ada, slow_bots):
    tab = ada.start(ME, BOT)
    opening = list(tab.history)
    tab.play_turn()
    slow_bots.thinking.wait()
    tab.act("take_back")  # which also shows that a thinking bot holds nobody up
    slow_bots.may_answer.set()

    ada.start(BOT, ME).my_move()  # its bot had to queue behind the first

    tab.now()
    assert tab.history == opening


def test_a_bot_waits_before_it_moves(new_site):
    browser = new_site(pace=3600).visitor()
    tab = browser.start(BOT, ME)
    browser.start(ME, ME, rules={"round_limit": 5}).play_out()
    assert tab.now()["position"] == 0


def test_resigning_gives_the_other_player_the_game(ada):
    tab = ada.start(ME, BOT)
    tab.ask("resign")
    assert tab.table["outcome"] == {"winner": 2, "reason": "resigned"}
    assert Game.from_record(ada.record(tab.id)).resigned == 1
    for kind, fields in [("play", {"move": "pass"}), ("take_back", {})]:
        with refused("conflict", "over"):
            tab.act(kind, **fields)


def test_with_three_seats_a_bot_takes_over_while_a_person_plays_on(ada):
    tab = ada.start(ME, ME, BOT)
    tab.ask("resign", seat=1)
    table = tab.my_move()
    assert (table["to_move"], table["seats"][0]["resigned"]) == (2, True)
    tab.ask("resign")
    assert tab.table["outcome"] == {"winner": None, "reason": "resigned"}


def test_a_rematch_has_the_same_rules_with_seats_rotated(ada):
    tab = ada.start({**ME, "name": "Ada"}, BOT, rules={"edition": "prisoners", "hand_size": 2})
    with refused("conflict", "over"):
        tab.ask("rematch")
    tab.ask("resign")
    again = ada.open(tab.ask("rematch")["table"]).my_move()
    assert again["rules"] == tab.table["rules"]
    assert [(s["name"], s["level"], s["resigned"]) for s in again["seats"]] == [
        ("Red", "random", False),
        ("Ada", None, False),
    ]


@pytest.mark.parametrize(
    ("text", "code", "answered_id"),
    [
        ("", "invalid", None),
        ("[1]", "invalid", None),
        (b"\xff", "invalid", None),
        ("[" * 5000, "invalid", None),
        ('{"id": 3, "type": "dance"}', "invalid", 3),
        ('{"id": 3, "type": "play", "position": "0", "move": "pass"}', "invalid", 3),
        ('{"id": 3, "type": "resign", "seat": 99}', "forbidden", 3),
        (json.dumps({"id": 3, "type": "play", "move": "x" * 9000}), "too-large", 3),
    ],
    ids=range(8),
)
def test_a_bad_message_is_refused_and_the_socket_lives_on(ada, text, code, answered_id):
    tab = ada.start(ME, ME, quick_setup=False)
    tab.socket.send(text)
    error = tab.next("error")
    assert (error["code"], error["id"]) == (code, answered_id)
    assert tab.now()["position"] == 0


def test_a_socket_to_no_table_says_so(ada):
    tab = ada.connect("nothing")
    assert tab.next("error")["code"] == "not-found"
    with pytest.raises(ConnectionClosed, match="4404"):
        tab.receive()
