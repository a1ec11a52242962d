"""MaskablePPO from sb3-contrib, with a network that sees the island. It learns to beat `greedy`.

python with_sb3.py [STEPS]
spring-kingdom ladder --bots with_sb3.py:Agent,greedy
"""

import math
import sys
from pathlib import Path

from island_policy import IslandPolicy
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from spring_kingdom import Rules
from spring_kingdom.adapters import gymnasium, policy_bot
from spring_kingdom.analysis import evaluate

RULES = Rules(round_limit=30)
SAVED = Path("sb3_agent.zip")


def standing(view):
    """A beginner never beats `greedy`, so it is paid for each gain in the odds, not just a win."""
    chance = evaluate(view)[view.seat]
    return math.log((chance + 0.005) / (1.005 - chance))


def learner(seed=0):
    def game():
        return gymnasium.env(RULES, "greedy", reward=lambda old, new: standing(new) - standing(old))

    settings = {"n_steps": 32, "batch_size": 128, "n_epochs": 2, "vf_coef": 0.2, "seed": seed}
    settings |= {"gamma": 0.9, "gae_lambda": 0.6, "learning_rate": lambda left: 1.5e-3 * left}
    games = DummyVecEnv([game] * 32)
    return MaskablePPO(IslandPolicy, games, policy_kwargs={"rules": RULES}, **settings)


def as_bot(model):
    def policy(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)

    return policy_bot(policy, RULES)


if __name__ == "__main__":
    learner().learn(int(sys.argv[1]) if sys.argv[1:] else 400_000).save(SAVED)
elif SAVED.exists():
    Agent = as_bot(MaskablePPO.load(SAVED))
