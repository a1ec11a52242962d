"""A turn of Prisoners: deploy or exchange, attack, draw, extra turn."""

import pytest

from spring_kingdom import Move
from tests.engine.helpers import asked, ending, legal, piles, play, prisoners, units

HAND = "hand 1 = 3 swords"
ONE_CARD = ("hand_size = 1", "hand 1 = sword")


class TestDeploy:
    def test_a_card_goes_on_an_empty_space_or_a_unit_of_your_own_of_any_suit(self):
        game = prisoners("1sw 1bo . 2sw", HAND)
        assert legal(game) == {"deploy sword A1", "deploy sword A2", "deploy sword A3"}

    def test_a_unit_on_a_castle_is_replaced_only_with_another_beside_it(self):
        assert legal(prisoners("1bo* 2sw 1bo* 1bo", HAND)) == {"deploy sword A3", "deploy sword A4"}

    def test_a_replaced_unit_that_is_no_target_is_discarded(self):
        game = play(prisoners("1bo 1bo 2sh", HAND), "deploy sword A1")
        assert units(game) == {"A1": "1sw", "A2": "1bo", "A3": "2sh"}
        assert (piles(game, 1).discard, piles(game, 2).prisoners) == ((0, 0, 1), {})

    def test_replacing_a_target_hands_over_its_whole_group(self):
        game = play(prisoners("1bo 1bo 2sh 2sh 2sh", HAND), "deploy sword A1")
        assert units(game) == {"A1": "1sw", "A3": "2sh", "A4": "2sh", "A5": "2sh"}
        assert (piles(game, 1).discard, piles(game, 2).prisoners) == ((0, 0, 0), {1: (0, 0, 2)})

    def test_the_castle_rule_is_met_before_the_group_is_handed_over(self):
        game = play(prisoners("1bo* 1bo 2sh 2sh 2sh", HAND), "deploy sword A1")
        assert (units(game)["A1"], units(game).get("A2")) == ("1sw", None)

    @pytest.mark.parametrize(("mover", "captor"), [(1, 2), (3, 4)])
    def test_the_group_goes_to_the_first_dominating_opponent_clockwise(self, mover, captor):
        board = f"2sh 2sh {mover}bo 4sh 4sh"
        game = prisoners(board, "players = 4", f"mover = {mover}", f"hand {mover} = bow")
        game.play("deploy bow A3")
        assert piles(game, captor).prisoners == {mover: (0, 0, 1)}

    def test_an_opponent_who_does_not_dominate_the_group_is_passed_over(self):
        game = play(prisoners("2sh 1bo 3sh 3sh", "players = 3", HAND), "deploy sword A2")
        assert (piles(game, 2).prisoners, piles(game, 3).prisoners) == ({}, {1: (0, 0, 1)})

    def test_a_win_is_checked_after_the_group_is_handed_over(self):
        board = "1sw* 1sw* 1bo* 1bo* 2sh 2sh 2sh"
        assert ending(play(prisoners(board, HAND), "deploy sword A3")) is None

    @pytest.mark.parametrize(("board", "hand"), [("1sw . 2sw", "none"), ("2sw * 2sw", "bow")])
    def test_with_no_deploy_there_is_a_pass(self, board, hand):
        assert legal(prisoners(board, f"hand 1 = {hand}")) == {"pass"}

    def test_a_pass_goes_on_to_the_attack(self):
        assert legal(play(prisoners("1sw 1sw 2sh"), "pass")) == {"attack A3", "pass"}


class TestExchange:
    def holding(self, *settings, board="1sw . 2sw"):
        return prisoners(board, "prisoners 1 from 2 = 2 bows", *settings)

    def test_it_is_release_take_and_the_deploy_of_that_card(self):
        game = self.holding(HAND, "deck 1 = sword shield")
        assert legal(game, "release") == {"release 2 bow"}
        game.play("release 2 bow")
        assert (piles(game, 1).prisoners, piles(game, 2).discard) == ({2: (0, 0, 1)}, (0, 0, 1))
        assert legal(game) == {
            "take sword deck",
            "take shield deck",
            "take sword discard",
            "take shield discard",
            "take bow discard",
        }
        game.play("take shield deck")
        assert game.view(2).taken == "shield"
        assert legal(game) == {"deploy shield A1", "deploy shield A2"}
        game.play("deploy shield A2")
        assert (piles(game, 1).hand, piles(game, 1).deck) == ((3, 0, 0), (1, 0, 0))

    def test_it_is_your_deployment_and_a_full_hand_is_dealt_nothing(self):
        game = play(self.holding(HAND), "release 2 bow", "take bow deck", "deploy bow A2")
        assert asked(game) == (2, "deploy")

    def test_a_card_taken_from_the_discard_pile_leaves_it(self):
        game = play(self.holding(HAND, "discard 1 = bow"), "release 2 bow", "take bow discard")
        assert piles(game, 1).discard == (0, 0, 0)

    @pytest.mark.parametrize(
        ("hand", "follows"), [("bow", {"deploy bow A1", "deploy bow A2"}), ("none", {"pass"})]
    )
    def test_as_an_extra_it_is_followed_by_the_deploy_but_no_second_exchange(self, hand, follows):
        game = self.holding(f"hand 1 = {hand}", "exchange = extra")
        assert legal(play(game, "release 2 bow", "take sword deck", "deploy sword A2")) == follows

    def test_it_is_offered_beside_a_pass(self):
        assert legal(self.holding()) == {"pass", "release 2 bow"}

    def test_it_can_win(self):
        game = self.holding("exchange = extra", board="1sw* 1sw* . 1sw* 1sw*")
        play(game, "release 2 bow", "take bow deck", "deploy bow A3")
        assert ending(game) == (1, "castles")

    def test_it_can_be_turned_off(self):
        assert legal(self.holding(HAND, "exchange = off"), "release") == set()

    def test_it_needs_a_card_in_the_deck_or_discard_pile(self):
        held = "prisoners 2 from 1 = 8 swords, 12 shields, 12 bows"
        assert legal(self.holding(HAND, held), "release") == set()

    def test_it_needs_a_space_to_deploy_on(self):
        assert legal(self.holding(HAND, board="1sw* 2sw *")) == {"pass"}


