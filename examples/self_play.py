"""A masked policy that learns Coast by self-play on a Batch, with REINFORCE and only NumPy.

python examples/self_play.py [--steps 1000] [--games 40]
"""

import argparse

import numpy as np

from spring_kingdom import Game, Rules
from spring_kingdom.adapters import Batch, policy_bot
from spring_kingdom.bots import make_bot

RULES = Rules(round_limit=40)
SIZE = 128  # games at a time
RATE = 0.02
FEATURES = ["a castle", "beside a free castle", "beside my unit", "castles of my area beside"]


def features(encoding, observations):
    """Of deploying on each space: an array by game, space and feature."""
    seen = encoding.split_observation(observations * encoding.scale)
    games = np.arange(len(observations))[:, None, None]
    neighbours = encoding.neighbours(observations)

    def beside(plane):
        return np.pad(plane, ((0, 0), (0, 1)))[games, neighbours].max(axis=1)

    mine = seen["units"][:, 0].any(axis=1)
    free, joined = seen["castles"] * ~mine, seen["area_castles"] * mine
    return np.stack([free, beside(free), beside(mine), beside(joined)], axis=-1, dtype=np.float32)


class Policy:
    """A softmax over the legal actions, in which only deployments have a score."""

    def __init__(self, encoding, seed):
        self.encoding = encoding
        self.weights = np.zeros(len(FEATURES), np.float32)
        self.random = np.random.default_rng(seed)

    def act(self, observations, masks):
        """An action for each game, and the gradient of the logarithm of its chance."""
        of_spaces, split = features(self.encoding, observations), self.encoding.split_actions
        odds = masks.astype(np.float32)  # so an illegal action has no chance
        split(odds)["deploy"] *= np.exp(of_spaces @ self.weights)[:, None]
        totals = odds.cumsum(axis=1)
        draws = self.random.random((len(odds), 1)) * totals[:, -1:]
        actions = (totals > draws).argmax(axis=1)
        surprise = -odds / totals[:, -1:]
        surprise[np.arange(len(odds)), actions] += 1
        return actions, np.einsum("gs,gsf->gf", split(surprise)["deploy"].sum(axis=1), of_spaces)


def train(policy, batch, steps):
    step = batch.reset(seed=1)
    gradients = np.zeros((len(batch), RULES.players, len(FEATURES)), np.float32)
    for _ in range(steps):
        actions, gradient = policy.act(step.observation, step.action_mask)
        gradients[np.arange(len(batch)), step.player] += gradient
        step = batch.step(actions)
        policy.weights += RATE * np.einsum("gp,gpf->f", step.rewards, gradients)
        gradients[step.terminated] = 0  # those rows hold new games already


def score(policy, games):
    """Against `random`, which also lays the board. A draw counts half."""
    agent = policy_bot(lambda seen, mask: policy.act(seen[None], mask[None]), RULES)()
    points = 0
    for number in range(games):
        game, seat, other = Game(RULES, number), number % 2 + 1, make_bot("random", number)
        while game.outcome is None:
            view = game.view(game.to_move)
            game.play((agent if view.seat == seat and not view.in_setup else other).choose(view))
        points += {seat: 1, None: 0.5}.get(game.outcome.winner, 0)
    return points / games


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=1000, help=f"of {SIZE} games each")
    parser.add_argument("--games", type=int, default=40, help="to score the policy by")
    chosen = parser.parse_args()
    batch = Batch(RULES, SIZE, setup="dealt")
    policy = Policy(batch.encoding, seed=1)
    print(f"before: scores {score(policy, chosen.games):.0%} against random")
    train(policy, batch, chosen.steps)
    print(f"after: scores {score(policy, chosen.games):.0%} against random")
    for feature, weight in zip(FEATURES, policy.weights, strict=True):
        print(f"{weight:6.2f}  {feature}")
