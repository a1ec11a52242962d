"""Routes and chances, on positions that can be counted by eye."""

from random import Random

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import static_chances
from spring_kingdom._search.evaluation.summary import BoardSummary, summarise


def summary_of(game):
    timeline, summary = timeline_of(game.view(None)), BoardSummary()
    summarise(timeline.island.options, timeline.island.board, timeline.state, summary)
    return summary


@pytest.mark.parametrize(
    ("row", "cost"),
    [
        ("1sw* . 1sw* . . 1sw* . 1sw* 2bo", 4),
        ("1sw* 1sh 1sw* . 1bo 1sw* . * 2bo", 3),  # own units are free, and an empty castle is not
        ("1sw* 2bo 1sw* . 1sw* . 1sw*", 6),  # an opponent counts four
        ("1sw 1sw* 2sh 1sw* . 1sw* . 1sw*", 4),  # but two if it is a target
        ("2bo* . . . 1sw* . 1sw* . 1sw* . 1sw*", 3),  # only the castles that it needs
    ],
)
def test_a_route_counts_the_deployments_still_needed(row, cost):
    assert summary_of(Game.from_position(f"[board]\n{row}")).sides[1].route.cost == cost


def test_a_route_shares_a_space_between_castles():
    game = Game.from_position("""
        tile = square
        [board]
        .     1sw*  .     2bo
        1sw*  .     1sw*  .
        .     1sw*  .     .
    """)
    assert summary_of(game).sides[1].route.cost == 1


@pytest.mark.parametrize("better", ["1sw* 1sw 1sw* . 1sw*", "1sw* . 1sw* . 1sw* 1sw"])
def test_a_shorter_route_or_more_units_is_a_better_chance(better):
    def chance(own):
        board = f"[board]\n{own} . * . 2sw* . 2sw* . 2sw*"
        return static_chances(timeline_of(Game.from_position(board).view(None)))[1]

    assert chance(better) > chance("1sw* . 1sw* . 1sw*")


def test_the_card_that_would_win_a_castle_is_a_better_chance_only_to_who_sees_it():
    def chance(hand, viewer):
        game = Game.from_position(f"""
            hand 1 = {hand}
            hand 2 = bow
            [board]
            1bo*  .     1bo*  .     .     2bo*
               .     .     .     .     .     .
            1bo*  .     1sw   2sh*  .     2bo*
        """)
        return static_chances(timeline_of(game.view(viewer)))[1]

    assert chance("sword", viewer=1) > chance("shield", viewer=1)
    assert chance("sword", viewer=2) == chance("shield", viewer=2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_wins_and_targets_agree_with_the_engine_and_chances_add_up(players):
    random, wins_seen = Random(players), 0
    for seed in range(6):
        game = Game(Rules(players=players, tile="rhombus", castles_to_win=3), seed=seed)
        while game.outcome is None:
            view, summary = game.view(game.to_move), summary_of(game)
            assert sum(static_chances(timeline_of(view)).values()) == pytest.approx(1)
            for seat in range(1, players + 1):
                seen = tuple(view.spaces()[space] for space in summary.sides[seat].targets)
                assert seen == view.targets(seat)
            deploys = [move for move in view.legal_moves() if move.kind == "deploy"]
            if deploys:
                endings = {move.space: view.after(move).outcome for move in deploys}
                wins = {space for space, end in endings.items() if end and end.reason == "castles"}
                assert wins == {
                    view.spaces()[space] for space in summary.sides[view.seat].route.wins
                }
                wins_seen += len(wins)
            game.play(random.choice(view.legal_moves()))
    assert wins_seen
