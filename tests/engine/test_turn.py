"""A turn of Coast: draw, retreat, deploy, attack, advance, reserve."""

import pytest

from tests.engine.helpers import asked, ending, legal, piles, play, position, units

HANDS = ("hand 1 = sword", "hand 2 = sword")
THREE_CASTLES = "1sw* 1sw* 1sw* . 2sw"


def draw_sizes(game):
    return {len(move.suits) for move in game.legal_moves() if move.kind == "draw"}


class TestDraw:
    def test_only_an_empty_hand_draws(self):
        assert asked(position(THREE_CASTLES)) == (1, "draw")
        assert asked(position(THREE_CASTLES, "hand 1 = bow")) == (1, "deploy")

    def test_the_player_chooses_the_suits(self):
        game = position("1sw* 1sw* . 2sw", "deck 1 = 2 swords, 1 bow")
        assert legal(game) == {"draw sword sword", "draw sword bow"}
        game.play("draw sword bow")
        assert (piles(game, 1).hand, piles(game, 1).deck) == ((1, 0, 1), (1, 0, 0))
        assert asked(game) == (1, "deploy")

    @pytest.mark.parametrize(
        ("board", "income"),
        [
            ("1sw*  .   .    2sw", 1),
            ("1sw   *   .    2sw", 1),
            ("1sw*  *   *    2sw", 2),
            ("1sw   *   1bo  2sw", 1),  # counted once, though two units are beside it
            ("1sw*  1bo .    2sw", 1),  # and once, though one is on it and one beside it
            ("1sw*  2sw*  .  .  ", 1),  # an opponent's castle is not empty
        ],
    )
    def test_income_is_castles_controlled_and_empty_castles_adjacent(self, board, income):
        game = position(board)
        assert draw_sizes(game) == {income}
        assert game.view(2).income(1) == income

    def test_no_income_skips_the_step(self):
        assert asked(position("1sw . * 2sw")) == (1, "deploy")

    def test_income_is_raised_to_min_draw(self):
        assert draw_sizes(position("1sw . * 2sw", "min_draw = 1")) == {1}

    def test_income_is_capped_at_max_draw(self):
        assert draw_sizes(position(THREE_CASTLES, "max_draw = 2")) == {2}

    def test_income_is_capped_at_the_cards_that_can_be_drawn(self):
        game = position(
            "1sw* 1sw* 1sw* 1sw 1sh 1sh 1sh 1sh 1bo 1bo . 2sw", "cards_per_suit = 4", "deck 1 = bow"
        )
        assert legal(game) == {"draw bow bow"}

    def test_a_short_deck_is_taken_whole_and_the_rest_chosen_from_the_discard_pile(self):
        game = position(THREE_CASTLES, "deck 1 = 2 shields")
        assert legal(game) == {
            "draw sword shield shield",
            "draw shield shield shield",
            "draw shield shield bow",
        }
        after = piles(play(game, "draw shield shield bow"), 1)
        assert (after.hand, after.deck, after.discard) == ((0, 2, 1), (9, 10, 11), (0, 0, 0))

    def test_a_deck_with_just_enough_is_not_refilled(self):
        game = position(THREE_CASTLES, "deck 1 = 3 shields")
        assert legal(game) == {"draw shield shield shield"}
        assert piles(play(game, "draw shield shield shield"), 1).discard == (9, 9, 12)

    def test_without_recycle_the_discard_pile_is_never_drawn_from(self):
        assert legal(position(THREE_CASTLES, "deck 1 = bow", "recycle = false")) == {"draw bow"}
        assert asked(position(THREE_CASTLES, "deck 1 = none", "recycle = false")) == (1, "deploy")


class TestRetreatAndDeploy:
    def test_deploys_and_retreats_are_offered_together_and_pass_is_not(self):
        assert legal(position("1bo 1bo 1sh . 2sw", "hand 1 = 2 swords, 1 bow")) == {
            "deploy sword A4",
            "deploy bow A4",
            "retreat A1",
            "retreat A3",
        }

    def test_a_retreat_lifts_a_whole_group_one_card_to_the_hand_and_the_rest_discarded(self):
        game = play(position("1bo* 1bo 1bo 1sh 2sw", *HANDS), "retreat A1")
        assert units(game) == {"A4": "1sh", "A5": "2sw"}
        assert (piles(game, 1).hand, piles(game, 1).discard) == ((1, 0, 1), (0, 0, 2))
        assert game.view(1).castles() == ("A1",)

    def test_a_group_is_named_by_its_first_space(self):
        game = position(
            """
            2sw  .  1bo
            1bo 1bo 1bo
            """,
            *HANDS,
        )
        assert legal(game, "retreat") == {"retreat A3"}
        assert str(play(game, "retreat B2").history[-1]) == "retreat A3"

    def test_after_a_retreat_only_deploys_are_offered(self):
        game = play(position("1bo 1sh 2sw", *HANDS), "retreat A1")
        assert legal(game) == {"deploy sword A1", "deploy bow A1"}

    def test_the_next_turn_has_a_retreat_of_its_own(self):
        game = play(position("1bo . 2bo", *HANDS), "retreat A1", "deploy bow A1")
        assert legal(game, "retreat") == {"retreat A3"}

    def test_retreat_can_be_turned_off(self):
        assert legal(position("1bo . 2sw", *HANDS, "retreat = false")) == {"deploy sword A2"}

    @pytest.mark.parametrize(("board", "hand"), [("1bo 2sw", "sword"), ("1bo . 2sw", "none")])
    def test_a_player_who_cannot_deploy_must_retreat(self, board, hand):
        assert legal(position(board, f"hand 1 = {hand}")) == {"retreat A1"}

    def test_a_retreat_may_leave_nothing_but_a_pass(self):
        game = play(position("1bo* 2sw", *HANDS), "retreat A1")
        assert legal(game) == {"pass"}

    def test_with_neither_on_offer_a_pass_goes_on_to_the_attack(self):
        game = position("1sw 1sw 2sh", *HANDS, "retreat = false")
        assert legal(game) == {"pass"}
        assert legal(play(game, "pass")) == {"attack A3"}

    def test_without_a_target_the_deploy_ends_the_turn(self):
        game = play(position("1bo . 2bo", *HANDS), "deploy sword A2")
        assert units(game)["A2"] == "1sw"
        assert piles(game, 1).hand_size == 0
        assert asked(game) == (2, "deploy")


