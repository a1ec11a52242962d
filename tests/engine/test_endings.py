"""Being out, the two limits, and the order in which the end of a turn checks them."""

from tests.engine.helpers import asked, ending, play, position, prisoners

HANDS = ("hand 1 = 3 swords", "hand 2 = 3 swords")
OPEN_FIELD = ". . . . . ."
LAST_UNIT = ". 1sw 2sh"
DESTROY = ("deploy sword A1", "attack A3")
BARE = ("hand 1 = sword", "advance = false", "reserve = 0")


def test_no_unit_and_no_hand_is_out_and_the_last_player_standing_wins():
    assert ending(play(position(LAST_UNIT, *BARE), *DESTROY)) == (1, "last-standing")


def test_the_last_player_standing_wins_only_when_the_turn_is_over():
    game = play(position(LAST_UNIT, "hand 1 = sword"), *DESTROY, "pass")
    assert asked(game) == (2, "reserve")
    assert ending(play(game, "castle A3")) == (1, "last-standing")


def test_a_card_in_hand_keeps_a_player_in():
    assert asked(play(position(LAST_UNIT, *BARE, "hand 2 = bow"), *DESTROY)) == (2, "deploy")


def test_nobody_is_out_when_min_draw_is_1():
    game = play(position(LAST_UNIT, *BARE, "min_draw = 1"), *DESTROY)
    assert not game.view(1).is_out(2)
    assert asked(game) == (2, "draw")


def test_nobody_is_out_in_prisoners():
    game = play(prisoners(LAST_UNIT, "hand 1 = 3 swords"), *DESTROY, "deal bow")
    assert asked(game) == (2, "deploy")


def test_a_seat_that_is_out_is_skipped():
    game = position(LAST_UNIT, *BARE, "players = 4", "hand 4 = bow")
    assert asked(play(game, *DESTROY)) == (4, "deploy")
    assert asked(play(game, "deploy bow A3")) == (1, "deploy")


def test_so_many_rounds_without_an_attack_are_a_draw():
    game = position(OPEN_FIELD, *HANDS, "quiet_limit = 2")
    play(game, "deploy sword A1", "deploy sword A2", "deploy sword A3")
    assert game.view(1).turns_left()["quiet-limit"] == 1
    assert ending(play(game, "deploy sword A4")) == (None, "quiet-limit")


def test_the_turn_of_an_attack_is_not_quiet():
    game = position(". 1sw 2sh . .", *HANDS, "quiet_limit = 1", "advance = false", "reserve = 0")
    assert ending(play(game, *DESTROY, "deploy sword A3")) is None
    assert ending(play(game, "deploy sword A4")) == (None, "quiet-limit")


def test_handing_over_a_group_is_no_attack():
    game = prisoners("1bo 2sh 2sh", *HANDS, "quiet_limit = 1", "turn = 2", "quiet_turns = 1")
    assert ending(play(game, "deploy sword A1", "deal bow")) == (None, "quiet-limit")


def test_a_quiet_limit_of_0_is_none():
    game = position(OPEN_FIELD, *HANDS, "quiet_limit = 0", "turn = 150", "quiet_turns = 149")
    assert game.view(1).turns_left() == {"round-limit": 51}
    assert ending(play(game, "deploy sword A1")) is None


def test_the_round_limit_counts_turns_for_every_seat_even_one_that_is_out():
    game = position(OPEN_FIELD, *HANDS, "players = 3", "round_limit = 1")
    assert ending(play(game, "deploy sword A1", "deploy sword A2")) is None
    assert ending(play(game, "deploy sword A3")) == (None, "round-limit")


def test_extra_turns_count_and_a_limit_comes_before_one_that_is_paid_for():
    game = prisoners(OPEN_FIELD, *HANDS, "round_limit = 1", "prisoners 1 from 2 = 8 bows")
    assert ending(play(game, "deploy sword A1", "deal bow", "extra bow 2 2 2 2")) is None
    play(game, "deploy sword A2", "deal bow", "extra bow 2 2 2 2")
    assert ending(game) == (None, "round-limit")


def test_the_quiet_limit_comes_before_the_round_limit():
    game = position(OPEN_FIELD, *HANDS, "quiet_limit = 1", "round_limit = 1")
    assert ending(play(game, "deploy sword A1", "deploy sword A2")) == (None, "quiet-limit")


def test_the_last_player_standing_comes_before_the_round_limit():
    game = position(LAST_UNIT, *BARE, "round_limit = 1", "turn = 2")
    assert ending(play(game, *DESTROY)) == (1, "last-standing")
