"""The shipped puzzles are proved again here, by trying every defence, hand and deal.

That takes too long for them all, so without `--all-puzzles` it is the first release's and a sample.
"""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, combinations_with_replacement
from random import Random

import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Move
from spring_kingdom._cli import app
from spring_kingdom._game.game import timeline_of
from spring_kingdom._game.move import SUITS
from spring_kingdom._play.learning import ExerciseLine, hint
from spring_kingdom._play.learning.exercises import puzzle_status
from spring_kingdom._puzzles.attempt import Attempt
from spring_kingdom._puzzles.collection import THEMES, from_toml, shipped, to_toml
from spring_kingdom._puzzles.grading import easiest_first, graded
from spring_kingdom._puzzles.mining import picked, puzzle_at
from spring_kingdom._puzzles.themes import _kind_of_threat, themes_of
from spring_kingdom._search import winning_move

PUZZLES = shipped()
BY_ID = {puzzle.id: puzzle for puzzle in PUZZLES}
# Browsers keep their progress under these.
RELEASED_IDS = """
96978225 633d155f d913b7da d72764f3 49a1c446 83f892dc 5e87b3d0 1a0285a8 fcf46aa3 46fcea8e
7a7b74d8 f222874a 9863ca5f 645847a3 2fdcc239 bc3d1b0f 7067c125 ff01378e bc4918ab 950028cf
68de376a facfb2ac 27e55cda 93c31cd1 c5b03f55 83cccdeb 935fd055 fd042caa 1e7a6586 febd8515
"""
RELEASED = [BY_ID[each] for each in RELEASED_IDS.split()]
LATER = [puzzle for puzzle in PUZZLES if puzzle not in RELEASED]


def pytest_generate_tests(metafunc):
    if "puzzle" in metafunc.fixturenames:
        tried = RELEASED + LATER[:: 1 if metafunc.config.getoption("all_puzzles") else 30]
        metafunc.parametrize("puzzle", tried, ids=lambda puzzle: puzzle.id)


def hands(problem):
    """Every hand that the opponent's unseen cards allow."""
    state = problem.timeline.state
    for cards in combinations_with_replacement(range(3), state.hand_size[problem.opponent]):
        hand = tuple(cards.count(suit) for suit in range(3))
        if all(count <= state.stock[problem.opponent][suit] for suit, count in enumerate(hand)):
            yield hand


def is_sure(problem, line, turn, proved):
    """Whether the solver wins by this first turn. It takes only the engine's moves on trust.

    The search of the last turn is asked for a line, which is then played out to the win.
    """
    if problem.mover is None or not problem.turns:
        return problem.is_won
    state = problem.timeline.state
    if problem.mover == problem.solver:
        if state.turn == turn and line:
            code = problem.timeline.island.notation.code(line[0])
            return code in problem.codes() and is_sure(problem.after(code), line[1:], turn, proved)
        codes = [winning_move(problem.timeline)] if problem.is_own_turn else problem.codes()[::-1]
        return any(
            c in problem.codes() and is_sure(problem.after(c), (), turn, proved) for c in codes
        )
    for code in problem.codes():
        following = problem.after(code)
        begins_reply = problem.is_own_turn and following.mover == problem.opponent
        begins_reply &= not following.is_own_turn
        guesses = (following.holding(problem.opponent, hand) for hand in hands(following))
        for each in guesses if begins_reply else [following]:
            # Once the opponent has deployed, their cards can no longer matter.
            is_spent = not problem.is_own_turn and problem.move(code).kind == "deploy"
            key = board_and_own_cards(each) if is_spent else None
            if key is None or key not in proved:
                if not is_sure(each, line, turn, proved):
                    return False
                proved.add(key)
    return True


def board_and_own_cards(problem):
    state, solver = problem.timeline.state, problem.solver
    units = tuple(state.units[seat] for seat in (1, 2)), tuple(state.suits[s] for s in range(3))
    cards = bytes(state.hand[solver]), bytes(state.prisoners), state.hand_size[problem.opponent]
    return units, state.castles, cards


def proves(puzzle, line):
    problem = Attempt.at(puzzle.position, puzzle.turns).problem
    return is_sure(problem, line, problem.timeline.state.turn, set())


def test_its_solution_wins_against_every_defence_hand_and_deal(puzzle):
    assert proves(puzzle, puzzle.solution)
    game = Game.from_position(puzzle.position)
    quicker = winning_move(timeline_of(game.view(game.to_move)))
    assert (quicker is None) == (puzzle.turns == 2)


