"""The designer's own components, through the server."""

import csv
from urllib.parse import urlsplit

from spring_kingdom import Game, Rules
from spring_kingdom._server.storage.export import export
from tests.server.harness import ME, refused

OWN = {"tiles": "4 XXX/X, 5 oblong", "grid": "square", "flip_tiles": True, "swords": 10, "bows": 14}


def test_a_game_with_them_is_kept_over_a_restart_and_exported(new_site, tmp_path):
    site = new_site()
    ada = site.visitor()
    tab = ada.start(ME, ME, rules=OWN | {"round_limit": 1}, quick_setup=False)
    box = tab.my_move()["scene"]["box"]
    assert [(kind["left"], len(kind["faces"])) for kind in box] == [(3, 2), (5, 1)]
    tab.play()
    site.restart()
    tab = tab.reopened()
    assert "box" not in tab.play_out()["scene"]
    assert Game.from_record(ada.record(tab.id)).rules == Rules(**OWN, round_limit=1)
    ada.call("PUT", f"/api/tables/{tab.id}/feedback", json={"fun": 4})
    export(tmp_path / "data", tmp_path / "out")
    with (tmp_path / "out" / "feedback.csv").open(encoding="utf-8-sig") as file:
        [row] = csv.DictReader(file)
    assert (row["tile"], row["tiles"], row["bows"]) == ("", OWN["tiles"], "14")


def test_a_link_and_the_rules_page_carry_them(ada):
    opened = ada.call("POST", "/api/rules", content=Rules(**OWN).to_toml().encode()).json()
    query = urlsplit(opened["link"]).query
    assert ada.get(f"/api/rules?{query}")["rules"] == Rules(**OWN).options()
    page = " ".join(ada.call("GET", f"/rules/coast?{query}").text.split())
    for words in ("10 swords, 12 shields and 14 bows", "4 tiles", "takes 9", "either face up"):
        assert words in page
    with refused("invalid", "takes 13 tiles"):
        ada.create(ME, ME, ME, rules=OWN)


def test_the_page_gets_tiles_and_their_faults_as_data(ada):
    assert ada.get("/api/tiles?tiles=3 XX, square&grid=square")["tiles"] == [
        {"cells": [[0, 0], [1, 0]], "count": 3},
        {"cells": [[0, 0], [1, 0], [0, 1], [1, 1]], "count": None},
    ]
    assert ada.get("/api/tiles?tiles=oblong")["grid"] == "square"

    def about(query):
        return ada.http.get(f"/api/rules?{query}").json().get("about")

    pieces = "is in pieces: its spaces must be joined by their edges"
    assert about("tiles=flower, X...X") == {"option": "tiles", "reason": pieces, "tile": 2}
    assert about("tiles=2 flower")["reason"].startswith("cannot be laid")
    assert about("players=9") == {
        "option": "players",
        "reason": "must be 2 to 4, not 9",
        "tile": None,
    }
    assert about("colour=red") is None
