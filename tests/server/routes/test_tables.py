"""Making, listing and removing tables, and records in and out."""

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._util.text import MAX_BYTES
from tests.server.harness import BOT, ME, refused


def test_the_options_on_offer_are_those_of_the_rules(ada):
    offer = ada.get("/api/options")
    for edition in offer["editions"]:
        defaults = {o["name"]: o["defaults"].get(edition) for o in offer["options"]}
        for name, value in Rules(edition=edition).options().items():
            assert name == "edition" or repr(defaults[name]) == repr(value)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"rules": {"max_draw": 9}}, "max_draw must be 1 to 6"),
        ({"rules": {"max_draw": [1]}}, "max_draw must be 1 to 6"),
        ({"rules": {"hand_size": 6}}, "hand_size must be 1 to 5"),
        ({"rules": {"self": 1}}, "unknown option"),
        ({"rules": {"players": 3}, "seats": [ME, BOT]}, "3 players, but 2"),
        ({"seats": [ME]}, "seats"),
        ({"seats": [ME, {"kind": "bot", "level": "random:Random"}]}, "is one of level:1 to"),
        (
            {"seats": [ME, {"kind": "bot", "level": "search:999999999"}]},
            "is one of level:1 to",
        ),
        ({"seats": [{**ME, "name": "x" * 25}, BOT]}, "at most 24"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_new_table_is_refused_with_its_cause(ada, body, words):
    with refused("invalid", words):
        ada.call("POST", "/api/tables", json=body)
    assert ada.games() == []


@pytest.mark.parametrize(
    "body", [b"{", b"\xff\xfe", b"[]", b'{"\\ud800": 1}', b'{"rules": {"\\ud800": 1}}', b"[" * 9999]
)
def test_a_body_that_is_no_json_object_is_refused(ada, body):
    with refused("invalid"):
        ada.call("POST", "/api/tables", content=body, headers={"content-type": "application/json"})


def test_home_lists_your_games_latest_first_and_nobody_elses(site, ada):
    older = ada.start({**ME, "name": "Ada"}, ME)
    newer = ada.create(ME, BOT, rules={"edition": "prisoners", "retreat": True})
    assert [game["id"] for game in ada.games()] == [newer, older.id]
    assert [game["title"] for game in ada.games()] == ["Prisoners variant", "Coast"]
    older.play_turn()
    first = ada.games()[0]
    assert (first["id"], first["turn"], first["to_move"], first["your_turn"]) == (
        older.id,
        2,
        2,
        True,
    )
    assert [seat["name"] for seat in first["seats"]] == ["Ada", "Blue"]
    assert site.visitor().games() == []


def test_a_removed_game_is_gone_from_the_list_and_from_open_tabs(site, ada):
    tab = ada.start(ME, BOT)
    with refused("not-found"):
        site.visitor().remove(tab.id)
    ada.remove(tab.id)
    assert ada.games() == []
    assert tab.next("error")["code"] == "not-found"
    with refused("not-found"):
        ada.open(tab.id)


def test_a_downloaded_record_opens_as_the_same_game(site, ada):
    tab = ada.start({**ME, "name": 'A"d#a\n= 1'}, BOT, rules={"edition": "prisoners"})
    tab.play_turn()
    table, record = tab.my_move(), ada.record(tab.id)
    assert Game.from_record(record).names == {1: 'A"d#a = 1'}
    assert Game.from_record(record).tags == {"bot 2": "random"}

    friend = site.visitor()
    copy = friend.open(friend.upload(record.replace("\n", "\r\n").encode("utf-16")))

    assert (copy.history, copy.table["legal_moves"]) == (tab.history, table["legal_moves"])
    assert [(s["name"], s["yours"]) for s in copy.table["seats"]] == [
        ('A"d#a = 1', True),
        ("Blue", False),
    ]


def test_an_opened_record_says_who_resigned(ada):
    game = Game(Rules(), seed=1)
    game.resign(2)
    assert ada.open(ada.upload(game.to_record())).seats("resigned") == [False, True]


def test_bots_can_take_seats_of_an_opened_record(ada):
    record = Game(Rules(), seed=1).to_record()
    assert ada.open(ada.upload(record, seats="random,me")).my_move()["to_move"] == 2
    with refused("invalid", "2 seats, not 3"):
        ada.upload(record, seats="me,me,me")
    with refused("invalid", "level"):
        ada.upload(record, seats="me,bots.py:Mine")


def test_a_bad_record_is_refused_with_its_line(ada):
    record = Game(Rules(), seed=1).to_record()
    with refused("invalid", f"line {len(record.splitlines()) + 1}"):
        ada.upload(record + "attack A1\n")
    with refused("invalid"):
        ada.upload(b"")


def test_a_record_over_two_megabytes_is_refused_whether_or_not_it_declares_its_size(ada):
    huge = b"#" * (MAX_BYTES + 1)
    for content in (huge, iter([huge])):
        with refused("too-large", "2 MB"):
            ada.upload(content)


def test_others_get_the_record_only_when_the_game_is_over(site, ada):
    tab, stranger = ada.start(ME, ME), site.host()
    with refused("forbidden", "over"):
        stranger.record(tab.id)
    tab.ask("resign")
    assert stranger.record(tab.id) == ada.record(tab.id)
