"""Intervals and verdicts, against SciPy and against made-up results whose truth is known.

With `-s` they print the rates that `docs/reports.md` gives.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import polars as pl
import pytest
from scipy import integrate, stats

from spring_kingdom import Rules
from spring_kingdom.lab.estimates import wilson
from spring_kingdom.lab.reporting import Aims
from spring_kingdom.lab.reporting.comparison import compare, differences
from spring_kingdom.lab.reporting.findings import findings
from spring_kingdom.lab.reporting.intervals import (
    RISK,
    critical_value,
    gap,
    is_ruled_out,
    median,
    rate_of,
    share_interval,
)
from spring_kingdom.lab.reporting.metrics import figures_of, main_metrics, part
from spring_kingdom.lab.reporting.sample import finished
from spring_kingdom.lab.reporting.seats import fairness, games_needed
from spring_kingdom.lab.reporting.summary import summarise
from tests.lab.helpers import ROOT
from tests.lab.reporting.made_up import chance_columns, sample

LOOKS = (100, 400, 1600, 6400)  # a run that is extended three times


def verdicts(games, first):
    """The exact chance of each verdict on two seats, and of each seat's being named."""
    chances = Counter()
    for wins, chance in enumerate(stats.binom.pmf(range(games + 1), games, first)):
        if chance < 1e-9:
            continue
        verdict, seat = judged((wins, games - wins))
        chances[verdict] += chance
        chances[seat] += chance
    return chances


@cache
def judged(wins):
    return fairness([rate_of(won, sum(wins)) for won in wins])


def shown(name, rate):
    print(f"{name}: {np.mean(rate):.1%}")
    return np.mean(rate)


def ever(is_false, truth, looks):
    """The exact chance that a run which is looked at after so many games is ever misjudged."""
    chances, lost = np.ones(1), 0.0
    for games in range(1, max(looks) + 1):
        chances = np.convolve(chances, [1 - truth, truth])
        if games in looks:
            live = np.flatnonzero(chances > 1e-12)
            for edge in (live, live[::-1]):
                for hits in edge:
                    if not is_false(hits / games, games):
                        break
                    lost, chances[hits] = lost + chances[hits], 0
    return lost


def grown(made_up):
    """A run's figures at each look."""
    return [added_up(replace(made_up, rows=made_up.rows.head(games))) for games in LOOKS]


def differs(one, other, risk=RISK):
    found = (d for pair in zip(one, other, strict=True) for d in differences(*pair, risk))
    return any(d.verdict in {"higher", "lower"} for d in found)


@pytest.fixture(scope="module")
def equal_runs():
    random, games = np.random.default_rng(2), LOOKS[-1]
    return [grown(sample(games, seed=n, **chance_columns(random, games))) for n in range(100)]


def added_up(made_up):
    return made_up, figures_of(finished(made_up.rows), main_metrics(2))


def test_an_interval_ends_where_the_odds_against_it_are_twenty_to_one():
    _, *ends = share_interval(0.7, 60, RISK)
    for end in ends:
        odds = stats.betabinom.pmf(42, 60, 25 * end, 25 * (1 - end)) / stats.binom.pmf(42, 60, end)
        assert odds == pytest.approx(20)

    def mixed(drift):
        total = critical_value(60, RISK) * 60**0.5
        return np.exp(drift * total - 30 * drift**2) * stats.norm.pdf(drift, scale=25**-0.5)

    assert integrate.quad(mixed, -2, 2)[0] == pytest.approx(20)


def test_the_median_and_its_ranks():
    assert median(Counter(range(1, 101))) == (50.5, (50.5, 35, 66))
    assert [is_ruled_out(0.5, below / 100, 100, RISK) for below in (34, 35)] == [True, False]
    assert median(Counter([3, 9, 4])) == (4, None)


def test_a_difference_of_even_rates_adds_their_variances():
    side = rate_of(5000, 10_000)
    reach = critical_value(10_000, RISK) * side.error * 2**0.5
    assert gap(side, side, 0) == pytest.approx((0, -reach, reach), abs=1e-4)


def test_attacks_of_one_game_are_not_counted_as_independent():
    games = pl.LazyFrame({"start_board": None, "coast": [0, 20] * 20, "all": 20})
    (found,) = figures_of(games, {"share": part(pl.col("coast"), pl.col("all"))}).values()
    assert found.value == 0.5
    assert 35 < found.effective_size < 40


def test_games_on_one_board_count_as_one():
    boards = [f"board {n // 10}" for n in range(400)]
    alike = sample(400, start_board=boards, winner=[1] * 10 + [2] * 10)
    assert summarise(alike).seats[0].effective_size < 40
    assert (
        summarise(sample(400, start_board="the only one", winner=[1, 2])).seats[0].effective_size
        == 400
    )


def test_extending_a_run_spoils_a_fixed_size_interval_and_not_ours():
    def fixed(seen, games):
        return not wilson(seen, games).low <= 0.5 <= wilson(seen, games).high

    def ours(seen, games):
        return judged((round(seen * games), round((1 - seen) * games))).seat is not None

    assert shown("Wilson, extended", ever(fixed, 0.5, LOOKS)) > 0.15
    assert 0.002 < shown("even seats, extended", ever(ours, 0.5, LOOKS)) < RISK


@pytest.mark.parametrize("truth", [0.5, 0.25, 0.05, 0.002])
def test_a_share_holds_even_if_it_is_looked_at_after_every_game(truth):
    def misses(seen, games):
        return is_ruled_out(truth, seen, games, RISK)

    assert 0.02 < shown(f"{truth}, every game", ever(misses, truth, range(1, 6401))) < RISK


