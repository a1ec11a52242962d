"""Deals, hidden cards, concessions, pickling and bad arguments."""

import copy
import pickle
from collections import Counter

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, MalformedMove, Move, Rules
from tests.engine.helpers import ending, new, play, play_while, position, prisoners
from tests.game.games import moments, seen

PRISONERS = Rules(edition="prisoners")


def played_on(game):
    return play_while(game, lambda view: view.turn < 12).history


class TestDeals:
    def test_the_seed_decides_them(self):
        histories = [played_on(Game(PRISONERS, seed)) for seed in (7, 7, -7, 7 + 2**128)]
        assert histories[0] == histories[1]
        assert len(set(histories)) == 3

    def test_without_a_seed_no_two_games_are_alike(self):
        rules = Rules(edition="prisoners", players=4, hand_size=5)
        assert len({Game(rules).history for _ in range(3)}) == 3

    def test_a_copy_keeps_those_to_come_unless_it_is_given_a_seed(self):
        game = Game(PRISONERS, seed=3)
        same, other = game.copy(), game.copy(seed=0)
        assert other.history == game.history
        assert played_on(same) == played_on(game) != played_on(other)

    def test_a_restored_or_rewound_game_has_the_same_ones_to_come(self):
        game = Game(PRISONERS, seed=3)
        restored = Game.from_record(game.to_record(), seed=3)
        assert played_on(game) == played_on(restored) == played_on(game.rewound(2))

    def test_they_follow_their_odds(self):
        text = "edition = prisoners\nhand_size = 2\ndeck 1 = 6 swords, 3 shields, 1 bow\n[board]\n."
        game = Game.from_position(text)
        pairs = Counter(
            tuple(deal.suit for deal in play(game.copy(seed), "pass").history[1:])
            for seed in range(1800)
        )
        deck = Counter(sword=6, shield=3, bow=1)
        expected = {(a, b): 20 * deck[a] * (deck[b] - (a == b)) for a in deck for b in deck}
        assert not pairs["bow", "bow"]
        chi_square = sum((pairs[pair] - n) ** 2 / n for pair, n in expected.items() if n)
        assert chi_square < 24.3  # the 99.9th percentile, for 7 degrees of freedom

    def test_a_manual_deal_waits_for_seat_0(self):
        game = Game(PRISONERS, manual_deals=True)
        assert (game.to_move, game.history) == (0, ())
        assert game.deal_odds() == dict.fromkeys(game.legal_moves(), 1 / 3)
        assert Game(PRISONERS).deal_odds() == {}


class TestHiddenCards:
    def test_the_suits_of_others_draws_and_deals_are_masked(self):
        game = play(position("1sw* 1sw* 2sw"), "draw sword bow")
        assert str(game.view(1).history[0]) == "draw sword bow"
        for view in game.view(2), game.view(None):
            assert (str(view.history[0]), view.events()[0].move.hidden) == ("draw ? ?", True)
            assert (view.piles(1).hand, view.piles(1).deck) == (None, None)
            assert (view.piles(1).hand_size, view.piles(1).deck_size) == (2, 32)
        history = Game(PRISONERS).view(2).history
        assert [move.hidden for move in history] == [True] * 3 + [False] * 3

    def test_a_hidden_hand_in_a_drawn_start_is_in_no_other_view(self):
        one, other = (prisoners(". 2sw", f"hand 1 = {suit}") for suit in ("sword", "bow"))
        assert one.view(1) != other.view(1)
        assert pickle.dumps(one.view(2)) == pickle.dumps(other.view(2))

    def test_views_differ_by_rules_seat_start_and_history(self):
        views = [
            new().view(1),
            new().view(2),
            new().view(None),
            new(overwhelm=5).view(1),
            position("1sw . 2sw").view(1),
            position("1sw 2sw .").view(1),
            position("1sw .\n2sw").view(1),
            play(position("1sw . 2sw"), "retreat A1").view(1),
        ]
        assert [views.index(view) for view in views] == list(range(len(views)))

    def test_a_sample_makes_every_unseen_card_as_likely_as_any_other(self):
        view = prisoners(". 2sw", "hand 1 = bow", "deck 1 = 6 swords, 3 shields").view(2)
        hands = Counter(view.sample(seed).view(1).piles(1).hand for seed in range(600))
        expected = {(1, 0, 0): 360, (0, 1, 0): 180, (0, 0, 1): 60}
        assert sum((hands[hand] - n) ** 2 / n for hand, n in expected.items()) < 13.8  # 99.9%

    def test_a_sample_keeps_the_card_that_everyone_saw_retreat(self):
        view = play(position("1bo . 2sw", "hand 1 = sword"), "retreat A1").view(2)
        hands = {view.sample(seed).view(1).piles(1).hand for seed in range(30)}
        assert hands == {(1, 0, 1), (0, 1, 1), (0, 0, 2)}

    def test_a_samples_deals_owe_nothing_to_the_games_seed(self):
        record = Game(PRISONERS, seed=1).to_record()
        one, other = (Game.from_record(record, seed).view(1).sample(5) for seed in (1, 2))
        assert played_on(one) == played_on(other)