class TestAttackAndAdvance:
    def attack(self, board, target, *settings):
        """Seat 1 deploys a sword on A1, and attacks."""
        game = position(board, *HANDS, "reserve = 0", *settings)
        return play(game, "deploy sword A1", f"attack {target}")

    def test_one_unit_a_turn_goes_to_its_owners_discard_pile(self):
        game = self.attack(". 1sw 1sw 2sh 2sh", "A5")
        assert units(game) == {"A1": "1sw", "A2": "1sw", "A3": "1sw", "A4": "2sh"}
        assert piles(game, 2).discard == (0, 1, 0)
        assert asked(game) == (2, "deploy")  # nor an advance, since A5 touched no attacker

    def test_any_unit_of_the_dominating_group_may_advance_even_onto_a_castle(self):
        game = self.attack(". 1sw 1sw 2sh*", "A4")
        assert game.view(1).focus == "A4"
        assert legal(game) == {"advance A1", "advance A2", "advance A3", "pass"}
        assert units(play(game, "advance A1")) == {"A2": "1sw", "A3": "1sw", "A4": "1sw"}
        assert asked(game) == (2, "deploy")

    def test_an_advance_may_be_passed(self):
        game = play(self.attack(". 1sw 2sh", "A3"), "pass")
        assert units(game) == {"A1": "1sw", "A2": "1sw"}

    def test_every_dominating_group_beside_the_unit_may_advance(self):
        game = self.attack(". 1sw 2sh 1sw 1sw", "A3")
        assert legal(game, "advance") == {"advance A1", "advance A2", "advance A4", "advance A5"}

    def test_a_group_must_have_dominated_just_before_the_attack(self):
        # A5 and A6 outnumber the shield that is left, but did not outnumber the two.
        game = self.attack(
            """
            . 1sw 1sw 2sh 1sw 1sw
            .  .   .  2sh  .   .
            """,
            "A4",
        )
        assert legal(game, "advance") == {"advance A1", "advance A2", "advance A3"}

    def test_a_dominating_group_that_did_not_touch_the_unit_may_not_advance(self):
        game = self.attack(". 1sw 1sw 2sh 2sh 1sw 1sw 1sw", "A5")
        assert legal(game, "advance") == {"advance A6", "advance A7", "advance A8"}

    def test_advance_can_be_turned_off(self):
        assert asked(self.attack(". 1sw 2sh", "A3", "advance = false")) == (2, "deploy")

    def test_an_advance_can_win_and_no_reserve_castle_follows(self):
        game = position(". 1bo* 1bo* 1sw* 1sw 2sh*\n. . . . 1sw .", *HANDS)
        play(game, "deploy sword A1", "attack A6", "advance B5")
        assert ending(game) == (1, "castles")

    def test_a_passed_attack_ends_the_turn(self):
        game = position(". 1sw 2sh .", *HANDS, "must_attack = false")
        assert asked(play(game, "deploy sword A1", "pass")) == (2, "deploy")


class TestReserve:
    BOARD = """
        .  1sw 3sh  .
        .   .   .   .
        *   .   .  2bo
    """

    def attacked(self, *settings):
        game = position(self.BOARD, "players = 3", *HANDS, *settings)
        return play(game, "deploy sword A1", "attack A3", "pass")

    def test_the_attacked_player_founds_on_a_coastal_site_even_if_now_out(self):
        game = self.attacked()
        assert game.view(1).is_out(3)
        assert (asked(game), game.view(1).player) == ((3, "reserve"), 1)
        assert legal(game) == {"castle A3", "castle A4", "castle B4", "castle C3", "pass"}
        game.play("castle A4")
        assert (game.view(1).castles(), game.view(1).reserve) == (("A4", "C1"), 1)
        assert asked(game) == (2, "deploy")

    def test_without_spacing_a_site_may_be_beside_a_castle(self):
        assert {"castle B1", "castle C2"} < legal(self.attacked("castle_spacing = false"))

    def test_a_castle_not_placed_stays_in_the_reserve(self):
        assert play(self.attacked(), "pass").view(1).reserve == 2

    def test_an_empty_reserve_skips_the_step(self):
        assert asked(self.attacked("reserve = 0")) == (2, "deploy")

    def test_no_coastal_site_skips_the_step(self):
        game = play(position(". 1sw 2sh *", *HANDS), "deploy sword A1", "attack A3", "pass")
        assert asked(game) == (2, "deploy")
