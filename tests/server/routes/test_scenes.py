"""Positions that are shown and played at no table."""

from pathlib import Path

import pytest

from spring_kingdom import Game

POSITION = """
hand 1 = bow
hand 2 = 2 swords, 1 shield
[board]
~     1sw*  1sh*
   1bo*  .     2sw
~     1sh   2sw*
"""
RECORD = (Path(__file__).parents[2] / "data/v1/prisoners.txt").read_text(encoding="utf-8")


def ask(visitor, path="/api/scene", status=200, **line):
    response = visitor.http.post(path, json={"start": POSITION, **line})
    assert response.status_code == status, response.text
    return response.json()


def test_a_position_is_shown_to_its_mover_and_played_on(ada):
    shown = ask(ada)
    assert (shown["viewpoint"], shown["can"]) == (1, {"play": True})
    assert "deploy bow B2" in shown["legal_moves"]
    assert [player["hand"] for player in shown["scene"]["players"]] == [[0, 0, 1], None]
    after = ask(ada, moves=["deploy bow B2"])
    assert [str(move) for move in Game.from_record(after["record"]).history] == ["deploy bow B2"]
    assert after["scene"]["log"]["entries"][0]["text"] == "{1} deployed a bow at B2."


@pytest.mark.parametrize("line", [{"playable": False}, {"viewpoint": 2}, {"viewpoint": None}])
def test_only_a_playable_line_offers_moves_and_only_to_the_mover(ada, line):
    shown = ask(ada, **line)
    assert (shown["legal_moves"], shown["can"]) == ([], {"play": False})


def test_a_cut_record_keeps_the_deals_that_were_made(ada):
    history = Game.from_record(RECORD).history
    for upto in range(0, len(history) + 1, 7):
        shown = ask(ada, start=RECORD, upto=upto)
        assert shown["played"] >= upto
        assert Game.from_record(shown["record"]).history == history[: shown["played"]]


def test_a_preview_says_what_a_move_does_or_why_not(ada):
    assert ask(ada, "/api/scene/preview", move="deploy bow B2")["text"] == "Deploy a bow"
    refused = ask(ada, "/api/scene/preview", move="deploy sword B2")
    assert (refused["legal"], refused["text"]) == (False, "You have no sword in your hand.")


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ({"start": ""}, 400, "needs a [board]"),
        ({"start": "Spring Kingdom record 9"}, 400, "version 9"),
        ({"upto": 1}, 400, "has 0 moves"),
        ({"viewpoint": 3}, 400, "seats 1 to 2"),
        ({"moves": ["deploy bow A1"]}, 409, "A1 already has a unit"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(ada, line, status, words):
    assert words in ask(ada, status=status, **line)["message"]
