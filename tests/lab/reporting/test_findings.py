"""The sentences that made-up results lead to."""

import json
from dataclasses import replace

import numpy as np
import pytest

from spring_kingdom import Rules
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting import Aims
from spring_kingdom.lab.reporting.comparison import compare
from spring_kingdom.lab.reporting.export import comparison_json, summary_json
from spring_kingdom.lab.reporting.findings import findings
from spring_kingdom.lab.reporting.sample import Skill
from spring_kingdom.lab.reporting.summary import summarise
from spring_kingdom.lab.reporting.words import change
from tests.lab.reporting.made_up import answer, chance_columns, sample

UNKNOWN = "Not enough games to tell."


def split(first, second):
    return [1] * first + [2] * second


@pytest.mark.parametrize(
    ("games", "winners", "expected"),
    [
        (29, [1], UNKNOWN),
        (200, split(1, 1), UNKNOWN),
        (2000, split(1, 1), "Yes, the seats are even."),
        (10_000, split(13, 12), "Yes, the seats are nearly even."),
        (1000, split(11, 9), "Not quite: seat 1 has an edge."),
        (1000, split(2, 3), "No, seat 2 is too strong."),
    ],
)
def test_the_verdict_on_two_seats(games, winners, expected):
    assert answer(sample(games, winner=winners), "Is it fair").answer == expected


def test_a_rule_set_with_one_win_can_be_compared():
    sides = [sample(games, settled_turns=[3, 5], winner_low=0.4) for games in (1, 2)]
    [contrast] = compare(sides).contrasts
    assert "settled_share" in {difference.figure for difference in contrast.differences}
    assert set(map(contrast.merit, contrast.differences)) == {0}


def test_the_seat_furthest_from_its_share_is_named():
    made_up = sample(700, rules=Rules(players=3), winner=[1, 1, 1, 2, 2, 2, 3])
    assert answer(made_up, "Is it fair").answer == "No, seat 3 is too weak."


def test_a_stronger_bot_in_a_fixed_seat_is_not_taken_for_a_strong_seat():
    fixed = sample(400, bots=[["hard", "easy"]], winner=1)
    assert answer(fixed, "Is it fair").answer == "These games cannot tell."
    rotated = sample(2000, bots=[["hard", "easy"], ["easy", "hard"]], winner=[1, 2])
    assert answer(rotated, "Is it fair").answer == "Yes, the seats are even."
    assert answer(rotated, "Does skill").detail.startswith("“hard” did best, with 100.0%")


def test_a_fixed_seat_is_not_taken_for_skill_either():
    assert answer(sample(400, bots=[["Ada", "Bo"]], winner=1), "Does skill").tone == "unknown"


@pytest.mark.parametrize(
    ("winners", "tone"), [([1, 2, 1, 1], "good"), ([2, 1], "bad"), ([1, 1], "unknown")]
)
def test_skill_is_judged_by_the_side_match(winners, tone):
    side = sample(100, bots=[["hard", "easy"], ["easy", "hard"]], winner=winners)
    assert answer(sample(10, skill=Skill("hard", side.rows)), "Does skill").tone == tone


@pytest.mark.parametrize(("games", "tone"), [(60, "unknown"), (100, "good")])
def test_no_draws_in_a_few_games_does_not_show_that_draws_are_rare(games, tone):
    assert answer(sample(games), "Does it end").tone == tone


def test_only_finished_games_count_and_a_resignation_is_no_draw():
    reasons = ["castles", "resigned", "resigned", "agreed", "round-limit", "unfinished", "forfeit"]
    made_up = sample(
        7,
        rules=Rules(players=3),
        reason=reasons,
        winner=[3, 1, None, None, None, None, None],
        turns=[10, 20, 30, 40, 300, 1, 1],
    )
    found = summary_json(summarise(made_up, pace=20))
    assert [found[key] for key in ("games", "finished", "wins", "draws")] == [7, 5, [1, 0, 1], 2]
    assert (found["median_turns"], found["median_minutes"]) == (30, 10)
    assert found["figures"]["draws"]["value"] == 0.4


@pytest.mark.parametrize("games", [0, 1, 2, 29])
def test_too_few_games_give_no_verdict_at_all(games):
    columns = chance_columns(np.random.default_rng(1), 29, first=1) | {"retreats": 1}
    made_up = sample(games, start_favourite=1, start_chance=0.9, **columns)
    summary, compared = summarise(made_up), compare([made_up, sample(games, winner=2, turns=9)])
    found = [*findings(summary), *Aims().judge(summary), *compared.findings]
    assert {finding.tone for finding in found} == {"unknown"}
    assert (
        json.loads(json.dumps(comparison_json(compared), allow_nan=False))["summaries"][0]["wins"][
            1
        ]
        == 0
    )


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"lead_changes": [0, 2]}, "Yes, games stay open until late."),
        ({"lead_changes": 0}, "Not very: whoever gets ahead stays ahead."),
        ({"settled_turns": [15, 25]}, "No, games go on long after they are settled."),
        ({"settled_turns": [15, 25], "first_sure": [1, 2]}, "The bots’ judgement cannot tell."),
    ],
)
def test_tension(columns, expected):
    usual = {"lead_changes": 1, "winner_low": 0.4, "settled_turns": [1, 3], "first_sure": 1}
    assert answer(sample(300, **usual | columns), "Is it tense").answer == expected


@pytest.mark.parametrize(("favourites", "tone"), [([1, 1, 1, 2], "mixed"), ([1, 2], "good")])
def test_the_starting_board(favourites, tone):
    made_up = sample(400, start_favourite=favourites, start_chance=0.6)
    assert answer(made_up, "Does the starting board").tone == tone
    assert summarise(made_up).figures["favourite_wins_tilted"].games == 400


