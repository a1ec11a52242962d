"""What neither edition has: house rules, the free exchange, and rules of both in one game."""

import pytest

from spring_kingdom import Game, Rules
from tests.engine.helpers import (
    asked,
    ending,
    legal,
    new,
    piles,
    play,
    play_while,
    position,
    prisoners,
    targets,
    units,
)

SWORD = "hand 1 = sword"
TWO_PRISONERS = "prisoners 1 from 2 = 2 bows"
EXCHANGE = "release 2 bow", "take sword deck"


def founded(**options):
    return play_while(new(**options), lambda view: view.in_setup)


def seats_that(game, kind):
    return [event.seat for event in game.view(None).events() if event.move.kind == kind]


class TestSetup:
    def test_a_snake_runs_backwards_in_the_second_round_only(self):
        game = founded(players=3, founding_order="snake")
        assert seats_that(game, "tile") == [1, 2, 3, 3, 2, 1, 1, 2, 3, 1, 2, 3]

    def test_the_guest_in_a_snake_is_still_the_player_on_the_left(self):
        game = founded(players=3, founding_order="snake", guest_garrison=True)
        assert seats_that(game, "garrison") == [1, 2, 3, 1, 3, 2, 1, 2, 3]

    def test_the_last_seat_may_begin_and_play_goes_on_clockwise(self):
        game = play_while(new(players=3, first_turn="last"), lambda view: view.turn < 4)
        players = {event.turn: event.player for event in game.view(None).events() if event.turn}
        assert players == {1: 3, 2: 1, 3: 2}

    def test_a_position_begins_with_the_seat_that_has_the_first_turn(self):
        assert position("1sw . 2sw", "first_turn = last").to_move == 2

    def test_an_edition_is_nothing_but_its_defaults(self):
        rules = Rules(edition="prisoners")
        games = Game(rules, seed=1), Game(Rules(**rules.options() | {"edition": "coast"}), seed=1)
        one, other = (play_while(game, lambda view: view.turn < 30) for game in games)
        assert one.history == other.history


class TestSlowStart:
    BOARD = "1sw . . * . . 2sw"

    def test_the_first_turn_keeps_away_from_every_castle(self):
        game = position(self.BOARD, SWORD, "slow_start = on")
        assert legal(game, "deploy") == {"deploy sword A2", "deploy sword A6"}
        assert game.view(1).closed() == ("A3", "A4", "A5")

    def test_the_second_turn_does_not(self):
        game = position(self.BOARD, SWORD, "hand 2 = bow", "slow_start = on")
        assert "deploy bow A5" in legal(play(game, "deploy sword A2"))
        assert game.view(2).closed() == ()

    def test_it_also_forbids_replacing_and_so_may_leave_no_exchange(self):
        game = prisoners("1sw* . 2sw", SWORD, TWO_PRISONERS, "slow_start = on")
        assert legal(game) == {"pass"}


class TestCastleDefence:
    @pytest.mark.parametrize(
        ("board", "defence", "is_target"),
        [
            ("1sw 1sw 2sh", 1, True),
            ("1sw 1sw 2sh*", 1, False),
            ("1sw 1sw 1sw 2sh*", 1, True),
            ("1sw 1sw 1sw 2sh*", 2, False),
            ("1sw 1sw 1sw 1sw 2sh* 2sh*", 1, True),  # two castles count once
            ("1sw* 1sw 2sh 2sh", 2, False),  # it is no help in attack
        ],
    )
    def test_a_group_on_a_castle_defends_as_a_larger_one(self, board, defence, is_target):
        game = position(board, f"castle_defence = {defence}", "overwhelm = 9")
        assert bool(targets(game, 1)) == is_target

    def test_it_does_not_stop_an_overwhelming_group(self):
        game = position("1sw 1sw 1sw 2sh* 2sh", "castle_defence = 2", "overwhelm = 3")
        assert targets(game, 1) == {"A4", "A5"}
        assert [(g.defence, g.falls_to) for g in game.view(1).groups()] == [(3, 3), (4, 3)]

    def test_a_group_that_it_saves_is_replaced_without_being_lost(self):
        game = prisoners("1sh 1sh* 2sw 2sw 2sw", SWORD, "castle_defence = 1")
        assert units(play(game, "deploy sword A1"))["A2"] == "1sh"


class TestFreeExchange:
    def start(self, board=". . . . 2sh", *settings):
        return prisoners(board, SWORD, TWO_PRISONERS, "exchange = free", *settings)

    def test_more_releases_stand_beside_the_deploys(self):
        game = play(self.start(), *EXCHANGE, "deploy sword A1")
        assert {"release 2 bow", "deploy sword A2"} <= legal(game)

    def test_a_late_one_is_offered_until_it_is_passed_or_no_prisoner_is_left(self):
        game = play(self.start(), "deploy sword A1")
        assert (asked(game), legal(game)) == ((1, "exchange"), {"release 2 bow", "pass"})
        assert asked(play(game.copy(), "pass")) == (0, "deal")
        assert asked(play(game, *EXCHANGE, "deploy sword A2")) == (1, "exchange")
        assert asked(play(game, *EXCHANGE, "deploy sword A3")) == (0, "deal")

    def test_no_attack_follows_a_late_one(self):
        game = play(self.start(), "deploy sword A3", *EXCHANGE, "deploy sword A4", "pass")
        assert (targets(game, 1), asked(game)) == ({"A5"}, (0, "deal"))

    def test_the_prisoner_just_taken_can_win_the_game(self):
        game = prisoners("1sw* 1sw* . 2sh 1bo* 1bo*", SWORD, "exchange = free")
        play(game, "deploy sword A3", "attack A4", "release 2 shield", "take bow deck")
        assert ending(play(game, "deploy bow A4")) == (1, "castles")

    def test_a_retreat_rules_out_a_late_one(self):
        game = play(self.start("1bo . 2sh", "retreat = on"), "retreat A1", "deploy bow A1")
        assert asked(game) == (0, "deal")


class TestBothEditions:
    ATTACK = "deploy sword A1", "attack A3"

    def test_a_capture_may_be_followed_by_an_advance_and_a_reserve_castle(self):
        game = play(position(". 1sw 2sh . 2bo", SWORD, "capture = on"), *self.ATTACK, "advance A1")
        assert (piles(game, 1).prisoners, asked(game)) == ({2: (0, 1, 0)}, (2, "reserve"))

    def test_without_capture_a_replaced_target_is_discarded_whole(self):
        game = play(position("1sh 1sh 2sw 2sw 2sw", SWORD, "replace = on"), "deploy sword A1")
        [event] = game.view(1).events()
        assert (piles(game, 1).discard, event.lost_to, event.captor) == ((0, 2, 0), 2, None)

    def test_a_hand_that_a_retreat_overfills_is_dealt_nothing(self):
        game = prisoners("1bo* 2sw", SWORD, "hand_size = 1", "retreat = on")
        assert asked(play(game, "retreat A1", "pass")) == (2, "deploy")
        assert piles(game, 1).hand_size == 2

    def test_without_recycle_a_blind_hand_runs_out(self):
        game = prisoners(". . 2sw", SWORD, "deck 1 = none", "recycle = off")
        assert asked(play(game, "deploy sword A1")) == (2, "deploy")

    def test_prisoners_do_not_keep_a_player_in(self):
        game = position(". 1sw 2sh", SWORD, "capture = on", "prisoners 2 from 1 = bow")
        play(game, *self.ATTACK, "pass", "pass")
        assert ending(game) == (1, "last-standing")
