"""The PettingZoo environment."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, Rules
from spring_kingdom._art.palette import SEA, SEATS
from tests.adapters.helpers import MIXED, QUICK, SHORT, any_legal, needs

needs("pettingzoo")

import pettingzoo  # noqa: E402
from pettingzoo.test import api_test, render_test, seed_test  # noqa: E402

from spring_kingdom.adapters.pettingzoo import env as make_env  # noqa: E402

CASES = [(rules, ("played", "dealt")[n % 2]) for n, rules in enumerate([*SHORT, MIXED, *QUICK])]


def play_out(env, random, steps=2**63):
    """What each agent is told at the end."""
    told = {}
    for agent in env.agent_iter(steps):
        observation, *told[agent] = env.last()
        mask = observation["action_mask"]
        env.step(any_legal([mask], random)[0] if mask.any() else None)
    return told


# It warns of the empty mask of an agent whose game is over.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("rules", "setup"), CASES, ids=repr)
def test_it_passes_the_tests_of_pettingzoo(rules, setup):
    api_test(make_env(rules, setup=setup), num_cycles=200)
    seed_test(lambda: make_env(rules, setup=setup), num_cycles=20)


def test_it_is_registered_under_its_version():
    env = pettingzoo.make("aec", "spring_kingdom-v1", rules=Rules(players=3), setup="dealt")
    assert (str(env), env.max_num_agents) == ("spring_kingdom_v1", 3)
    with pytest.raises(ValueError, match="ask for spring_kingdom-v1, and train again"):
        pettingzoo.make("aec", "spring_kingdom-v0")


def test_it_renders_in_every_mode_and_for_a_human_at_every_step(capsys):
    render_test(make_env)
    env = make_env(render_mode="human")
    env.reset(seed=1)
    capsys.readouterr()
    play_out(env, Random(1), steps=2)
    assert capsys.readouterr().out.count("to move") == 2


def test_a_win_terminates_and_the_losers_pay_for_it():
    env = make_env(QUICK[1], setup="dealt")
    env.reset(seed=1)
    told = play_out(env, Random(1))
    winner = f"player_{Game.from_record(env.to_record()).outcome.winner - 1}"
    assert told == {
        agent: [1 if agent == winner else -0.5, True, False, {"reason": "castles"}]
        for agent in env.possible_agents
    }


@pytest.mark.parametrize("limit", ["round", "quiet"])
def test_a_limit_terminates_and_info_keeps_its_keys(limit):
    env = make_env(Rules(**{f"{limit}_limit": 1}))
    env.reset(seed=1)
    assert env.infos == {"player_0": {"reason": ""}, "player_1": {"reason": ""}}
    told = [0, True, False, {"reason": f"{limit}-limit"}]
    assert play_out(env, Random(1)) == {"player_0": told, "player_1": told}
    assert env.agents == []


def test_each_agent_observes_its_own_view_and_only_the_mover_has_actions():
    env = make_env(SHORT[4], setup="dealt")
    env.reset(seed=1)
    play_out(env, Random(1), steps=10)
    game = Game.from_record(env.to_record())
    assert env.agent_selection == f"player_{game.to_move - 1}"
    for seat, agent in enumerate(env.agents, start=1):
        seen, view = env.observe(agent), game.view(seat).sample(1).view(seat)
        assert env.view(agent) == view
        assert np.array_equal(seen["observation"], env.encoding.observation(view))
        assert np.array_equal(seen["action_mask"], env.encoding.action_mask(view))


def test_a_seed_decides_the_games_that_follow_too():
    env, records = make_env(SHORT[3], setup="dealt"), []
    for seed in (1, None, 2, 1, None):
        env.reset(seed=seed)
        assert env.view("player_0").turn == 1
        records.append(env.to_record())
    assert records[:2] == records[3:]
    assert len(set(records)) == 3


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(clone):
    env = clone(make_env(SHORT[3], setup="dealt"))
    env.reset(seed=1)
    play_out(env, Random(1), steps=10)
    records = []
    for each in clone(env), env:
        play_out(each, Random(2))
        ended = each.to_record()
        each.reset()
        records.append((ended, each.to_record()))
    assert records[0] == records[1]


def test_a_bad_action_changes_nothing():
    env = make_env()
    env.reset(seed=1)
    before, mask = env.to_record(), env.last()[0]["action_mask"]
    good = int(mask.argmax())
    mask[:] = 1
    for bad in 0, len(mask), good - len(mask), 2**80:
        with pytest.raises(IllegalMove, match="action"):
            env.step(bad)
    for bad in None, float(good), True, "pass":
        with pytest.raises(TypeError, match="an action is a whole number"):
            env.step(bad)
    assert env.to_record() == before
    env.step(np.array(good))
    assert env.to_record() != before


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="render_mode is human, ansi or rgb_array"):
        make_env(render_mode="svg")
    with pytest.raises(ValueError, match="setup is played or dealt"):
        make_env(setup=True)
    with pytest.raises(ValueError, match="the agents are player_0 and player_1"):
        make_env().view("player_2")
    with pytest.raises(RuntimeError, match="reset"):
        make_env().to_record()


def test_text_shows_the_board_and_no_hand():
    env = make_env(SHORT[3], setup="dealt", render_mode="ansi")
    env.reset(seed=1)
    text = env.render()
    assert set(env.view("player_0").spaces()) <= set(text.split())
    assert text.count("*") == len(env.view("player_0").castles())
    assert "Seat 1: hand 3 cards;" in text


def test_a_frame_has_one_size_and_shows_the_pieces():
    def shows(frame, colour):
        return (frame == list(bytes.fromhex(colour[1:]))).all(axis=-1).any()

    env = make_env(render_mode="rgb_array")
    env.reset(seed=1)
    before = env.render()
    play_out(env, Random(1), steps=6)
    after = env.render()
    assert (before.shape, after.shape, after.dtype) == ((480, 640, 3), (480, 640, 3), np.uint8)
    assert shows(before[:1, :1], SEA)
    assert [shows(frame, SEATS[2].colour) for frame in (before, after)] == [False, True]
