"""What holds for every built-in bot: legal, repeatable, and blind to hidden cards."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom.bots import make_bot

BOTS = ["random", "greedy", "easy", "search:1", "search:60"]
RULE_SETS = [
    Rules(),
    Rules(players=4, round_limit=12),
    Rules(players=3, tile="triangle", castles_to_win=6, min_draw=1, round_limit=25),
    Rules(tile="square", cards_per_suit=4, recycle=False, must_attack=False, round_limit=25),
    Rules(edition="prisoners"),
    Rules(edition="prisoners", players=4, tile="oblong", exchange="extra", round_limit=12),
    Rules(edition="prisoners", players=3, cards_per_suit=4, extra_turn_cost=2, round_limit=25),
    Rules(edition="prisoners", tile="rhombus", castles_to_win=3, hand_size=1, round_limit=25),
]


def views_of_a_game(rules, bot):
    game = Game(rules, seed=3)
    while game.outcome is None:
        view = game.view(game.to_move)
        yield view
        game.play(bot.choose(view))


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
@pytest.mark.parametrize("name", BOTS)
def test_the_move_is_legal_and_depends_only_on_the_seed_and_the_view(name, rules):
    veteran = make_bot(name, seed=5)
    for number, view in enumerate(views_of_a_game(rules, veteran)):
        if number % 7 == 0:
            other_hands = view.sample(number).view(view.seat)
            move = make_bot(name, seed=5).choose(other_hands)
            assert move == veteran.choose(view)
            assert move in view.legal_moves()


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "medium"])
def test_seeds_open_differently(name):
    view = Game(seed=1).view(1)
    assert len({make_bot(name, seed=seed).choose(view) for seed in range(5)}) > 1


def test_one_bot_can_think_on_several_threads():
    bot = make_bot("search:300", seed=1)
    views = list(views_of_a_game(Rules(), make_bot("easy", seed=1)))
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(bot.choose, views)) == list(map(bot.choose, views))


@pytest.mark.parametrize("name", ["random", "greedy", "easy"])
def test_a_bot_needs_the_view_of_the_seat_to_move(name):
    game, bot = Game(seed=1), make_bot(name, seed=1)
    with pytest.raises(TypeError, match="expected a View"):
        bot.choose(game)
    with pytest.raises(ValueError, match="seat 1 is to move"):
        bot.choose(game.view(2))
    game.agree_draw()
    with pytest.raises(ValueError, match="the game is over"):
        bot.choose(game.view(1))
