"""Evidence, audits and trends, on made-up games whose truth is known."""

import shlex

import numpy as np
import polars as pl
import pytest

from spring_kingdom import Rules
from spring_kingdom._cli.lab.variants import compared
from spring_kingdom.lab import changed, changes, omissions
from spring_kingdom.lab.reporting.audit import audit
from spring_kingdom.lab.reporting.sample import Skill
from spring_kingdom.lab.reporting.summary import summarise
from spring_kingdom.lab.reporting.trends import trend_findings, trends
from tests.game.games import mixed_rules
from tests.lab.reporting.made_up import answer, chance_columns, sample


def uneven(wins, board, rules=None, **columns):
    """`wins` and `board` give seat 1's true and rated chances, from a game's length."""
    random = np.random.default_rng(1)
    turns = random.integers(10, 50, 2000)
    first = np.clip(board + random.normal(0, 0.05, len(turns)), 0, 1)
    made_up = sample(
        len(turns),
        rules=rules,
        turns=turns,
        winner=2 - (random.random(len(turns)) < wins(turns)),
        spaces=60,
        coastal_spaces=random.integers(30, 50, len(turns)),
        **columns,
    )
    made_up.rows.replace_column(
        made_up.rows.columns.index("board_chances"),
        pl.Series("board_chances", np.transpose([first, 1 - first]).tolist()),
    )
    return answer(made_up, "Is it fair")


def test_a_race_is_traced_to_short_games_and_to_play():
    found = uneven(lambda turns: np.where(turns < 30, 0.8, 0.5), board=0.5)
    setup, length, islands = found.evidence
    assert setup.startswith("It arises in play")
    assert length.endswith("in longer ones: a real difference.")
    assert islands.endswith("which could be luck.")
    assert [each.changes for each in found.worth_trying] == [
        {"slow_start": True},
        {"castles_to_win": 5},
        {"overwhelm": 3},
    ]


def test_an_edge_that_the_board_gives_is_traced_to_the_setup():
    found = uneven(lambda turns: 0.68, board=0.66)
    assert found.evidence[0].startswith("It comes from the setup")
    assert found.worth_trying[0].changes == {"founding_order": "snake"}


def test_even_seats_and_a_single_position_get_no_suggestion():
    assert not uneven(lambda turns: 0.5, board=0.5).evidence
    assert not uneven(lambda turns: 0.7, board=0.5, from_position=True).worth_trying


def test_a_suggestion_s_command_compares_these_very_rules_with_the_change():
    rules = Rules(edition="prisoners", slow_start=True, overwhelm=3, tiles="5 flower, X.X")
    for suggestion in uneven(lambda turns: 0.7, 0.5, rules).worth_trying:
        _, _, side, *flags = shlex.split(suggestion.command)
        sides = [each.rules for each in compared([side], flags[1::2], 1, None)]
        assert sides == [rules, changed(rules, suggestion.changes)]
        assert sides[0] != sides[1]


@pytest.mark.parametrize(
    ("question", "columns"),
    [
        ("Does it end", {"reason": ["castles", "quiet-limit"], "winner": [1, None]}),
        ("Is it over too soon", {"turns": [6, 30]}),
        ("Is it tense", {"lead_changes": 0, "settled_turns": 1, "winner_low": 0.5}),
        ("Is it tense", {"lead_changes": 1, "settled_turns": 30, "winner_low": 0.5}),
    ],
)
def test_other_flaws_come_with_evidence_and_three_changes(question, columns):
    island = {"spaces": 60, "coastal_spaces": [30, 31, 45], "empty_spaces": [0, 2, 1]}
    found = answer(sample(400, **island, **columns), question)
    assert found.tone in ("bad", "mixed")
    assert found.evidence
    assert len(found.worth_trying) == 3


def test_draws_are_put_down_to_what_ended_them():
    reasons = ["castles", "round-limit", "round-limit", "quiet-limit"]
    found = answer(sample(400, reason=reasons, winner=[1, None, None, None]), "Does it end")
    assert found.evidence[0].startswith(
        "Of the draws, 200 came at the round limit and 100 came for want of an attack."
    )


def test_every_remedy_and_omission_is_a_playable_change():
    for rules in map(mixed_rules, range(30)):
        found = [remedy.changes for remedy in changes.remedies(rules, *changes._REMEDIES)]
        assert all(changed(rules, each) != rules for each in [*found, *omissions(rules)])
    left_out = {name for each in omissions(Rules(edition="prisoners")) for name in each}
    assert {"exchange", "extra_turn_cost", "capture", "replace", "overwhelm"} <= left_out
    assert not {"retreat", "slow_start", "hand_size", "min_draw"} & left_out


def audited(sizes, firsts, skills=(0.8, 0.8, 0.8, 0.8)):
    random = np.random.default_rng(2)
    rule_sets = Rules(), Rules(retreat=False), Rules(advance=False), Rules(recycle=False)

    def made_up(games, first, rules, skill):
        winners = 2 - (random.random(games) < skill)
        match = sample(games, bots=[["strong", "weak"]], winner=winners).rows
        columns = chance_columns(random, games, first)
        return sample(games, repr(rules), rules, skill=Skill("strong", match), **columns)

    return audit(list(map(made_up, sizes, firsts, rule_sets, skills)), 30)


def test_an_audit_tells_an_effect_from_none_and_from_too_few_games():
    found = audited([20_000, 100, 20_000, 20_000], [0.5, 0.5, 0.5, 0.6])
    verdicts = {rule.option: rule.verdict for rule in found.rules}
    assert verdicts == {"recycle": "matters", "advance": "no effect", "retreat": "too few games"}
    _, first, *others = found.findings
    assert first.answer == "Yes: without it the game has a stronger seat 1."
    assert all("No effect is larger than" in finding.detail for finding in others)


def test_an_audit_sees_the_reward_for_skill_and_ranks_by_size():
    found = audited([3000] * 4, [0.5] * 4, skills=(0.85, 0.72, 0.5, 0.85))
    assert [rule.option for rule in found.rules] == ["advance", "retreat", "recycle"]
    assert "less reward for skill" in found.findings[1].answer


def test_a_sweep_finds_the_slope_that_was_planted_and_no_other():
    random = np.random.default_rng(3)
    cells = [
        summarise(sample(1500, rules=rules, **chance_columns(random, 1500, 0.4 + 0.04 * n)))
        for n in range(5)
        for rules in (Rules(reserve_castles=n), Rules(reserve_castles=n, retreat=False))
    ]
    found = trends(cells)
    [shown] = [trend for trend in found if trend.side]
    assert (shown.option, shown.figure) == ("reserve_castles", "seat_1")
    assert shown.slope.low < 0.04 < shown.slope.high
    answers = {finding.answer for finding in trend_findings(cells, found)}
    assert answers == {"Each one more gives a stronger seat 1.", "Not enough games to tell."}
