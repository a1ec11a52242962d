"""Each metric, on games whose answers can be read off their drawings."""

from collections import Counter

import polars as pl
import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game import timeline_of
from spring_kingdom._search import static_chances
from spring_kingdom.bots import make_bot
from spring_kingdom.lab.measuring import USES, chances_by_turn, lead_columns, measure, schema
from spring_kingdom.lab.reporting.metrics import rules_in_play
from tests.engine.helpers import play, position, prisoners
from tests.game import games


def has(game, **expected):
    row = measure(game)
    assert {name: row[name] for name in expected} == expected


def bot_game(rules, seed, name="random"):
    game, bot = Game(rules, seed), make_bot(name, seed)
    while game.outcome is None:
        game.play(bot.choose(game.view(game.to_move)))
    return game


def test_a_win_counts_the_suits_of_the_winning_area_only():
    game = position("1sw* 1sw* . 1sh* 1sw* . 1bo \n 2sw . . . . . .", "hand 1 = bow")
    has(
        play(game, "deploy bow A3"),
        winner=1,
        reason="castles",
        turns=1,
        from_position=True,
        winning_sword=3,
        winning_shield=1,
        winning_bow=1,
        winning_reserves=0,
        deployed_bow=1,
        deployed_sword=0,
        empty_spaces=7,
        settled_turns=1,
    )


def test_an_attack_with_its_advance_and_reserve_castle():
    board = """
        *   .   .   .  .
        1sw 1sw 2sh .  .
        .   .   .   .  2bo
    """
    game = position(board, "hand 1 = bow", "hand 2 = bow")
    has(
        play(game, "deploy bow C1", "attack B3", "advance B1", "castle A5"),
        attacks=1,
        attacks_sword=1,
        attacks_shield=0,
        overwhelms=0,
        advances=1,
        advances_offered=1,
        reserves=1,
        reserves_offered=1,
        attacks_coastal=0,
        attacks_castle_2=0,
        attacks_castle_3=1,
        even_attacks_castle_0=round(1 / 15, 4),
        even_attacks_castle_1=round(2 / 15, 4),
        even_attacks_castle_3=9 / 15,
        spaces=15,
        coastal_spaces=12,
        castles=1,
        compact_seat=1,
        reason="unfinished",
        winner=None,
    )


def test_a_declined_offer_is_no_use():
    game = position("1bo 1bo 2sw* . . 2sh .", "hand 1 = bow", "hand 2 = bow")
    has(
        play(game, "deploy bow A7", "attack A3", "pass", "pass"),
        advances=0,
        advances_offered=1,
        reserves=0,
        reserves_offered=1,
        attacks_bow=1,
        attacks_coastal=1,
        attacks_castle_0=1,
    )


def test_a_reserve_castle_can_be_part_of_the_win():
    board = "2bo* . 2bo* . . \n 2bo 2bo 2bo 2bo . \n 2sh 1sw 1sw . ."
    game = position(board, "castles_to_win = 3", "hand 1 = bow", "hand 2 = bow")
    play(game, "deploy bow C5", "attack C1", "pass", "castle B5", "deploy bow B5")
    has(game, winner=2, turns=2, winning_reserves=1, winning_bow=7)


@pytest.mark.parametrize(("defenders", "overwhelms"), [(3, 0), (4, 1), (5, 1)])
def test_overwhelm_counts_only_when_size_alone_would_not_do(defenders, overwhelms):
    game = position(f". 1sw 1sw 1sw 1sw {'2sh ' * defenders}", "hand 1 = bow")
    has(play(game, "deploy bow A1", "attack A6"), attacks=1, overwhelms=overwhelms)


def test_a_retreat():
    game = position("1sw 1sw . . 2sw", "hand 1 = bow")
    has(play(game, "retreat A1", "deploy sword A3"), retreats=1, deployed_sword=1, turns=1)


@pytest.mark.parametrize(("space", "surrenders"), [("A1", 1), ("A5", 0)])
def test_replacing_a_unit_is_a_surrender_only_if_it_was_a_target(space, surrenders):
    game = prisoners("1sh 2sw 2sw . 1sw", "hand 1 = bow")
    has(play(game, f"deploy bow {space}"), surrenders=surrenders, attacks=0)


