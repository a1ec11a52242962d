"""The result, the log and the record say who really played."""

import re

from spring_kingdom import Game
from spring_kingdom._game.tags import PERSON, Players
from tests.server.harness import BOT, ME

# Seat 1 wins with its one card.
WINNING = """Spring Kingdom record 1
[rules]
players = {players}
[position]
mover = {mover}
hand 1 = bow
hand 2 = shield
[board]
1sw* 1sw* . 1sw* 1sw* . . . . 2sw* . . {third}
"""


def winning(players=2, mover=1):
    return WINNING.format(players=players, mover=mover, third="3sw*" * (players == 3))


def log_of(tab):
    return [entry["text"] for entry in tab.reopened().table["scene"]["log"]["entries"]]


def players_in(tab):
    return Players.from_tags(Game.from_record(tab.browser.record(tab.id)).tags)


def test_who_resigned_does_not_win_by_the_bot_that_took_over(new_site):
    site = new_site()
    ada = site.visitor()
    ada = ada.open(ada.upload(winning(3), seats="me,open,random"))
    bob = site.visitor().open(ada.id)
    bob.ask("sit", seat=2)
    ada.ask("resign")
    ada.until(lambda table: table["outcome"])
    site.restart()

    result = ada.reopened().table["scene"]["result"]
    assert (result["title"], result["by_bot"]) == ("A bot won for {1}", True)
    assert result["text"].endswith("{1} resigned.")
    assert log_of(bob)[0] == "{1} resigned, and a bot took the seat."
    assert log_of(bob)[-1].startswith("A bot playing for {1} deployed")
    assert ada.browser.games()[0]["outcome"]["by_bot"]
    players = players_in(ada)
    assert (players.resigned, players.bots, players.stand_ins[0]) == (
        {1: 0},
        {3: "random"},
        "medium",
    )
    reopened = ada.browser.open(ada.browser.upload(ada.browser.record(ada.id)))
    assert reopened.table["scene"]["result"] == result


def test_the_moves_of_a_turn_whose_time_ran_out_are_the_bots(new_site):
    tab = new_site(clock_speed=100).visitor().start(ME, BOT, turn_seconds=10)
    opening = len(tab.history)
    tab.until(lambda table: table["timer"]["paused"] and table["scene"]["turn"] > 1)
    tab.ask("resign")
    assert not [text for text in log_of(tab)[opening:] if text.startswith("{1}")]
    assert players_in(tab).stand_ins[opening] == "medium"
    assert re.search(r"A bot made (\d+) of \{1's\} \1 moves", tab.table["scene"]["result"]["text"])


def test_a_take_back_forgets_a_stand_ins_moves_but_not_a_resignation(site):
    ada, bob, eve = site.party(3)
    ada.play_turn()
    bob.ask("resign")
    eve.my_move()
    ada.act("take_back")
    eve.ask("vote", proposal=1, agree=True)
    assert log_of(ada)[-1] == "{2} resigned, and a bot took the seat."
    eve.ask("resign")
    ada.ask("resign")
    players = players_in(ada)
    assert players.stand_ins == {}
    assert players.resigned == dict.fromkeys((2, 3), len(ada.history))


def test_a_record_reopens_with_its_bots_and_a_person_may_be_named_like_one(ada):
    tab = ada.start({**ME, "name": "hard"}, BOT)
    again = ada.open(ada.upload(ada.record(tab.id)))
    assert (again.seats("kind"), again.seats("level")) == (["person", "bot"], [None, "random"])
    assert again.seats("name") == ["hard", "Blue"]


def test_a_record_cannot_bring_a_bot_that_the_server_does_not_offer(ada):
    game = Game(seed=1)
    game.tags = {"bot 2": "mine.py:Mine"}
    assert ada.open(ada.upload(game.to_record())).seats("level") == [None, "medium"]


def test_moves_stay_with_whoever_made_them_when_a_seat_changes_hands(ada):
    tab = ada.start(ME, BOT)
    tab.play_turn()
    tab.my_move()
    played = ada.record(tab.id)

    swapped = ada.open(ada.upload(played, seats="open,me"))
    assert any(text.startswith("A bot playing for {2} deployed") for text in log_of(swapped))
    swapped.ask("arrange", seat=1, level="easy")
    swapped.my_move()
    players = players_in(swapped)
    assert (players.bots, set(players.stand_ins.values())) == ({1: "easy"}, {PERSON, "random"})


def test_a_rematch_of_a_game_from_a_position_starts_there(site, ada):
    tab = ada.open(ada.upload(winning(mover=2), seats="me,me"))
    start = tab.table["scene"]
    tab.play()
    tab.ask("resign")
    again = ada.open(tab.ask("rematch")["table"])
    assert (again.history, again.table["scene"]) == ([], start)
