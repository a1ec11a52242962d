"""A batch plays the same game as `Game`, one after another in each row."""

import copy
import os
import pickle
import subprocess
import sys
from dataclasses import astuple
from random import Random

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, Rules
from spring_kingdom._game.move import SUITS
from spring_kingdom.adapters import Batch, _batch
from tests.adapters.helpers import LINES, MIXED, MIXES, QUICK, SHORT, any_legal, counts

FIXED = Rules(island="1sw* . . */. . . 2bo*/~ * 1sh 2sh", round_limit=20)


def same(one, other):
    return all(map(np.array_equal, astuple(one), astuple(other)))


def deal_as(game, state):
    """Deal what the batch dealt, going by its hands. Gives the game."""
    while game.to_move == 0:
        seat = game.view(None).player
        held = game.view(seat).piles(seat).hand
        game.play(f"deal {next(s for n, s in enumerate(SUITS) if held[n] < state.hand[seat][n])}")
    return game


@pytest.mark.parametrize("rules", [*QUICK, *SHORT[2:6:3], MIXED, *MIXES[:3], FIXED], ids=repr)
def test_each_row_follows_a_game_through_its_end_into_the_next(rules):
    batch, random, endings = Batch(rules, 3), Random(1), []
    encoding, seats, step = batch.encoding, range(1, rules.players + 1), batch.reset(seed=1)
    games = [Game(rules, manual_deals=True) for _ in range(len(batch))]
    while len(endings) < 5:
        actions = any_legal(step.action_mask, random)
        for row, game in enumerate(games):
            view = deal_as(game, batch._slots[row].state).view(game.to_move)
            assert step.player[row] == view.seat - 1
            assert np.array_equal(step.observation[row], encoding.observation(view))
            assert np.array_equal(step.action_mask[row], encoding.action_mask(view))
            game.play(encoding.move(view, actions[row]))
        step = batch.step(actions)
        ended = np.flatnonzero(step.terminated)
        assert not np.delete(step.rewards, ended, axis=0).any()
        for row, finals in zip(ended, step.final_observation, strict=True):
            game, games[row] = games[row], Game(rules, manual_deals=True)
            while game.to_move == 0:  # a limit ends the game after the turn's deals
                seat = game.view(None).player
                hand = counts(encoding, finals[seat - 1])["hand"]
                game.play(f"deal {SUITS[(hand - game.view(seat).piles(seat).hand).argmax()]}")
            assert np.array_equal(finals, [encoding.observation(game.view(s)) for s in seats])
            winner = game.outcome.winner
            assert not step.truncated.any()
            loss = -1 / (rules.players - 1) if winner else 0
            assert step.rewards[row] == pytest.approx([1 if s == winner else loss for s in seats])
            endings.append(winner)
    assert any(endings) if rules in QUICK else None in endings


@pytest.mark.parametrize("rules", [*SHORT[::2], MIXED, LINES], ids=repr)
def test_a_dealt_setup_begins_each_game_at_its_first_turn_on_an_island_of_its_own(rules):
    batch = Batch(rules, 4, setup="dealt")
    step = batch.reset(seed=1)
    seen = counts(batch.encoding, step.observation)
    assert (seen["units"].sum(axis=(2, 3)) == 3).all()
    assert (seen["turns_left"][:, 0] == rules.round_limit * rules.players).all()
    assert (step.player == 0).all()
    assert len({cells.tobytes() for cells in seen["cells"]}) == len(batch)


@pytest.mark.parametrize(("opponent", "least", "most"), [("greedy", 0, 2), ("random", 8, 40)])
def test_an_opponent_plays_the_other_seats_and_the_learner_moves_round(opponent, least, most):
    batch, random, rewards = Batch(QUICK[1], 6, opponent=opponent), Random(1), []
    step = batch.reset(seed=1)
    assert step.player.tolist() == [0, 1, 2, 0, 1, 2]
    while len(rewards) < 60:
        before, step = step.player, batch.step(any_legal(step.action_mask, random))
        assert np.array_equal(step.player, (before + step.terminated) % 3)
        rewards += step.rewards[np.arange(6), before][step.terminated].tolist()
    assert least <= rewards.count(1) <= most


def test_deals_follow_the_odds():
    batch = Batch(Rules(edition="prisoners", swords=4, shields=4, bows=18, hand_size=5), 200)
    hands = counts(batch.encoding, batch.reset(seed=1).observation)["hand"]
    assert hands.mean(axis=0) == pytest.approx([0.5, 0.5, 4], abs=0.2)


