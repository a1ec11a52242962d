"""The scale of levels. `benchmarks/levels.py` measures its steps."""

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom.bots import NUMBERS, make_bot, quick_setup

ABOUT_TO_LOSE = """
retreat = false
hand 1 = bow
hand 2 = bow
[board]
2bo* 2bo* . 2bo* 2bo*
 ~    ~   .
1bo*  .   .   .   *   .   *   .   *
"""
ABOUT_TO_WIN = "hand 1 = bow\n[board]\n1sw* 1sw* . 1sw* 1sw*\n. . 1bo . 2bo"


def spaces_chosen(level, position):
    view = Game.from_position(position).view(1)
    return [make_bot(f"level:{level}", seed).choose(view).space for seed in range(100)]


def test_the_weak_levels_overlook_a_threat_less_and_less_often():
    blocks = [spaces_chosen(level, ABOUT_TO_LOSE).count("A3") for level in (1, 2, 3, 4, 8)]
    assert blocks == [*sorted(set(blocks[:-1])), 100]
    assert blocks[0] == 0


@pytest.mark.parametrize("level", range(1, 9))
def test_no_level_walks_past_a_plain_win(level):
    view = Game.from_position(ABOUT_TO_WIN).view(1)
    for seed in range(50):
        assert view.after(make_bot(f"level:{level}", seed).choose(view)).outcome.winner == 1


@pytest.mark.parametrize("word", ["easy", "medium"])
def test_a_word_is_a_point_on_the_scale(word):
    view = quick_setup(seed=1).view(1)
    for seed in range(8):
        numbered = make_bot(f"level:{NUMBERS[word]}", seed)
        assert make_bot(word, seed).choose(view) == numbered.choose(view)


@pytest.mark.parametrize(("stronger", "weaker"), [("level:1", "random"), ("greedy", "level:1")])
def test_the_first_level_has_a_purpose_but_loses_to_the_simplest_plan(stronger, weaker):
    wins = 0
    for seed in range(40):
        game, own = (
            quick_setup(Rules(edition=Rules.edition.allowed[seed % 2]), seed),
            1 + seed // 20,
        )
        bots = {own: make_bot(stronger, seed), 3 - own: make_bot(weaker, seed)}
        while game.outcome is None:
            game.play(bots[game.to_move].choose(game.view(game.to_move)))
        wins += game.outcome.winner == own
    assert wins >= 28  # of 40; equals get so many less than one time in a hundred


@pytest.mark.parametrize("level", [1, 3, 5])
def test_no_level_misses_an_advance_that_wins(level):
    game = Game.from_position("""
        hand 1 = sword
        [board]
        1bo*  1bo*  2sh   1bo*  1bo*
           .     1sw
    """)
    game.play("deploy sword B1")
    game.play("attack A3")
    for seed in range(50):
        move = make_bot(f"level:{level}", seed).choose(game.view(1))
        assert game.view(1).after(move).outcome.winner == 1
