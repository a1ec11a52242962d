import math
import random

import pytest

from spring_kingdom.lab.estimates import share, time_a_turn
from spring_kingdom.lab.games.fixtures import Forfeit
from spring_kingdom.lab.ladder import ratings
from tests.lab.helpers import result


def score(results):
    return share(results, lambda game: game.score("a"))


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (result("ab", 1), 1),
        (result("ba", 1), 0),
        (result("aba", 3), 1),
        (result("abab", None), 0.5),
        (result("abab", None, forfeit=Forfeit(2, "", "")), 1),
        (result("aba", 3, forfeit=Forfeit(1, "", "")), 0),
    ],
)
def test_two_bots_share_one_point(game, expected):
    assert (game.score("a"), game.score("b")) == (expected, 1 - expected)


def test_independent_games_get_wilsons_interval():
    games = [result("ab", 1 if board < 150 else 2, board) for board in range(200)]
    assert score(games) == pytest.approx((0.75, 0.686, 0.805), abs=0.001)
    assert score(games[:10]) == pytest.approx((1, 0.722, 1), abs=0.001)


def test_games_that_repeat_their_board_add_no_certainty():
    games = [result("ab", 1 + board % 2, board) for board in range(100)]
    assert score(games * 2) == pytest.approx(score(games))


def test_thinking_is_the_bots_own_time_over_its_own_turns():
    games = [result("ab", 1, 0, seconds=(1, 50)), result("ba", 1, 1, seconds=(50, 3))]
    assert time_a_turn(games, "a") == pytest.approx((0.2, 0.004, 0.396), abs=0.001)
    assert time_a_turn(games, "c") is None


def test_three_wins_in_four_are_191_points():
    rated = ratings("ab", {("a", "b"): (0.75, 10**6)})
    assert rated["a"].value == pytest.approx(-rated["b"].value)
    assert rated["a"].value - rated["b"].value == pytest.approx(190.8, abs=0.1)


def test_clean_sweeps_have_finite_ratings_in_order():
    rated = ratings("abc", dict.fromkeys([("a", "b"), ("b", "c"), ("a", "c")], (1.0, 100_000)))
    assert all(math.isfinite(figure) for estimate in rated.values() for figure in estimate)
    assert rated["a"].value > rated["b"].value > rated["c"].value


def test_the_ratings_intervals_hold_the_truth_19_times_in_20():
    truth, chance, held = {"a": 150, "b": 0, "c": -150}, random.Random(1), []
    for _ in range(200):
        scores = {}
        for one, other in ("ab", "ac", "bc"):
            odds = 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400))
            scores[one, other] = sum(chance.random() < odds for _ in range(60)) / 60, 60
        held += [low < truth[bot] < high for bot, (_, low, high) in ratings("abc", scores).items()]
    assert 0.92 < sum(held) / len(held) < 0.98
