"""Intervals and verdicts, against SciPy and against made-up results whose truth is known."""

from collections import Counter
from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from scipy import stats

from spring_kingdom import Rules
from spring_kingdom._lab.reporting import compare, summarise
from spring_kingdom._lab.reporting.differences import differences
from spring_kingdom._lab.reporting.fairness import fairness, games_needed
from spring_kingdom._lab.reporting.figures import main_ratios
from spring_kingdom._lab.reporting.sample import finished
from spring_kingdom._lab.reporting.tallies import counted_rate, gap, median, part, tally
from tests.lab.made_up import chance_columns, sample


def verdicts(games, first):
    """The exact chance of each verdict on two seats, and of each seat's being named."""
    chances = Counter()
    for wins, chance in enumerate(stats.binom.pmf(range(games + 1), games, first)):
        verdict, seat = fairness([counted_rate(wins, games), counted_rate(games - wins, games)])
        chances[verdict] += chance
        chances[seat] += chance
    return chances


def tallied(made_up):
    return made_up, tally(finished(made_up.rows), main_ratios(2))


def test_rates_and_means_have_the_textbook_intervals():
    turns = [12, 19, 33, 40, 41, 77, 25]
    summary = summarise(sample(7, turns=turns, winner=[1, 1, 2, 1, 1, 2, 1]))
    wilson = stats.binomtest(5, 7).proportion_ci(method="wilson")
    assert summary.seat_shares[0] == pytest.approx((5 / 7, *wilson))
    student = stats.ttest_1samp(turns, 0).confidence_interval()
    assert summary.estimate("turns") == pytest.approx((np.mean(turns), *student))


def test_the_median_and_its_ranks():
    assert median(Counter(range(1, 101))) == (50.5, (50.5, 40, 61))  # as tables give for 100
    assert median(Counter([3, 9, 4])) == (4, None)
    for games in range(1, 300):
        if interval := median(Counter(range(1, games + 1)))[1]:
            assert 2 * stats.binom.cdf(interval.low - 1, games, 0.5) < 0.06


def test_a_difference_of_rates_is_newcombes():
    # 56/70 against 48/80, the first example of Newcombe (1998).
    found = gap(counted_rate(48, 80), counted_rate(56, 70), 0)
    assert found == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_attacks_of_one_game_are_not_counted_as_independent():
    games = pl.LazyFrame({"start_board": None, "coast": [0, 20] * 20, "all": 20})
    (found,) = tally(games, {"share": part(pl.col("coast"), pl.col("all"))}).values()
    assert found.value == 0.5
    assert 35 < found.worth < 40


def test_games_on_one_board_count_as_one():
    boards = [f"board {n // 10}" for n in range(400)]
    alike = sample(400, start_board=boards, winner=[1] * 10 + [2] * 10)
    assert summarise(alike).seats[0].worth < 40
    assert summarise(sample(400, start_board="the only one", winner=[1, 2])).seats[0].worth == 400


@pytest.mark.parametrize("games", [100, 800, 2000])
def test_even_seats_are_called_uneven_one_time_in_twenty(games):
    chances = verdicts(games, 0.5)
    assert 0.04 < chances[1] + chances[2] < 0.06


def test_a_55_to_45_bias_is_found_four_times_in_five_at_the_stated_games():
    assert games_needed(2) == 800
    assert verdicts(800, 0.55)[1] >= 0.8 > verdicts(700, 0.55)[1]


@pytest.mark.parametrize("games", [100, 800, 3000])
def test_a_seat_at_the_margin_is_seldom_called_even(games):
    assert verdicts(games, 0.55)["even"] < 0.03


def test_four_even_seats_raise_no_more_alarms_than_two():
    random, games = np.random.default_rng(1), games_needed(4)

    def named(shares):
        tables = random.multinomial(games, shares, 2000).tolist()
        return [fairness([counted_rate(n, games) for n in wins]).seat for wins in tables]

    assert 0.03 < 1 - named([0.25] * 4).count(None) / 2000 < 0.06
    assert named([0.3, *[0.7 / 3] * 3]).count(None) / 2000 < 0.2


def test_equal_rule_sets_on_independent_seeds_are_called_different_one_time_in_twenty():
    random = np.random.default_rng(2)
    runs = [tallied(sample(400, seed=n, **chance_columns(random, 400))) for n in range(300)]
    pairs = [(runs[n], runs[n - step]) for step in range(1, 11) for n in range(300)]
    found = [{d.verdict for d in differences(*pair)} for pair in pairs]
    assert 0.03 < np.mean([bool(one & {"higher", "lower"}) for one in found]) < 0.07


def test_a_comparison_finds_55_against_50_four_times_in_five_at_2500_games():
    random = np.random.default_rng(3)
    even, biased = (
        [tallied(sample(2500, **chance_columns(random, 2500, first, 0))) for _ in range(100)]
        for first in (0.5, 0.55)
    )
    pairs = [(even[n], biased[n - step]) for step in range(5) for n in range(100)]
    assert 0.75 < np.mean([differences(*pair)[0].verdict == "higher" for pair in pairs]) < 0.9


def test_shared_seeds_give_the_paired_interval_whatever_the_order_of_the_rows():
    random = np.random.default_rng(4)
    before = random.integers(10, 90, 200)
    after = before + random.integers(-2, 5, 200)

    def length(seed):
        second = sample(200, seed=seed, turns=after)
        shuffled = replace(second, rows=second.rows.sort("turns"))
        (contrast,) = compare([sample(200, seed=1, turns=before), shuffled]).contrasts
        return next(d for d in contrast.differences if d.figure == "turns")

    paired = stats.ttest_rel(after, before).confidence_interval()
    assert length(seed=1).change[1:] == pytest.approx(tuple(paired))
    assert (length(seed=1).verdict, length(seed=2).verdict) == ("higher", "unknown")


def test_more_rule_sets_widen_the_cautious_interval_and_not_the_plain_one():
    def first_difference(rule_sets):
        return compare([sample(100, winner=[1, 2])] * rule_sets).contrasts[0].differences[0]

    two, five = first_difference(2), first_difference(5)
    assert two.change == five.change
    assert two.change.high < two.cautious.high < five.cautious.high


def test_seats_are_not_compared_across_numbers_of_players():
    (contrast,) = compare([sample(50), sample(50, rules=Rules(players=3))]).contrasts
    assert [d.figure for d in contrast.differences] == ["draws", "turns"]
