"""The Gymnasium environment, and a policy as a bot."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

from spring_kingdom import Game, IllegalMove, Rules
from spring_kingdom._native import seeded
from spring_kingdom._search.evaluation import BoardSummary
from spring_kingdom.adapters import Encoding, policy_bot
from spring_kingdom.adapters._episode import Episode
from spring_kingdom.bots import _bots, make_bot, quick_setup
from tests.adapters.helpers import MIXED, MIXES, QUICK, SHORT, any_legal, moments, needs

needs("pettingzoo")

from gymnasium.utils.env_checker import check_env  # noqa: E402

from spring_kingdom.adapters.gymnasium import env as make_env  # noqa: E402


def play_out(env, random):
    """The rewards, and the last info."""
    rewards, terminated = [], False
    while not terminated:
        [action] = any_legal([env.action_masks()], random)
        observation, reward, terminated, truncated, info = env.step(action)
        assert np.array_equal(observation, env.encoding.observation(env.view()))
        assert np.array_equal(info["action_mask"], env.encoding.action_mask(env.view()))
        assert (truncated, bool(info["reason"])) == (False, terminated)
        rewards.append(reward)
    return rewards, info


def first_legal(_observation, mask):
    return mask.argmax()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "arguments", [{}, {"rules": MIXED, "opponent": ["random", "easy"], "setup": "played"}]
)
def test_it_passes_the_checks_of_gymnasium(arguments):
    check_env(make_env(**arguments))


def test_the_learner_takes_each_seat_in_turn_and_is_paid_for_its_own_result():
    env, seats = make_env(QUICK[1], "random"), []
    for seed in 1, None, None, None, None, None:
        seats.append(env.reset(seed=seed)[1]["seat"])
        (*earlier, last), info = play_out(env, Random(len(seats)))
        winner = Game.from_record(env.to_record()).outcome.winner
        assert (any(earlier), last) == (False, {info["seat"]: 1, None: 0}.get(winner, -0.5))
    assert seats == [(seats[0] + later - 1) % 3 + 1 for later in range(6)]
    assert [env.reset(seed=seed)[1]["seat"] for seed in range(4)] == [1, 2, 3, 1]
    assert {make_env(seat=2).reset(seed=seed)[1]["seat"] for seed in range(4)} == {2}


def test_a_reward_function_is_given_the_views_round_a_step():
    env = make_env(SHORT[0], reward=lambda before, after: after.turn - before.turn)
    env.reset(seed=1)
    first = env.view().turn
    assert sum(play_out(env, Random(1))[0]) == env.view().turn - first


def test_each_game_draws_from_the_list_of_names_classes_and_bots():
    heard = set()

    class Noting:
        def __init__(self, seed):
            self.name = "a class" if seed != "given" else "a bot"

        def choose(self, view):
            heard.add(self.name)
            return str(view.legal_moves()[0])

    env = make_env(SHORT[2], [Noting, Noting("given"), "level:1"], seat=4)
    for seed in range(4):
        env.reset(seed=seed)
    assert heard == {"a class", "a bot"}


def test_the_compiled_greedy_makes_a_move_that_the_bot_rates_highest():
    for game in [game for rules in MIXES[:4] for game in moments(rules)[::9] if game.to_move]:
        timeline, episode = game.view(game.to_move)._timeline, Episode(game.copy())
        leads = {c: _bots._lead_after(timeline, c, BoardSummary()) for c in timeline.legal_codes()}
        episode.play_as("greedy", seeded(1))
        played = timeline.island.notation.code(episode.game.history[len(game.history)])
        assert leads[played] == pytest.approx(max(leads.values()))


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(clone):
    env = make_env(SHORT[4], ["greedy", "easy"])
    env.reset(seed=1)
    twin = clone(env)
    assert play_out(twin, Random(1))[0] == play_out(env, Random(1))[0]
    assert twin.to_record() == env.to_record()


def test_an_illegal_action_loses_and_a_habit_of_them_is_pointed_out():
    env = make_env()

    def forfeit():
        env.reset(seed=1)
        _, reward, terminated, _, info = env.step(env.action_masks().argmin())
        assert (reward, terminated, info["reason"]) == (-1, True, "illegal-action")
        assert not info["action_mask"].any()

    for _ in range(9):
        forfeit()
    with pytest.warns(UserWarning, match="such as MaskablePPO"):
        forfeit()
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"opponent": "wizard"}, 'unknown bot "wizard"'),
        ({"opponent": []}, "is empty"),
        ({"opponent": 3}, "a bot, its class or its name"),
        ({"opponent": policy_bot(first_legal, Rules(players=3))}, "needs players = 3"),
        ({"opponent": policy_bot(first_legal, Rules(edition="prisoners"))}, "standard Prisoners"),
        ({"seat": 0}, "seat"),
        ({"reward": "dense"}, "a function of two Views"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        make_env(**arguments)


def test_a_policy_gives_an_action_or_scores():
    view, encoding = quick_setup(seed=1).view(1), Encoding()
    last = np.flatnonzero(encoding.action_mask(view))[-1]
    rising = np.arange(encoding.num_actions) - 1e4
    for answer in int(last), (np.array([last]), None), rising[None], rising.tolist():
        bot = policy_bot(lambda *_, answer=answer: answer)(seed=1)
        assert bot.choose(view) == encoding.move(view, last)
    with pytest.raises(ValueError, match="an action or 1485 scores, not 3"):
        policy_bot(lambda *_: [1, 2, 3])().choose(view)
    with pytest.raises(IllegalMove, match="must use its mask"):
        policy_bot(lambda *_: 0)().choose(view)
    with pytest.raises(ValueError, match="NaN"):
        policy_bot(lambda *_: rising * np.nan)().choose(view)


def test_a_policy_lays_the_island_only_if_it_learnt_to_and_plays_only_its_rules():
    view = Game().view(1)
    assert policy_bot(first_legal)(seed=1).choose(view) == make_bot("greedy", 1).choose(view)
    own = policy_bot(first_legal, [SHORT[3], Rules(round_limit=9)], setup="played")()
    assert Encoding().action(view, own.choose(view)) == Encoding().action_mask(view).argmax()
    with pytest.raises(ValueError, match="cannot play these rules: it needs overwhelm = 4"):
        own.choose(Game(Rules(overwhelm=2)).view(1))
