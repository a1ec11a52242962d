"""Reading an opponent's hand from their play."""

from functools import partial
from itertools import pairwise
from math import comb, log, prod

import pytest

from spring_kingdom import Rules
from spring_kingdom._game import timeline_of
from spring_kingdom._search import PRIORS_ONLY, run_search
from spring_kingdom._search.reading import read_hand
from spring_kingdom.analysis import Problem
from spring_kingdom.bots import make_bot, quick_setup
from tests.game.games import mixed_rules

MODEL = partial(run_search, settings=PRIORS_ONLY, seed=0)


def readings(rules, name, seed):
    """At each move, for each opponent whose hand is read: the odds, the real hand and the deck."""
    game, bot = quick_setup(rules, seed), make_bot(name, seed)
    while game.to_move:
        view = game.view(game.to_move)
        timeline = timeline_of(view)
        for seat in set(range(1, rules.players + 1)) - {view.seat}:
            if (read := read_hand(timeline, seat, MODEL)).count:
                odds = [b - a for a, b in pairwise([0, *read.odds[: read.count]])]
                chances = {tuple(read.hands[n]): each / sum(odds) for n, each in enumerate(odds)}
                assert chances.keys() <= set(Problem(timeline, view.seat, 1).possible_hands(seat))
                yield chances, game.view(seat).piles(seat).hand, list(timeline.state.stock[seat])
        game.play(bot.choose(view))


@pytest.mark.parametrize("seed", range(12))
def test_the_real_hand_is_among_those_read_and_none_is_impossible(seed):
    rules = mixed_rules(seed, drawing="income", max_draw=6, round_limit=15)
    found = [hand in chances for chances, hand, _ in readings(rules, "random", seed)]
    assert found
    assert all(found)


def test_it_foretells_a_bots_hand_better_than_the_deck_does():
    gain = 0.0
    for seed in range(10):
        for chances, hand, stock in readings(Rules(), "search:50", seed):
            by_deck = prod(map(comb, stock, hand)) / comb(sum(stock), sum(hand))
            gain += log(chances[hand] / by_deck)
    assert gain > 0


def test_a_dealt_hand_is_not_read():
    assert not list(readings(Rules(edition="prisoners"), "easy", seed=1))