def test_an_exchange_and_an_extra_turn():
    settings = "hand_size = 1", "hand 1 = bow", "prisoners 1 from 2 = 5 swords"
    game = prisoners("1sh . . . 2sh", *settings)
    play(game, "release 2 sword", "take bow deck", "deploy bow A2", "extra sword 2 2 2 2")
    has(play(game, "deploy bow A3"), exchanges=1, extra_turns=1, extra_turns_offered=1, turns=2)


def test_a_late_exchange_is_counted_apart_and_among_the_exchanges():
    settings = "exchange = free", "hand_size = 1", "hand 1 = bow", "prisoners 1 from 2 = 3 swords"
    game = prisoners("1sh . . . . . 2sh", *settings)
    play(game, "release 2 sword", "take bow deck", "deploy bow A2", "deploy bow A3")
    play(game, "release 2 sword", "take bow deck", "deploy bow A4", "pass")
    has(game, exchanges=2, late_exchanges=1, late_exchanges_offered=2)


@pytest.mark.parametrize(("defence", "space", "defences"), [(1, 1, 1), (1, 6, 0), (0, 1, 0)])
def test_castle_defence_counts_in_a_turn_when_it_spares_a_group(defence, space, defences):
    game = position(". 1sw 2sh* . . .", f"castle_defence = {defence}", "hand 1 = sword")
    has(play(game, f"deploy sword A{space}"), defences=defences)


def test_any_mix_is_measured_and_uses_only_the_rules_that_its_report_counts():
    for number in games.NUMBERS:
        game = games.moments(number)[-1]
        row = measure(game)
        assert {use for use in USES if row[use]} <= rules_in_play(game.rules).keys(), game.rules


def test_a_game_given_up_in_setup_has_no_board_and_no_story():
    game = Game(seed=1)
    game.resign(1)
    has(game, winner=2, reason="resigned", turns=0, start_board=None, lead_changes=None, attacks=0)


def test_a_board_is_known_by_its_land_and_pieces():
    boards = ["1sw . 2sh", "1sw . 2sh", "1bo . 2sh", "1sw * 2sh", "1sw . 2sh ."]
    names = [measure(position(board))["start_board"] for board in boards]
    assert names[0] == names[1]
    assert len(set(names)) == 4


def test_wavering_is_no_change_of_lead_and_a_lost_lead_settles_nothing():
    firsts = [0.55, 0.45, 0.55, 0.95, 0.95, 0.5, 0.3, 0.08, 0.3, 0.05]
    assert lead_columns([[first, 1 - first] for first in firsts], winner=2) == {
        "start_favourite": 1,
        "start_chance": 0.55,
        "leader_20": 1,
        "leader_40": 1,
        "leader_60": 2,
        "leader_80": 2,
        "lead_changes": 1,
        "first_sure": 1,
        "winner_low": 0.05,
        "settled_turns": 1,
    }


def test_a_win_that_the_evaluation_never_saw_coming_was_never_settled():
    assert lead_columns([[0.95, 0.05]] * 5, winner=2)["settled_turns"] == 0
    assert "settled_turns" not in lead_columns([[0.95, 0.05]] * 5, winner=None)


@pytest.mark.parametrize("edition", ["coast", "prisoners"])
@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_agrees_with_its_events_and_with_its_record(edition, players):
    game = bot_game(Rules(edition=edition, players=players, round_limit=30), 3, "greedy")
    row, view = measure(game), game.view(None)
    events = [event for event in view.events() if event.turn]
    kinds = Counter(event.move.kind for event in events)
    assert (row["turns"], row["from_position"]) == (view.turn, False)
    assert row["reserves"] == kinds["castle"]
    assert row["attacks"] == kinds["attack"] > 0
    assert sum(row[f"attacks_castle_{steps}"] for steps in range(4)) == row["attacks"]
    attacked = [event.move.space for event in events if event.move.kind == "attack"]
    assert row["attacks_coastal"] == sum(map(view.is_coastal, attacked))
    start = game.rewound(len(game.history) - len(events))
    assert chances_by_turn(game)[0] == list(static_chances(timeline_of(start.view(None))).values())
    assert measure(Game.from_record(game.to_record())) == row
    assert pl.DataFrame([row], schema()).row(0, named=True) == row