class TestConcessions:
    @pytest.mark.parametrize(
        ("board", "players", "winner"),
        [("1sw 2sw", 2, 2), ("1sw 2sw 3sw", 3, None), ("1sw . 3sw", 3, 3)],
    )
    def test_a_resignation_has_a_winner_if_one_other_player_is_left(self, board, players, winner):
        game = position(board, f"players = {players}")
        game.resign(1)
        for each in game, Game.from_record(game.to_record()), game.copy():
            assert (ending(each), each.resigned) == ((winner, "resigned"), 1)
            assert (each.to_move, each.legal_moves()) == (None, [])

    def test_a_draw_can_be_agreed_at_any_step_and_leaves_nothing_pending(self):
        game = play_while(new(), lambda view: view.step != "garrison")
        game.agree_draw()
        view = Game.from_record(game.to_record()).view(1)
        assert (ending(view), view.step, view.focus) == ((None, "agreed"), "over", None)

    def test_a_game_ends_once(self):
        game = new()
        game.resign(2)
        for concede in game.agree_draw, lambda: game.resign(1):
            with pytest.raises(IllegalMove, match="the game is over"):
                concede()
        assert ending(game) == (1, "resigned")


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
@pytest.mark.parametrize(("number", "moves"), [(2, 4), (3, 90), (26, 20)])
def test_everything_can_be_copied_and_pickled(clone, number, moves):
    game = Game.from_record(moments(number)[moves].to_record(), seed=1)
    game.names = {1: "Red"}
    view = game.view(game.to_move)
    for value in game.rules, view, *view.history:
        assert (clone(value), hash(clone(value))) == (value, hash(value))
    assert seen(clone(view)) == seen(view)
    twin = clone(game)
    for each in twin, game:
        play_while(each, lambda view: view.outcome is None and len(view.history) < moves + 15)
    assert twin.to_record() == game.to_record()


class TestArguments:
    @pytest.mark.parametrize("seat", [0, 3, -1, 256, True, "1", 1.5])
    def test_a_seat_that_the_game_lacks_never_reaches_compiled_code(self, seat):
        game = new()
        view = game.view(1)
        for call in game.view, game.resign, view.piles, view.targets, view.income, view.is_out:
            with pytest.raises(ValueError, match="the seats are 1 to 2, not"):
                call(seat)

    @pytest.mark.parametrize("space", ["B1", "A0", "", 0, None])
    def test_nor_does_a_space(self, space):
        view = new().view(1)
        for call in view.cell, view.neighbours, view.is_coastal:
            with pytest.raises(ValueError, match="there is no space"):
                call(space)

    @pytest.mark.parametrize(
        "move",
        [None, 3, b"pass", ["pass"], Move("fly"), Move("deal", suit="?"), Move("castle", space="")],
    )
    def test_nor_does_something_that_is_no_move(self, move):
        with pytest.raises(MalformedMove):
            new().play(move)

    @pytest.mark.parametrize(
        ("call", "error", "words"),
        [
            (lambda: Game({"players": 2}), TypeError, "expected Rules, not dict"),
            (lambda: Game(seed="7"), TypeError, 'a seed is a whole number, not "7"'),
            (lambda: new().copy(1.5), TypeError, "a seed is a whole number, not 1.5"),
            (lambda: new().view(1).sample("x"), TypeError, "a seed is a whole number"),
            (lambda: Game.from_record(None), TypeError, "text or bytes, not NoneType"),
            (lambda: new().rewound(1), ValueError, "can rewind to 0 to 0 moves, not 1"),
            (lambda: new().rewound(-1), ValueError, "can rewind to 0 to 0 moves, not -1"),
            (lambda: new().view(1).after("pass"), IllegalMove, "it is time to lay a tile"),
        ],
    )
    def test_the_error_names_the_cause(self, call, error, words):
        with pytest.raises(error, match=words):
            call()

    def test_numpys_integers_are_whole_numbers(self):
        game = Game(PRISONERS, seed=np.int64(4))
        assert game.view(np.int8(2)) == Game(PRISONERS, seed=4).view(2)

    def test_changing_an_answer_changes_no_game(self):
        game = position("1sw . 2sw")
        view = game.view(1)
        before = seen(view)
        for answer in game.legal_moves(), view.legal_moves(), view.units(), game.rules.options():
            answer.clear()
        assert seen(view) == seen(game.view(1)) == before


def test_a_redeal_changes_only_those_seats_hidden_cards():
    game = Game(Rules(edition="prisoners", players=3), seed=1)
    game.tags = {"bot 2": "easy"}
    while game.view(None).turn < 5:
        game.play(game.legal_moves()[-1])
    twins = [game.redealt([2], seed) for seed in range(20)]
    assert len({twin.view(2).piles(2).hand for twin in twins}) > 3
    for twin in twins:
        assert (twin.view(1), twin.view(3), twin.tags) == (game.view(1), game.view(3), game.tags)
        assert Game.from_record(twin.to_record()).view(2) == twin.view(2)
    assert game.redealt([2], 0).history == twins[0].history
