"""DQN from OpenSpiel, by self-play.

python with_openspiel.py [GAMES]
spring-kingdom ladder --bots with_openspiel.py:Agent,random --set round_limit=30
"""

import sys

import torch
from open_spiel.python import rl_environment
from open_spiel.python.pytorch.dqn import DQN, MLP

from spring_kingdom.adapters import openspiel, policy_bot  # noqa: F401 - it registers the game

env = rl_environment.Environment("spring_kingdom", setup="dealt", round_limit=30)
inputs, actions = env.game.observation_tensor_size(), env.game.num_distinct_actions()

if __name__ == "__main__":
    agents = [DQN(player, inputs, actions, epsilon_decay_duration=20_000) for player in (0, 1)]
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 2000):
        step = env.reset()
        while not step.last():
            step = env.step([agents[step.current_player()].step(step).action])
        for agent in agents:
            agent.step(step)
    print("loss", agents[0].loss)
    agents[0].save("openspiel_agent.pt")
elif __name__ != "__mp_main__":  # which is a worker of a parallel environment
    network = MLP(inputs, [128], actions)  # every seat sees itself first, so one agent fits both
    network.load_state_dict(torch.load("openspiel_agent.pt")["model"])
    Agent = policy_bot(lambda seen, mask: network(torch.tensor(seen)), env.game.encoding.rules)
