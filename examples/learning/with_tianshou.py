"""DQN from Tianshou, against `random`.

python with_tianshou.py [STEPS]
spring-kingdom ladder --bots with_tianshou.py:Agent,random --set round_limit=30
"""

import sys

import torch
from gymnasium.wrappers import TransformObservation
from tianshou.algorithm.modelfree.dqn import DQN, DiscreteQLearningPolicy
from tianshou.algorithm.optim import AdamOptimizerFactory
from tianshou.data import Collector, ReplayBuffer
from tianshou.trainer import OffPolicyTrainerParams
from tianshou.utils.net.common import Net

from spring_kingdom import Rules
from spring_kingdom.adapters import gymnasium, policy_bot

RULES = Rules(round_limit=30)
game = gymnasium.env(RULES, "random")
shapes = {"state_shape": game.observation_space.shape, "action_shape": game.action_space.n}
network = Net(**shapes, hidden_sizes=[128])

if __name__ == "__main__":
    masked = TransformObservation(game, lambda obs: {"obs": obs, "mask": game.action_masks()}, None)
    policy = DiscreteQLearningPolicy(
        model=network, action_space=game.action_space, eps_training=0.1
    )
    dqn = DQN(policy=policy, optim=AdamOptimizerFactory(lr=1e-4), target_update_freq=200)
    games = Collector(dqn, masked, ReplayBuffer(20_000), exploration_noise=True)
    plan = {"max_epochs": 1, "epoch_num_steps": int(sys.argv[1]) if sys.argv[1:] else 100_000}
    plan |= {"collection_step_num_env_steps": 200, "update_step_num_gradient_steps_per_sample": 0.1}
    dqn.run_training(OffPolicyTrainerParams(training_collector=games, **plan))
    torch.save(network.state_dict(), "tianshou_agent.pt")
elif __name__ != "__mp_main__":  # which is a worker of a parallel environment
    network.load_state_dict(torch.load("tianshou_agent.pt"))
    Agent = policy_bot(lambda observation, mask: network(observation[None]), RULES)