def test_a_row_depends_only_on_the_seed_and_its_number():
    small, large = (Batch(SHORT[3], size, setup="dealt") for size in (2, 5))
    first = small.reset(seed=7)
    assert np.array_equal(first.observation, large.reset(seed=np.int64(7)).observation[:2])
    second = small.reset()
    assert np.array_equal(second.observation, large.reset().observation[:2])
    assert not same(first, second)
    assert not same(first, small.reset(seed=8))
    assert same(first, small.reset(seed=7))


@pytest.mark.parametrize("clone", [copy.copy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_goes_on_alike_and_apart(clone):
    batch, random = Batch(QUICK[1], 3, setup="dealt", opponent="greedy"), Random(1)
    step = batch.reset(seed=1)
    twin, ended = clone(batch), 0
    while ended < 3:
        actions = any_legal(step.action_mask, random)
        step = batch.step(actions)
        assert same(step, twin.step(actions))
        ended += len(step.final_observation)


def test_one_bad_action_stops_the_whole_step_whatever_was_done_to_the_mask():
    batch, twin = Batch(None, 3), Batch(None, 3)
    with pytest.raises(RuntimeError, match="reset"):
        batch.step([0, 0, 0])
    step, _ = batch.reset(seed=1), twin.reset(seed=1)
    good = step.action_mask.argmax(axis=1)
    step.action_mask[:] = True
    beyond = batch.encoding.num_actions
    for bad, reason in [(0, "not legal"), (beyond, "no action"), (good[2] - beyond, "no action")]:
        with pytest.raises(IllegalMove, match=f"game 2: .*{reason}"):
            batch.step([*good[:2], bad])
    with pytest.raises(ValueError, match=r"shape \(3,\), not \(3, 1\)"):
        batch.step(good[:, None])
    with pytest.raises(TypeError, match="whole numbers, not float64"):
        batch.step(good * 1.0)
    assert same(batch.step(good.astype(np.uint16)), twin.step(good.tolist()))


def test_an_action_that_was_legal_once_is_refused_ever_after():
    batch, random = Batch(Rules(quiet_limit=0), 1), Random(1)
    step = batch.reset(seed=1)
    tile = step.action_mask.argmax(axis=1)
    for _ in range(300):  # the stamps go round twice
        step = batch.step(any_legal(step.action_mask, random))
        if not step.action_mask[0, tile]:
            with pytest.raises(IllegalMove):
                batch.step(tile)


def test_an_interrupted_step_needs_a_reset(monkeypatch):
    """Its games have moved on, so the same actions would be illegal."""

    def interrupted(*arguments):
        step_all(*arguments)
        raise KeyboardInterrupt

    batch, step_all = Batch(None, 1), _batch.step_all
    actions = batch.reset(seed=1).action_mask.argmax(axis=1)
    with monkeypatch.context() as patch:
        patch.setattr(_batch, "step_all", interrupted)
        with pytest.raises(KeyboardInterrupt):
            batch.step(actions)
    with pytest.raises(RuntimeError, match="interrupted"):
        batch.step(actions)
    batch.reset()
    batch.step(actions)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="at least one game"):
        Batch(None, 0)
    with pytest.raises(TypeError, match="size is a whole number"):
        Batch(None, 2.0)
    with pytest.raises(ValueError, match="setup is played or dealt"):
        Batch(None, 1, setup="quick")
    with pytest.raises(ValueError, match='opponent is random or greedy, not "hard"'):
        Batch(None, 1, opponent="hard")


def test_as_plain_python_it_plays_alike_within_its_arrays_and_imports_no_extra():
    """NumPy then checks the indices that compiled code cannot."""
    code = """
import sys
from spring_kingdom import Rules
from spring_kingdom.adapters import Batch
batch = Batch(Rules(edition="prisoners", tile="triangle", round_limit=1), 1, setup="dealt")
step = batch.reset(seed=1)
while not step.terminated.any():
    step = batch.step(step.action_mask.argmax(axis=1))
result = str([step.observation.tolist(), step.final_observation.tolist()])
"""
    ending = "assert not {'pettingzoo', 'gymnasium', 'pyspiel', 'PIL'} & set(sys.modules)"
    command = [sys.executable, "-c", f"{code}print(result)\n{ending}"]
    plain = subprocess.check_output(command, env=os.environ | {"NUMBA_DISABLE_JIT": "1"}, text=True)
    compiled = {}
    exec(code, compiled)
    assert plain.strip() == compiled["result"]