def test_there_is_one_for_every_day_of_many_ideas_in_both_editions_and_easiest_first():
    assert len(LATER) == 365
    assert len(BY_ID) == len(PUZZLES)
    ideas = Counter(puzzle.idea for puzzle in LATER)
    assert len(ideas) > 60
    assert max(ideas.values()) < len(LATER) / 10
    assert len(Counter((puzzle.edition, puzzle.turns) for puzzle in PUZZLES)) == 4
    assert {puzzle.level for puzzle in LATER} >= set(range(1, 12))
    assert easiest_first(PUZZLES) == PUZZLES
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} <= set(THEMES)
    assert from_toml(to_toml(PUZZLES, "")) == PUZZLES


def test_the_hints_solve_it_on_the_page(puzzle):
    moves = ()
    while (status := puzzle_status(puzzle, moves)).verdict == "open":
        given, view = hint(ExerciseLine(id=puzzle.id, moves=list(moves))), status.views[-1]
        move = Move.parse(given["move"])
        if move.kind == "deploy":
            deploys = [m for m in view.legal_moves() if (m.kind, m.suit) == ("deploy", move.suit)]
            fitting = [m for m in deploys if fits(given["text"], view, m)]
            assert move in fitting
            assert len(fitting) < len(deploys)
            assert move.space not in given["text"]
        elif move.space:
            assert (move.space in given["text"], given["marked"]) == (True, [move.space])
        moves += (given["move"],)
    assert status.verdict == "solved"
    assert status.views[-1].outcome.winner == status.views[-1].seat
    assert_closing_is_true(status.text, moves)
    attempts = accumulate(moves, Attempt.after, initial=Attempt.at(puzzle.position, puzzle.turns))
    assert themes_of(list(attempts)) == puzzle.themes


def fits(text, view, move):
    """Whether a deploy is one that a hint describes."""
    seat, units, after = view.seat, view.units(), view.after(move)
    beside = [units[space] for space in view.neighbours(move.space) if space in units]
    own = {unit.suit for unit in beside if unit.seat == seat}
    areas = [sum(area.seat == seat for area in each.areas()) for each in (view, after)]
    replaced = units.get(move.space)
    places = {
        "on an empty castle": move.space in view.castles() and not replaced,
        "where it gives you a new target": set(after.targets(seat)) - set(view.targets(seat)),
        "where it joins units of yours that are apart": areas[1] < areas[0],
        "where it touches none of your units": not own,
    }
    for suit in SUITS:
        places[f"next to one of your {suit}s"] = suit in own
        places[f"in place of one of your {suit}s"] = replaced == (seat, suit)
    return places[text.removeprefix(f"Deploy a {move.suit} ").removesuffix(".")]


def assert_closing_is_true(text, moves):
    """A theme that speaks of a kind of move is told only of a line that has one."""
    kinds = {Move.parse(move).kind for move in moves}
    needs = {
        "attack": ["merge", "attack", "overwhelm", "reach"],
        "advance": ["storm", "breach", "spare"],
        "retreat": ["recall", "refit"],
        "release": ["exchange"],
        "draw": ["draw"],
        "extra": ["extra"],
        "pass": ["stay", "restraint"],
    }
    assert text
    for kind, themes in needs.items():
        assert kind in kinds or not any(THEMES[theme][1] in text for theme in themes)


def test_the_closing_words_are_those_of_the_line_that_was_played():
    puzzle = replace(RELEASED[0], themes=("storm",))
    assert puzzle_status(puzzle, puzzle.solution).text == "*Link.* " + THEMES["link"][1]


def test_a_hint_speaks_of_no_attack_that_the_solution_lacks():
    text = hint(ExerciseLine(id=RELEASED[0].id))["text"]
    assert text == "Deploy a bow where it joins units of yours that are apart."


def test_an_attack_that_is_only_compulsory_is_not_praised():
    puzzle = RELEASED[7]
    assert "attack G7" in puzzle.solution
    assert THEMES["attack"][1] not in puzzle_status(puzzle, puzzle.solution).text
    position = f"must_attack = false\n{puzzle.position}"
    assert Attempt.at(position, 2).after(puzzle.solution[0]).after("pass").verdict == "open"


