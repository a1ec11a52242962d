"""What the proofs leave out or assume. The puzzles' tests check them by brute force."""

import re
from collections import Counter

from spring_kingdom import Game
from spring_kingdom._game import timeline_of
from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import shipped
from spring_kingdom.analysis import Problem, wins
from tests.play.coach.facts import possible_hands


def test_leaving_out_draws_loses_no_win_in_two():
    """Each puzzle of Coast is made to begin with a draw, and then every draw is tried."""
    found = Counter()
    for puzzle in [p for p in shipped() if (p.edition, p.turns) == ("coast", 2)][:8]:
        seat = Attempt.at(puzzle.position, 2).problem.solver
        position = re.sub(f"(hand|deck) {seat} = .*\n", "", puzzle.position)
        problem = Attempt.at(position, 2).problem
        assert problem.move(problem.codes()[0]).kind == "draw"
        by_every_draw = any(wins(problem.after(code)) for code in problem.codes())
        assert wins(problem) == by_every_draw
        found[by_every_draw] += 1
    assert found[True] >= 3


def test_the_possible_hands_are_those_that_samples_of_the_view_hold():
    game = Game.from_position("""
        hand 1 = 2 swords
        hand 2 = 2 bows
        deck 2 = shield
        [board]
        1sw*  .     .     .     2sw   2bo*
    """)
    game.play("deploy sword A2")
    game.play("retreat A5")  # so everyone knows of one sword
    view = game.view(1)
    hands = set(Problem(timeline_of(view), 1, 1).possible_hands(2))
    assert hands == possible_hands(view, 2) == {(1, 0, 2), (1, 1, 1)}