def test_a_55_to_45_bias_is_found_four_times_in_five_at_the_stated_games():
    assert games_needed(2) == 1700
    assert shown("55 found", verdicts(1700, 0.55)[1]) >= 0.8 > verdicts(1500, 0.55)[1]


def test_the_page_says_what_its_sizes_can_tell():
    source = (ROOT / "src/spring_kingdom/_client/lab/run-form.js").read_text("utf-8")
    margins = {int(games): int(points) for games, points in re.findall(r"\[(\d+), (\d+)]", source)}
    enough = int(re.search(r"ENOUGH = (\d+)", source)[1])
    assert enough in margins
    assert margins == {n: round(100 * share_interval(0.5, n, RISK).high - 50) for n in margins}
    assert shown("even found", verdicts(enough, 0.5)["even"]) > 0.8
    assert enough >= max(games_needed(players, RISK / 8) for players in (2, 3, 4))


def test_a_seat_at_the_margin_is_seldom_called_even_or_too_strong():
    wins = np.random.default_rng(5).binomial(np.diff([0, *LOOKS]), 0.55, (2000, 4)).cumsum(1)
    runs = [zip(run, LOOKS, strict=True) for run in wins.tolist()]
    found = [{judged((won, games - won)).verdict for won, games in run} for run in runs]
    assert 0 < shown("at the margin", [bool(one & {"even", "unfair"}) for one in found]) < RISK


def test_four_even_seats_raise_no_more_alarms_than_two():
    random = np.random.default_rng(1)

    def named(shares, looks, runs):
        steps = [random.multinomial(more, shares, runs) for more in np.diff([0, *looks])]
        grown = np.cumsum(steps, axis=0).swapaxes(0, 1).tolist()
        return [any(judged(tuple(wins)).seat for wins in run) for run in grown]

    assert shown("four even seats", named([0.25] * 4, LOOKS, 400)) < RISK
    assert shown("30 of four found", named([0.3, *[0.7 / 3] * 3], [games_needed(4)], 400)) > 0.78


def test_equal_rule_sets_are_seldom_called_different_however_they_are_extended(equal_runs):
    pairs = [(equal_runs[n], equal_runs[n - step]) for step in (1, 2, 3) for n in range(100)]
    assert shown("two equal rule sets", [differs(*pair) for pair in pairs]) < RISK


def test_nor_are_those_of_a_sweep(equal_runs):
    sweeps = [[equal_runs[n - step] for step in range(5)] for n in range(0, 100, 2)]
    found = [any(differs(first, other, RISK / 4) for other in rest) for first, *rest in sweeps]
    assert shown("five equal rule sets", found) < RISK


def test_nor_are_paired_runs_that_mostly_end_alike():
    random, games, found = np.random.default_rng(6), LOOKS[-1], []
    one = sample(games, seed=0, **chance_columns(random, games))
    for _ in range(40):
        own, other = (sample(games, **chance_columns(random, games)).rows for _ in range(2))
        is_shared = pl.Series(random.random(games) < 0.8)
        sides = (
            pl.concat([one.rows.filter(is_shared), r.filter(~is_shared)]) for r in (own, other)
        )
        found.append(differs(*(grown(replace(one, rows=rows.sort("game"))) for rows in sides)))
    assert shown("paired runs", found) < RISK


def test_means_and_shares_of_turns_hold_however_they_are_extended(equal_runs):
    everything = chance_columns(np.random.default_rng(7), 500_000)
    _, truth = added_up(sample(500_000, **everything))
    for name in ("turns", "lead_changes", "settled_share"):
        missed = [any(own[name].against(truth[name].value) for _, own in run) for run in equal_runs]
        assert shown(name, missed) < RISK


def test_every_verdict_waits_where_only_a_fixed_size_interval_would_give_one():
    drawn = ["quiet-limit"] * 10 + ["castles"] * 390
    winners = [None] * 10 + [1] * 220 + [2] * 170
    assert wilson(220 / 390, 390).low > 0.5
    assert wilson(10 / 400, 400).high < 0.05
    summary = summarise(sample(400, reason=drawn, winner=winners))
    open_ones = {f.question for f in findings(summary) if f.tone == "unknown"}
    assert open_ones >= {"Is it fair to every seat?", "Does it end?"}
    assert {f.tone for f in Aims(minutes=None).judge(summary)} == {"unknown"}


def test_a_fixed_seat_is_noticed_before_any_verdict_can_be_given():
    assert summarise(sample(30, bots=[["hard", "easy"]])).fairness.verdict == "confounded"


def test_a_comparison_finds_55_against_50_four_times_in_five_at_5000_games():
    random = np.random.default_rng(3)
    even, biased = (
        [added_up(sample(5000, **chance_columns(random, 5000, first, 0))) for _ in range(100)]
        for first in (0.5, 0.55)
    )
    pairs = [(even[n], biased[n - step]) for step in range(2) for n in range(100)]
    found = [differences(*pair)[0].verdict == "higher" for pair in pairs]
    assert 0.8 < shown("55 against 50 found", found) < 0.95


def test_shared_seeds_give_the_paired_interval_whatever_the_order_of_the_rows():
    random = np.random.default_rng(4)
    before = random.integers(10, 90, 200)
    after = before + random.integers(-2, 5, 200)

    def length(seed):
        second = sample(200, seed=seed, turns=after)
        shuffled = replace(second, rows=second.rows.sort("turns"))
        (contrast,) = compare([sample(200, seed=1, turns=before), shuffled]).contrasts
        return next(d for d in contrast.differences if d.figure == "turns")

    change, reach = np.mean(after - before), critical_value(200, RISK) * stats.sem(after - before)
    assert length(seed=1).change[1:] == pytest.approx((change - reach, change + reach))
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
