"""`analyse` and `review`, as the manual describes them."""

import runpy
from pathlib import Path

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._play.coach.hints import hint
from spring_kingdom._play.coach.review import review_events
from spring_kingdom.analysis import analyse, evaluate, review
from spring_kingdom.bots import make_bot, quick_setup
from tests.game.games import mixed_rules

ONE_SHORT = """
    retreat = false
    reserve_castles = 0
    hand 1 = bow
    hand 2 = sword
    [board]
    {seat}sw* {seat}sw* .  {seat}sh* {seat}sh* .  .  .  {other}bo*
"""


def played(rules, seed, moves):
    game, bot = Game(rules, seed=seed), make_bot("easy", seed=seed)
    while game.to_move and len(game.history) < moves:
        game.play(bot.choose(game.view(game.to_move)))
    return game


@pytest.mark.parametrize("seed", range(12))
def test_any_seat_gets_chances_and_only_the_mover_gets_moves_best_first(seed):
    game = played(mixed_rules(seed), seed, moves=10 * seed)
    seats = range(1, game.rules.players + 1)
    for seat in (None, *seats):
        found = analyse(game.view(seat), simulations=200, seed=seed)
        assert list(found.chances) == list(seats)
        assert sum(found.chances.values()) == pytest.approx(1)
        assert bool(found.moves) == (seat is not None and seat == game.to_move)
        assert found == analyse(game.view(seat), simulations=200, seed=seed)
        if found.moves:
            moves, chances = zip(*found.moves, strict=True)
            assert len(set(moves)) == len(moves)
            assert set(moves) <= set(game.legal_moves())
            assert list(chances) == sorted(chances, reverse=True)
            assert chances[0] == found.chances[seat]


def test_it_knows_no_more_than_the_view():
    game = quick_setup(Rules(edition="prisoners"), seed=1)
    other = next(
        copy for seed in range(20) if (copy := game.redealt([2], seed)).view(2) != game.view(2)
    )
    assert analyse(other.view(1), 300) == analyse(game.view(1), 300)


@pytest.mark.parametrize("simulations", [1, 500])
def test_a_win_is_certain_and_a_block_comes_first_however_short_the_search(simulations):
    winning = analyse(Game.from_position(ONE_SHORT.format(seat=1, other=2)).view(1), simulations)
    assert (str(winning.moves[0].move), winning.chances) == ("deploy bow A3", {1: 1.0, 2: 0.0})
    shut_out = ONE_SHORT.format(seat=2, other=1).replace("hand 1 = bow", "hand 1 = shield")
    blocking = analyse(Game.from_position(shut_out).view(1), simulations)
    assert blocking.moves[0].move.space == "A3"


def test_a_finished_game_and_a_due_deal():
    game = Game(Rules(edition="prisoners"), manual_deals=True)
    assert sum(analyse(game.view(1), 50).chances.values()) == pytest.approx(1)
    game = quick_setup(seed=1)
    game.resign(1)
    assert analyse(game.view(1)) == ({1: 0.0, 2: 1.0}, ())


def test_a_glance_favours_who_is_ahead_and_knows_a_result():
    game = Game.from_position("hand 1 = bow\n[board]\n1sw* 1sw* . 1sh* 1sh* . . 2bo*")
    chances = evaluate(game.view(2))
    assert chances[1] > 0.8
    assert sum(chances.values()) == pytest.approx(1)
    game.resign(1)
    assert evaluate(game.view(None)) == {1: 0, 2: 1}


def test_a_hint_begins_with_the_best_move():
    view = quick_setup(Rules(edition="prisoners"), seed=2).view(1)
    assert hint(view)["moves"][0] == str(analyse(view).moves[0].move)


def test_what_is_no_view_or_budget_is_refused():
    game = quick_setup(seed=1)
    with pytest.raises(TypeError, match=r"game\.view"):
        analyse(game)
    with pytest.raises(ValueError, match="simulations must be 1 to"):
        analyse(game.view(1), simulations=0)
    with pytest.raises(TypeError, match="expected a Game"):
        review(game.view(1))


def test_a_review_names_the_missed_win_as_the_page_does():
    game = Game.from_position(ONE_SHORT.format(seat=1, other=2))
    game.play("deploy bow A7")
    [turn] = review(game)
    assert (turn.turn, turn.player, turn.moves) == (1, 1, tuple(game.history))
    assert (turn.better.seat, turn.better.start, turn.better.chances[1]) == (1, 0, 1)
    assert list(map(str, turn.better.moves)) == ["deploy bow A3"]
    graph, verdict = review_events(game)
    assert graph["by_step"][1] == list(turn.chances.values())
    assert verdict["verdict"]["grade"] == turn.better.grade


def test_a_game_in_setup_has_no_turns():
    assert review(played(Rules(), 1, moves=5)) == []


def test_the_example(capsys):
    names = runpy.run_path(str(Path(__file__).parents[2] / "examples/analysis.py"))
    last = capsys.readouterr().out.splitlines()[-1].split()
    assert last[1] == ("100%" if names["game"].outcome.winner == 1 else "0%")