def test_how_often_a_rule_is_used_gives_no_verdict_on_it():
    made_up = sample(300, rules=Rules(retreat=False), advances=2, reserves=1)
    assert answer(made_up, "Does each rule").answer == "It takes an audit to tell."


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules(), "No, though these players favour bows."),
        (Rules(bows=20), "Bows do more than a third of the winning."),
    ],
)
def test_a_suit_can_be_stronger_only_if_the_rules_set_it_apart(rules, expected):
    made_up = sample(200, rules=rules, winning_sword=[1, 3], winning_shield=2, winning_bow=[4, 6])
    assert answer(made_up, "Does one suit").answer == expected


def test_fighting_is_held_against_the_land():
    land = {f"even_attacks_castle_{n}": even for n, even in enumerate([1.0, 6.0, 2.0, 1.0])}
    attacks = {f"attacks_castle_{n}": own for n, own in enumerate([[3, 5], [7, 5], 0, 0])}
    coast = {"attacks_coastal": [5, 7], "coastal_spaces": 80, "spaces": 100}
    made_up = sample(200, attacks=10, **land, **attacks, **coast)
    assert answer(made_up, "Where").answer == "It is thickest on castles, and inland."


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"winner": split(3, 1)}, {}, "Yes: it gives a weaker seat 1."),
        ({"winner": split(3, 1)}, {"turns": [20, 30]}, "Yes: it gives a weaker seat 1."),
        ({}, {"winner": split(3, 1)}, "No: it gives a stronger seat 1."),
        ({"winner": split(3, 1)}, {"winner": split(1, 3)}, "It is different: a weaker seat 1."),
        ({}, {"turns": [20, 30]}, "It is different: shorter games."),
        (
            {"winner": split(3, 1)},
            {"winner": [1, 2, None], "reason": ["castles", "castles", "round-limit"]},
            "In part: it gives a weaker seat 1 and more draws.",
        ),
        ({}, {}, "No, it plays much the same."),
    ],
)
def test_whether_a_change_helps(before, after, expected):
    usual = {"winner": [1, 2], "turns": [30, 50]}
    pair = [sample(3000, "old", **usual | before), sample(3000, "retreat=false", **usual | after)]
    found = compare(pair).findings[0]
    assert (found.question, found.answer) == ("Is “retreat off” better than “old”?", expected)


def test_an_ending_drags_only_if_it_has_more_turns():
    def tone(turns, settled):
        sides = [(80, [1, 3]), (turns, settled)]
        pair = [sample(3000, winner=[1, 2], turns=t, settled_turns=s) for t, s in sides]
        return compare(pair).findings[0].tone

    assert tone(16, [1, 3]) == "plain"
    assert tone(80, [15, 25]) == "bad"


def test_the_first_seats_figures_are_given_even_when_in_doubt():
    pair = [sample(100, winner=split(45, 55)), sample(100, winner=split(58, 42))]
    assert "from 45.0% to 58.0%, a change of +13 points" in compare(pair).findings[0].detail


def test_a_change_that_rounds_to_nothing_has_no_sign():
    assert change(Estimate(0.13, 0.002, 0.26), is_share=True) == "+13 points (0 to +26)"


def test_no_difference_in_few_games_is_not_called_the_same():
    assert compare([sample(100, winner=[1, 2])] * 2).findings[0].answer == UNKNOWN


def test_many_rule_sets_are_summed_up_by_figure():
    samples = [sample(2000, f"set {n}", winner=[1, 2], turns=[30, 50]) for n in range(5)]
    samples[3] = sample(2000, "set 3", winner=split(3, 1), turns=[30, 50])
    assert [finding.answer for finding in compare(samples).findings] == [
        "Of 5, 4 proved even and 1 uneven.",
        "Most of all “set 3”, with a stronger seat 1.",
        "None of these, to speak of.",
        "None of these, to speak of.",
    ]


@pytest.mark.parametrize("rule_sets", [2, 5])
def test_what_other_bots_did_is_not_put_down_to_the_rules(rule_sets):
    other = replace(sample(500, "other", turns=[60, 68]), method="retrained")
    compared = compare([*[sample(500, turns=[18, 22])] * (rule_sets - 1), other])
    assert "longer" not in " ".join(finding.answer for finding in compared.findings)
    assert any("In “other” the bots, their version" in f.detail for f in compared.findings)
    assert comparison_json(compared)["differences"][-1]["verdict"] == "confounded"


def test_aims_are_met_or_missed_only_by_whole_intervals():
    aims = Aims(seats=0.05, draws=0.05, minutes=(25, 45))
    summary = summarise(sample(200, winner=split(11, 9), turns=[39, 40, 41]))
    assert [finding.tone for finding in aims.judge(summary)] == ["unknown", "good", "bad"]


def test_a_miss_adds_up_what_is_missed_and_is_below_zero_when_nothing_is():
    def miss(**columns):
        return Aims().miss(summarise(sample(100, **columns)))

    assert miss(winner=split(3, 2), turns=108) == pytest.approx(1 + 1)
    assert miss(winner=split(13, 12)) == pytest.approx(-0.6)
    assert miss(winner=None, reason="round-limit") > miss(winner=1)


@pytest.mark.parametrize(
    "aims", [{"seats": 5}, {"minutes": (45, 20)}, dict.fromkeys(("seats", "draws", "minutes"))]
)
def test_senseless_aims_are_refused(aims):
    with pytest.raises(ValueError, match="aim"):
        Aims(**aims)
