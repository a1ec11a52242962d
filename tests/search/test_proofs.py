"""The exact one-turn tactics: on drawn positions, against no pruning, and on the mined suite."""

from collections import Counter
from random import Random

import pytest

from benchmarks.tactics import load_suite, solves
from spring_kingdom import Game, Rules
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import first_safe, winning_move
from spring_kingdom.bots import make_bot

SUITE = load_suite()


def known(game):
    return timeline_of(game.view(game.to_move))


def winner(game):
    timeline = known(game)
    code = winning_move(timeline)
    return None if code is None else str(timeline.island.notation[code])


def safe_moves(game):
    timeline = known(game)
    safe = (code for code in timeline.legal_codes() if first_safe(timeline, [code]) is not None)
    return {str(timeline.island.notation[code]) for code in safe}


def winning_line(game):
    line = []
    while game.outcome is None and (move := winner(game)):
        game.play(move)
        line.append(move.split()[0])
    return line


class Prover:
    """Random, but for what the proofs say."""

    def __init__(self, seed):
        self.random = Random(seed)

    def choose(self, view):
        timeline = timeline_of(view)
        codes = self.random.sample(timeline.legal_codes(), len(timeline.legal_codes()))
        code = winning_move(timeline) or first_safe(timeline, codes) or codes[0]
        return timeline.island.notation[code]


def test_a_win_can_need_a_retreat_for_the_right_suit():
    game = Game.from_position("""
        hand 1 = bow
        hand 2 = bow
        [board]
        1bo*  1bo   1bo*  2sh   1bo*  1bo   1bo*
           ~     .     1sw   ~     ~     ~     ~
        1sw   .     ~     ~     ~     ~     ~
    """)
    assert winning_line(game) == ["retreat", "deploy", "attack", "advance"]
    assert game.outcome.winner == 1


def test_destroying_the_last_unit_wins_unless_its_owner_holds_a_card():
    position = """
        hand 1 = sword
        hand 2 = {}
        [board]
        .     1sw   2sh   .     .
    """
    game = Game.from_position(position.format("none"))
    assert winning_line(game)[:2] == ["deploy", "attack"]
    game.play("pass")
    assert (game.outcome.winner, game.outcome.reason) == (1, "last-standing")
    assert winner(Game.from_position(position.format("bow"))) is None


@pytest.mark.parametrize(("exchange", "line"), [("extra", 4), ("instead", 0)])
def test_an_extra_exchange_gains_a_second_space(exchange, line):
    game = Game.from_position(f"""
        edition = prisoners
        exchange = {exchange}
        hand 1 = bow
        prisoners 1 from 2 = sword
        [board]
        1sw*  .     1sw*  .     1sw*  1sw   1sw*  2sw
    """)
    assert winning_line(game) == ["release", "take", "deploy", "deploy"][:line]


BLOCKED = """
    retreat = false
    reserve = 0
    hand 1 = shield
    hand 2 = {hand}
    deck 2 = {deck}
    [board]
    2bo*  2bo   2bo*  1sh   2bo*  2bo   2bo*
       ~     .     2sw   ~     ~     ~     ~
    .     .     ~     ~     ~     ~     ~
"""


@pytest.mark.parametrize("hand", ["sword", "bow"])
def test_a_defence_must_hold_against_a_card_that_the_opponent_only_may_have(hand):
    game = Game.from_position(BLOCKED.format(hand=hand, deck="sword bow"))
    assert safe_moves(game) == {"deploy shield B1"}


def test_a_card_that_the_opponent_cannot_have_is_no_threat():
    game = Game.from_position(BLOCKED.format(hand="bow", deck="bow shield"))
    assert safe_moves(game) == set(map(str, game.legal_moves()))


def test_only_the_next_player_is_a_threat():
    position = """
        players = 3
        mover = {0}
        hand {0} = bow
        [board]
        2sw*  2sw   2sw*  .     2sw*  2sw   2sw*  .     1sw   3sw
    """
    assert safe_moves(Game.from_position(position.format(1))) == {"deploy bow A4", "retreat A9"}
    game = Game.from_position(position.format(3))
    assert safe_moves(game) == set(map(str, game.legal_moves()))


def test_two_threats_cannot_both_be_blocked():
    game = Game.from_position("""
        hand 1 = sword
        [board]
        *     2sw   2sw*  2sw*  2sw*  2sw   *     1sw
    """)
    assert safe_moves(game) == set()


def test_setup_and_a_finished_game_have_nothing_to_prove():
    game = Game(Rules(), seed=1)
    timeline = known(game)
    assert winning_move(timeline) is None
    assert first_safe(timeline, timeline.legal_codes()[3:]) == timeline.legal_codes()[3]
    game = Game.from_record(SUITE[0].record)
    game.agree_draw()
    assert winning_move(timeline_of(game.view(1))) is None
    assert first_safe(timeline_of(game.view(1)), []) is None


def small_rules(random):
    """Cramped boards and short decks, where threats and odd cases are common."""
    options = {
        "edition": random.choice(["coast", "prisoners"]),
        "players": random.choice([2, 2, 3, 4]),
        "tile": random.choice(["triangle", "square"]),
        "castles_to_win": random.choice([3, 4]),
        "castle_spacing": random.random() < 0.3,
        "cards_per_suit": random.choice([4, 6]),
        "must_attack": random.random() < 0.5,
        "overwhelm": random.choice([2, 4]),
        "round_limit": 12,
    }
    if options["edition"] == "coast":
        return Rules(**options, max_draw=random.choice([1, 2, 3]), recycle=random.random() < 0.7)
    return Rules(
        **options,
        exchange=random.choice(["instead", "extra", "off"]),
        hand_size=random.choice([1, 2]),
        extra_turn_cost=random.choice([0, 2, 4]),
    )


def test_pruning_changes_no_answer():
    seen = Counter()
    for seed in range(150):
        random = Random(seed)
        game = Game(small_rules(random), seed=seed)
        while game.outcome is None:
            timeline = known(game)
            ranked = random.sample(timeline.legal_codes(), len(timeline.legal_codes()))
            win, safe = winning_move(timeline), first_safe(timeline, ranked)
            assert win == winning_move(timeline, prune=False), game.to_record()
            assert safe == first_safe(timeline, ranked, prune=False), game.to_record()
            seen.update(win=win is not None, lost=safe is None, parry=safe not in (None, ranked[0]))
            game.play(timeline.island.notation[ranked[0]])
    assert min(seen.values()) >= 100, seen


def test_the_suite_is_varied():
    assert set(Counter(puzzle[:2] for puzzle in SUITE).values()) == {50}
    assert len({puzzle.record for puzzle in SUITE}) == 200
    assert {"advance", "attack", "retreat", "release", "reserve"} <= {p.theme for p in SUITE}


def test_the_proofs_alone_solve_a_sample_of_the_suite_and_chance_does_not():
    assert all(solves(Prover(number), puzzle) for number, puzzle in enumerate(SUITE[::4]))
    assert sum(solves(make_bot("random", seed=99), puzzle) for puzzle in SUITE[::4]) < 10


def test_medium_solves_the_suite():
    bot = make_bot("medium", seed=1)
    assert [number for number, puzzle in enumerate(SUITE) if not solves(bot, puzzle)] == []