class TestAttackAndDraw:
    def test_one_unit_a_turn_is_taken_prisoner_with_no_advance_or_reserve(self):
        game = play(prisoners(". 1sw 1sw 2sh 2sh .", HAND), "deploy sword A1", "attack A4")
        assert (piles(game, 1).prisoners, piles(game, 2).discard) == ({2: (0, 1, 0)}, (0, 0, 0))
        assert asked(game) == (0, "deal")

    def test_the_hand_is_refilled_one_deal_at_a_time(self):
        game = play(prisoners(". . 2sw", "hand 1 = 2 bows"), "deploy bow A1", "deal sword")
        assert asked(game) == (0, "deal")
        assert piles(play(game, "deal shield"), 1).hand == (1, 1, 1)
        assert asked(game) == (2, "deploy")

    def test_the_odds_of_a_deal_are_the_counts_of_the_deck(self):
        game = play(prisoners(". 2sw", HAND, "deck 1 = 3 swords, 1 bow"), "deploy sword A1")
        assert game.deal_odds() == {Move.parse("deal sword"): 0.75, Move.parse("deal bow"): 0.25}

    def test_the_discard_pile_becomes_the_deck_only_when_a_card_is_due(self):
        game = play(prisoners(". 2sw", *ONE_CARD, "deck 1 = bow"), "deploy sword A1", "deal bow")
        assert (piles(game, 1).deck_size, piles(game, 1).discard) == (0, (11, 12, 11))
        play(game, "pass", "deal bow", "deploy bow A1")
        assert (piles(game, 1).deck, piles(game, 1).discard) == ((12, 12, 11), (0, 0, 0))

    def test_with_both_empty_you_go_without(self):
        game = prisoners(". 2sw", HAND, "prisoners 2 from 1 = 9 swords, 12 shields, 12 bows")
        assert asked(play(game, "deploy sword A1")) == (2, "deploy")
        assert piles(game, 1).hand_size == 2


class TestExtraTurn:
    def dealt(self, *settings):
        return play(prisoners(". . . . 2sw", *ONE_CARD, *settings), "deploy sword A1", "deal bow")

    def test_four_prisoners_of_one_suit_and_any_owners_buy_the_next_turn(self):
        game = self.dealt(
            "players = 3", "prisoners 1 from 2 = 3 bows, 3 swords", "prisoners 1 from 3 = 2 bows"
        )
        assert legal(game) == {"extra bow 2 2 2 3", "extra bow 2 2 3 3", "pass"}
        game.play("extra bow 2 2 3 3")
        assert (asked(game), game.view(1).turn) == ((1, "deploy"), 2)
        assert piles(game, 1).prisoners == {2: (3, 0, 1)}
        assert piles(game, 2).discard == piles(game, 3).discard == (0, 0, 2)

    def test_it_may_be_passed(self):
        assert asked(play(self.dealt("prisoners 1 from 2 = 4 bows"), "pass")) == (2, "deploy")

    def test_suits_do_not_add_up(self):
        assert asked(self.dealt("prisoners 1 from 2 = 3 bows, 3 swords")) == (2, "deploy")

    def test_a_cost_of_0_means_none(self):
        game = self.dealt("prisoners 1 from 2 = 4 bows", "extra_turn_cost = 0")
        assert asked(game) == (2, "deploy")

    def test_extra_turns_may_follow_each_other(self):
        game = self.dealt("prisoners 1 from 2 = 4 bows", "extra_turn_cost = 2")
        play(game, "extra bow 2 2", "deploy bow A2", "deal bow", "extra bow 2 2")
        assert (game.to_move, game.view(1).turn) == (1, 3)
        assert asked(play(game, "deploy bow A3", "deal bow")) == (2, "deploy")

    def test_it_is_offered_after_an_exchange_and_has_an_exchange_of_its_own(self):
        game = prisoners(". . 2sw", HAND, "prisoners 1 from 2 = 6 bows")
        play(game, "release 2 bow", "take bow deck", "deploy bow A1", "extra bow 2 2 2 2")
        assert legal(game, "release") == {"release 2 bow"}

    def test_the_prisoner_just_taken_counts(self):
        game = prisoners(". 1sw 2sh", HAND, "prisoners 1 from 2 = 3 shields")
        play(game, "deploy sword A1", "attack A3", "deal bow")
        assert legal(game) == {"extra shield 2 2 2 2", "pass"}
