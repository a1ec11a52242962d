"""Whatever opens a record also opens a position, as a forum quotes it."""

from spring_kingdom import Game

POSITION = "hand 1 = bow\nhand 2 = sword\n[board]\n1sh* . 1sw* 1bo* 1sw* 2sh\n"
PASTE = f"Red to win\n\n[code]{POSITION}[/code]\nCan you see it?".encode("utf-16")


def test_a_position_opens_as_a_table(ada):
    assert "deploy bow A2" in ada.open(ada.upload(PASTE)).table["legal_moves"]


def test_and_in_the_review(ada):
    answer = ada.http.post("/api/review/record", content=PASTE)
    assert answer.json() == {"record": Game.from_position(POSITION).to_record()}