def test_a_threat_to_the_last_unit_is_one_threat_whether_or_not_the_attacker_advances():
    position = "retreat = false\nhand 1 = bow\nhand 2 = none\n[board]\n1sw 1sw 2sh . ."
    assert _kind_of_threat(Attempt.at(position, 1).problem) == "unstoppable"


@pytest.mark.parametrize("level", range(1, 11))
def test_a_grade_is_the_weakest_level_that_solves_it_today(level):
    shown = next(each for each in PUZZLES if each.level == level)
    assert graded(replace(shown, level=0)) == shown


def test_a_wrong_turn_is_refuted_on_the_board(puzzle):
    random, verdict = Random(puzzle.id), "solved"
    while verdict != "failed":
        now, line = Attempt.at(puzzle.position, puzzle.turns), []
        turn = now.view.turn
        while now.verdict == "open" and now.view.turn == turn:
            line.append(str(random.choice(now.view.legal_moves())))
            now = now.after(line[-1])
        verdict = now.verdict
    assert not proves(puzzle, line)
    # What the opponent did is a real game, whatever hand that took, and leaves no win.
    assert now.view.outcome is None or now.view.outcome.winner != now.problem.solver
    assert not now.problem.turns or not is_sure(now.problem._replace(turns=1), (), turn, set())
    assert puzzle_status(puzzle, tuple(line)).keep == 0


def test_any_winning_move_is_accepted():
    position = "hand 1 = sword bow\nhand 2 = bow\n[board]\n1sw* 1sw* . 1sw* 1sw*\n. . . . 2bo"
    for move in ("deploy sword A3", "deploy bow A3"):
        assert Attempt.at(position, 1).after(move).verdict == "solved"
    assert Attempt.at(position, 1).after("deploy bow B1").verdict == "failed"


CASTLE_IN_REACH = """
edition = prisoners
hand 1 = 2 swords
hand 2 = shield
deck 2 = {deck}
[board]
1bo* 1bo* 1bo* .    *
  ~    ~    2bo
~    ~    ~    .
"""


@pytest.mark.parametrize(("deck", "verdict"), [("shield", "open"), ("shield bow", "failed")])
def test_a_win_must_hold_against_a_card_that_the_opponent_only_may_have(deck, verdict):
    """A second bow would capture the sword. Blue's real hand has none."""
    position = CASTLE_IN_REACH.format(deck=deck)
    now = Attempt.at(position, 2).after("deploy sword A4")
    assert now.verdict == verdict
    if verdict == "failed":
        assert Move.parse("attack A4") in now.view.history


def test_a_puzzle_is_found_again_in_its_position():
    for puzzle in [[p for p in RELEASED if p.turns == n][i] for n in (1, 2) for i in (0, 1)]:
        found = puzzle_at(puzzle.position)
        assert (found.turns, found.edition) == (puzzle.turns, puzzle.edition)
        assert proves(found, found.solution)


def test_a_set_takes_new_ideas_first_and_one_puzzle_from_a_game():
    alike = [replace(puzzle, level=1, edition="coast") for puzzle in RELEASED[1:]]
    twins = [replace(puzzle, position=puzzle.position + "\n") for puzzle in alike]
    assert len({p.idea for p in picked([[puzzle] for puzzle in alike + twins], 15)}) == 15
    assert len(picked([alike[:10], alike[10:]], 100)) == 2
    assert picked([[replace(RELEASED[0], level=0)]], 1) == []


def test_the_command_mines_proved_puzzles(tmp_path):
    out = tmp_path / "new" / "puzzles.toml"
    result = CliRunner().invoke(app, ["puzzles", "--games", "4", "--count", "2", "--out", str(out)])
    assert result.exit_code == 0, result.output
    mined = from_toml(out.read_text(encoding="utf-8"))
    assert len(mined) == 2
    assert all(proves(puzzle, puzzle.solution) for puzzle in mined)
    refused = CliRunner().invoke(app, ["puzzles", "--out", str(tmp_path)])
    assert (refused.exit_code, "is a folder" in refused.output) == (2, True)


def test_the_command_leaves_no_file_if_it_finds_no_puzzle(tmp_path, monkeypatch):
    monkeypatch.setattr("spring_kingdom._puzzles.puzzles_of", lambda seed, number: [])
    result = CliRunner().invoke(app, ["puzzles", "--games", "1", "--out", str(tmp_path / "p.toml")])
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
