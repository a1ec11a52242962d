"""The search on positions with a known answer."""

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom.bots import make_bot

EDITIONS = pytest.mark.parametrize("edition", ["coast", "prisoners"])


def play_turn(game, name):
    bot, turn, played = make_bot(name, seed=1), game.view(None).turn, len(game.history)
    while game.outcome is None and game.view(None).turn == turn:
        game.play(bot.choose(game.view(game.to_move)))
    return game.history[played:]


@EDITIONS
@pytest.mark.parametrize("name", ["greedy", "easy", "medium"])
def test_it_takes_a_win(edition, name):
    game = Game.from_position(f"""
        edition = {edition}
        hand 1 = bow
        [board]
        1sw*  1sw   1sw*  .     1sh*  1sh   1sh*
           .     .     .     .     .     .     .
        2bo*  .     .     .     2bo*  .     .
    """)
    play_turn(game, name)
    assert game.outcome.winner == 1


@EDITIONS
def test_it_blocks_the_last_link(edition):
    game = Game.from_position(f"""
        edition = {edition}
        hand 1 = bow
        hand 2 = bow
        [board]
        2sw*  2sw   2sw*  .     2sw*  2sw   2sw*
           .     .     .     .     .     .     .
        1sh*  .     .     .     1sh*  .     .
    """)
    assert "deploy bow A4" in map(str, play_turn(game, "medium"))


def test_it_wins_by_attacking_and_advancing():
    game = Game.from_position("""
        hand 1 = sword shield bow
        [board]
        1bo*  1bo   1bo*  2sh   1bo*  1bo   1bo*
           ~     .     1sw   ~     ~     ~     ~
        2bo*  .     .     .     2bo*  .     .
    """)
    assert [move.kind for move in play_turn(game, "medium")] == ["deploy", "attack", "advance"]
    assert game.outcome.winner == 1


def test_it_buys_the_extra_turn_that_wins():
    game = Game.from_position("""
        edition = prisoners
        exchange = off
        hand 1 = bow bow
        hand 2 = bow
        prisoners 1 from 2 = 4 swords
        [board]
        1sw*  .     1sw*  .     1sw*  1sw   1sw*
           .     .     .     .     .     .     .
        2bo*  .     .     .     2bo*  .     .
    """)
    play_turn(game, "medium")
    play_turn(game, "medium")
    assert game.outcome.winner == 1


@EDITIONS
def test_its_setup_wins_games_against_a_random_setup(edition):
    wins = 0
    for seed in range(80):
        game, founder = Game(Rules(edition=edition), seed=seed), 1 + seed % 2
        while game.outcome is None:
            view = game.view(game.to_move)
            in_setup = "search:400" if view.seat == founder else "random"
            game.play(make_bot(in_setup if view.in_setup else "search:100", seed=seed).choose(view))
        wins += game.outcome.winner == founder
    assert wins >= 48  # of 80; an even match gets so many one time in twenty
