"""What holds for every built-in bot: legal and repeatable."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, islice

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._search import SearchSettings, run_search
from spring_kingdom.bots import make_bot, quick_setup
from tests.game.games import mixed_rules

BOTS = ["random", "greedy", "level:1", "easy", "level:6", "search:1", "search:60"]
RULE_SETS = [
    Rules(),
    Rules(players=4, round_limit=12),
    Rules(players=3, tile="triangle", castles_to_win=6, min_draw=1, round_limit=25),
    Rules(tile="square", cards_per_suit=4, recycle=False, must_attack=False, round_limit=25),
    Rules(edition="prisoners"),
    Rules(edition="prisoners", players=4, tile="oblong", exchange="extra", round_limit=12),
    Rules(edition="prisoners", players=3, cards_per_suit=4, extra_turn_cost=2, round_limit=25),
    Rules(edition="prisoners", tile="rhombus", castles_to_win=3, hand_size=1, round_limit=25),
    *(mixed_rules(seed, exchange=Rules.exchange.allowed[seed % 3]) for seed in range(6)),
]


def views_of_a_game(rules, bot):
    game = Game(rules, seed=3)
    while game.outcome is None:
        view = game.view(game.to_move)
        yield view
        game.play(bot.choose(view))


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
@pytest.mark.parametrize("name", BOTS)
def test_the_move_is_legal_and_owes_nothing_to_earlier_moves(name, rules):
    veteran, newcomer = make_bot(name, seed=5), partial(make_bot, name, seed=5)
    for view in islice(views_of_a_game(rules, veteran), 0, None, 7):
        move = veteran.choose(view)
        assert move in view.legal_moves()
        assert newcomer().choose(view) == move


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS[0:7:2], Rules(edition="prisoners", exchange="free", drawing="income")],
    ids=repr,
)
def test_the_search_does_not_look_at_other_hands_even_when_it_is_given_them(rules):
    """A View has no other hand to look at, so this hands the search whole games."""

    def thoughts(game):
        nodes = run_search(game._timeline, SearchSettings(500), seed=1)  # enough to read hands
        return [(node.move, node.visits, node.total) for node in nodes]

    told_apart = 0
    games = (views_of_a_game(rules, make_bot("level:4", seed)) for seed in range(3))
    for view in islice(chain.from_iterable(games), 0, None, 5):
        one, other = view.sample(1), view.sample(2)
        told_apart += bytes(one._timeline.state) != bytes(other._timeline.state)
        assert thoughts(one) == thoughts(other)
    assert told_apart >= 3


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


def test_the_search_beats_greedy_under_mixed_rules():
    score = 0.0
    for seed in range(40):
        game = quick_setup(mixed_rules(seed, players=2, cards_per_suit=12, round_limit=40), seed)
        own = 1 + seed % 2
        bots = {own: make_bot("search:400", seed), 3 - own: make_bot("greedy", seed)}
        while game.outcome is None:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
        score += game.outcome.winner == own if game.outcome.winner else 0.5
    assert score >= 28  # of 40; equals get so many less than one time in a hundred
