"""The exact one-turn tactics: on drawn positions, against no pruning, and on the mined suite."""

from collections import Counter
from random import Random

import pytest

from benchmarks.tactics import load_suite, solves
from spring_kingdom import Game, Move, Rules
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import Effort, first_safe, first_unrefuted, winning_move
from spring_kingdom.bots import make_bot
from tests.game.games import choose, mixed_rules

SUITE = load_suite()
TWO_THREATS = """
    hand 1 = sword
    [board]
    *     2sw   2sw*  2sw*  2sw*  2sw   *     1sw
"""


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


@pytest.mark.parametrize(("exchange", "line"), [("free", 4), ("extra", 4), ("instead", 0)])
def test_an_extra_exchange_gains_a_second_space(exchange, line):
    game = Game.from_position(f"""
        edition = prisoners
        exchange = {exchange}
        hand 1 = bow
        prisoners 1 from 2 = sword
        [board]
        1sw*  .     1sw*  .     1sw*  1sw   1sw*  2sw
    """)
    assert sorted(winning_line(game)) == ["deploy", "deploy", "release", "take"][:line]


def test_a_win_by_many_exchanges_is_found_on_a_large_board_and_is_no_safe_thing_to_allow():
    field = "\n".join([". " * 12] * 4)
    position = f"""
        edition = prisoners
        exchange = free
        hand 1 = sword
        hand 2 = bow
        prisoners 1 from 2 = 4 bows
        [board]
        1bo* . 1bo* . . 1bo* . . 1bo* . . 2sw*
        {field}
    """
    assert winning_line(Game.from_position(position)).count("deploy") == 5
    other = known(Game.from_position(f"mover = 2{position}"))
    idle = other.island.notation.code(Move.parse("deploy bow E12"))
    assert first_unrefuted(other, [idle]) is None


def test_a_prisoner_taken_in_this_turn_pays_for_the_space_that_it_left():
    game = Game.from_position("""
        edition = prisoners
        exchange = free
        hand 1 = sword
        [board]
        1bo*  1bo   1bo*  2sh   1bo*  1bo   1bo*
           ~     .     1sw   ~     ~     ~     ~
        2bo*  .     ~     ~     ~     ~     ~
    """)
    assert winning_line(game) == ["deploy", "attack", "release", "take", "deploy"]


@pytest.mark.parametrize(("defence", "wins"), [(0, True), (1, False)])
def test_a_castles_defence_can_hold_off_the_win(defence, wins):
    game = Game.from_position(f"""
        castle_defence = {defence}
        retreat = false
        hand 1 = sword
        hand 2 = bow
        [board]
        1bo*  1bo   1bo*  2sh*  1bo   1bo*
           ~     .     1sw   ~     ~     ~
    """)
    assert (winner(game) is not None) == wins


def test_a_proof_that_runs_out_of_effort_claims_nothing():
    lost = known(Game.from_position(TWO_THREATS))
    assert first_unrefuted(lost, lost.legal_codes()) is None
    assert first_unrefuted(lost, lost.legal_codes(), Effort(2)) in lost.legal_codes()
    game = Game.from_position(BLOCKED.format(hand="sword", deck="bow"))
    assert first_safe(known(game), known(game).legal_codes()) is not None
    assert first_safe(known(game), known(game).legal_codes(), Effort(2)) is None
    game.play("deploy shield C1")
    assert winning_move(known(game)) is not None
    assert winning_move(known(game), Effort(1)) is None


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
    assert safe_moves(Game.from_position(TWO_THREATS)) == set()


def test_setup_and_a_finished_game_have_nothing_to_prove():
    game = Game(Rules(), seed=1)
    timeline = known(game)
    assert winning_move(timeline) is None
    assert first_safe(timeline, timeline.legal_codes()[3:]) == timeline.legal_codes()[3]
    game = Game.from_record(SUITE[0].record)
    game.agree_draw()
    assert winning_move(timeline_of(game.view(1))) is None
    assert first_safe(timeline_of(game.view(1)), []) is None


def cramped_rules(seed):
    """Any mix, on small boards with short decks, where threats and odd cases are common."""
    random = Random(seed)
    return mixed_rules(
        seed,
        players=random.choice([2, 2, 3, 4]),
        tile=random.choice(["triangle", "triangle", "square"]),
        castles_to_win=random.choice([3, 4]),
        castle_spacing=random.random() < 0.3,
        overwhelm=random.choice([2, 3, 4]),
        quiet_limit=random.choice([0, 4, 25]),
        round_limit=12,
    )


def compared_with_every_line(seeds, steps):
    """How many answers of each kind agreed. Some positions have too many lines to look at."""
    seen = Counter()
    for seed in seeds:
        random = Random(seed)
        game = Game(cramped_rules(seed), seed=seed)
        while game.outcome is None:
            timeline = known(game)
            ranked = random.sample(timeline.legal_codes(), len(timeline.legal_codes()))
            why = f"_engine/reach.py may be too tight for {game.to_record()}"
            # With free exchanges a proof may look only along the route: it can miss, but not err.
            may_miss = game.rules.exchange == "free"
            win = winning_move(timeline, effort := Effort(steps), prune=False)
            if effort.steps > 0:
                found = winning_move(timeline)
                assert found == win or (may_miss and win is not None), why
                seen["win", found is None, game.rules.exchange] += 1
            safe = first_safe(timeline, ranked, effort := Effort(steps), prune=False)
            if effort.steps > 0:
                found, order = first_safe(timeline, ranked), [*ranked, None].index
                assert found == safe or (may_miss and found is None), why
                assert order(first_unrefuted(timeline, ranked)) <= order(safe), why
                seen["safe", found is None, game.rules.exchange] += 1
            game.play(choose(game, random))
    return seen


def test_pruning_changes_no_answer():
    seen = compared_with_every_line(range(200), steps=20_000)
    assert len(seen) == 4 * len(Rules.exchange.allowed)
    assert min(seen.values()) >= 20, seen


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
