"""Under any mix of rules, the coach's words are true and its moves can be played."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from spring_kingdom import Game
from spring_kingdom._play.coach import hint, hints
from spring_kingdom._play.coach.reasons import reasons
from spring_kingdom._play.scene import game_after
from spring_kingdom.analysis.mistakes import turn_parts
from spring_kingdom.bots import make_bot
from tests.game.games import mixed_rules
from tests.play.coach.facts import Facts
from tests.play.coach.test_hints import assert_warns_truly, warnings
from tests.play.coach.test_review import analysed, assert_agrees_with_its_figures

SEVEN_PRISONERS = (Path(__file__).parent / "records/seven-prisoners.txt").read_text("utf-8")
SEEDS = (0, 1, 4, 5, 6, 12, 23)  # every kind of exchange, and threats after a slow start
# Two free exchanges and a deploy close seat 2's three gaps in one turn.
THREE_GAPS = """
capture = true
exchange = free
hand 1 = bow
hand 2 = sword
prisoners 2 from 1 = 2 shields
[board]
2sw*  .     2bo*  .     2bo*  .     2bo*
   ~     ~     ~     .     ~     ~     ~
1sw*  .     .     .     .     .     .
"""


@cache
def played(seed):
    rules = mixed_rules(seed, tile="rhombus", players=2, castles_to_win=3, round_limit=6)
    game = Game(rules, seed=seed)
    bots = [make_bot(name, seed=seed) for name in ("random", "greedy")]
    while game.outcome is None:
        game.play(bots[game.to_move % 2].choose(game.view(game.to_move)))
    return Game.from_record(game.to_record(), manual_deals=True)


def check(facts, phrase):
    """Free exchanges have too many lines to play out, so their threats have a test of their own."""
    takes_every_line = re.match("blocks|stops|threatens to", phrase)
    return None if takes_every_line and is_free(facts.after) else facts.check(phrase)


def is_free(game):
    return game.rules.exchange == "free"


@pytest.mark.parametrize("seed", SEEDS)
def test_every_reason_is_true(seed):
    game, checked = played(seed), Counter()
    for part in turn_parts(game):
        end = part.end if part.turn else part.start + 1
        facts = Facts(game.rewound(part.start), game.rewound(end), part.seat)
        for reason in reasons(facts.before, facts.after, most=9):
            checked[check(facts, reason.text)] += 1
    assert checked.keys() - {None}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_last_turns_have_true_warnings_and_a_hint_that_can_be_played(seed):
    game = played(seed)
    for part in [part for part in turn_parts(game) if part.turn and part.is_own_turn][-2:]:
        before = game.rewound(part.start)
        if not is_free(game):
            assert_warns_truly(before, part.seat)
        advice, after = hint(before.view(part.seat)), before.copy()
        for move in advice["moves"]:
            after.play(move)
        if said := re.match(r"It (?!gains nothing)(.+?)\.", advice["reason"]):
            for phrase in said[1].split(", and "):
                check(Facts(before, after, part.seat), phrase)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_review_agrees_with_its_figures(seed):
    game = game_after(played(seed).to_record())
    graph, verdicts = analysed(game)
    assert all(sum(chances) == pytest.approx(1) for chances in graph.values())
    for step, verdict in verdicts.items():
        if verdict:
            assert_agrees_with_its_figures(game, verdict, graph[step])


def test_a_win_by_free_exchanges_is_warned_of_and_hinted():
    game = Game.from_position(THREE_GAPS)
    [warning] = warnings(game.view(1))
    assert warning["text"].startswith("{2} can win next turn by deploying at A")
    assert warnings(Game.from_position(THREE_GAPS.replace("free", "extra")).view(1)) == []
    assert re.match(r"It (blocks|stops) \{2", hint(game.view(1))["reason"])
    game.play("deploy bow C2")
    while game.to_move == 2:
        for move in hint(game.view(2))["moves"]:
            game.play(move)
    assert game.outcome.winner == 2


def test_a_threat_is_not_called_stopped_when_the_proof_gave_up():
    """Blue's seven prisoners win next turn, by a way that the proof does not look at."""
    game = Game.from_record(SEVEN_PRISONERS)
    said = hints.advice(game.rewound(0).view(1), list(game.history))["reason"]
    assert "stops" not in said
    assert "may still have a way to win" in said


def test_a_long_turn_is_told_in_few_words():
    game = Game.from_record(SEVEN_PRISONERS)
    start = len(game.history)
    for _ in range(18):
        moves = game.legal_moves()
        game.play(next((move for move in moves if move.kind == "release"), moves[0]))
    told = hints.instruction(game.view(2).events(start))
    assert (told.count(","), told.endswith("then make 12 more moves.")) == (6, True)
