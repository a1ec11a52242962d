"""MaskablePPO from sb3-contrib, with a network that sees the island. It learns to beat `greedy`.

python with_sb3.py [STEPS]
spring-kingdom ladder --bots with_sb3.py:Agent,greedy --set round_limit=30
"""

import math
import sys
from functools import cache

from island_policy import IslandPolicy
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from spring_kingdom import Rules
from spring_kingdom.adapters import gymnasium, policy_bot
from spring_kingdom.analysis import evaluate

RULES = Rules(round_limit=30)
SAVED = "sb3_agent.zip"


def standing(view):
    """A beginner never beats `greedy`, so it is paid for each gain in the odds, not just a win."""
    chance = evaluate(view)[view.seat]
    return math.log((chance + 0.005) / (1.005 - chance))


def learner(seed=0):
    def game():
        return gymnasium.env(RULES, "greedy", reward=lambda old, new: standing(new) - standing(old))

    settings = {"n_steps": 32, "batch_size": 128, "n_epochs": 2, "vf_coef": 0.2, "seed": seed}
    settings |= {"gamma": 0.9, "gae_lambda": 0.6}
    settings["learning_rate"] = lambda left: 1.5e-3 * max(left, 0)  # the last rollout overshoots
    games = DummyVecEnv([game] * 32)
    return MaskablePPO(IslandPolicy, games, policy_kwargs={"rules": RULES}, **settings)


def as_bot(trained):
    def policy(observation, mask):
        return trained().predict(observation, action_masks=mask, deterministic=True)

    return policy_bot(policy, RULES)


Agent = as_bot(cache(lambda: MaskablePPO.load(SAVED)))

if __name__ == "__main__":
    learner().learn(int(sys.argv[1]) if sys.argv[1:] else 1_200_000).save(SAVED)
