"""A masked agent in the PettingZoo environment, against the built-in `random` bot.

python examples/masked_agent.py [--games 20] [--edition prisoners]
"""

import argparse

import numpy as np

from spring_kingdom import Rules
from spring_kingdom.adapters.pettingzoo import env as make_env
from spring_kingdom.bots import make_bot


def choose(encoding, observation, random):
    """Score every action, as a network would, and take the best that the mask allows."""
    seen = encoding.split_observation(observation["observation"])
    neighbours = encoding.neighbours(observation["observation"])

    def beside(plane):
        return np.append(plane, 0)[neighbours].max(axis=0)  # water is -1: the 0 appended

    mine = seen["units"][0].any(axis=0)  # the observer is always first
    wanted = seen["castles"] * ~mine
    scores = random.random(encoding.num_actions)
    score = encoding.split_actions(scores)  # views of the same numbers
    score["deploy"] += (4 * wanted + 2 * beside(wanted) + 2 * beside(mine)) * ~mine
    score["attack"] += 1 + seen["castles"]
    return np.where(observation["action_mask"], scores, -np.inf).argmax()


def play(env, learner, seed):
    """One game; gives the learner's reward."""
    random, opponent = np.random.default_rng(seed), make_bot("random", seed)
    rewards = {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, rewards[agent], terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        elif agent == learner:
            env.step(choose(env.encoding, observation, random))
        else:
            view = env.view(agent)
            env.step(env.encoding.action(view, opponent.choose(view)))
    return rewards[learner]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--edition", choices=["coast", "prisoners"], default="coast")
    chosen = parser.parse_args()
    env = make_env(Rules(edition=chosen.edition), setup="dealt", render_mode="ansi")
    results = [play(env, f"player_{game % 2}", game) for game in range(max(chosen.games, 1))]
    print(env.render())
    print(f"\nwon {results.count(1)}, drew {results.count(0)}, lost {results.count(-1)}")
