"""Real libraries train for a few steps, and what they save plays. It takes `--learners`."""

import json
import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Rules
from spring_kingdom._cli import app
from spring_kingdom.adapters import Batch
from spring_kingdom.bots import make_bot

ROOT = Path(__file__).parent.parent.parent
EXAMPLES = ROOT / "examples" / "learning"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(request, monkeypatch, tmp_path):
    if not request.config.getoption("learners"):
        pytest.skip("it needs --learners")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")


@pytest.mark.parametrize(("library", "length"), [("sb3", 1), ("tianshou", 400), ("openspiel", 20)])
def test_an_example_trains_and_then_plays_a_game(library, length, monkeypatch, capsys):
    file = EXAMPLES / f"with_{library}.py"
    monkeypatch.setattr(sys, "argv", [str(file), str(length)])
    monkeypatch.syspath_prepend(EXAMPLES)
    runpy.run_path(str(file), run_name="__main__")
    if library == "openspiel":
        assert float(capsys.readouterr().out.split()[-1]) < 1  # its loss
    game, agent = Game(Rules(round_limit=5), seed=1), make_bot(f"{file}:Agent", seed=1)
    while game.to_move:
        game.play(agent.choose(game.view(game.to_move)))
    assert game.view(None).turn > 1


def test_the_ten_lines_of_the_manual_reach_the_ladder():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/learning.md").read_text(), re.DOTALL)
    Path("agent.py").write_text(code.replace("100_000", "1"))
    runpy.run_path("agent.py", run_name="__main__")
    flags = ["--bots=agent.py:Agent,random", "--games=2", "--workers=1", "--json"]
    report = json.loads(CliRunner().invoke(app, ["ladder", *flags]).stdout)
    assert [(bot["games"], bot["forfeits"]) for bot in report["bots"]] == [(2, 0), (2, 0)]


def test_the_stock_trainer_of_tianshou_gets_past_the_ends_of_pettingzoo_games():
    from tianshou.algorithm.modelfree.dqn import DQN, DiscreteQLearningPolicy
    from tianshou.algorithm.multiagent.marl import MultiAgentOffPolicyAlgorithm
    from tianshou.algorithm.optim import AdamOptimizerFactory
    from tianshou.data import Collector, VectorReplayBuffer
    from tianshou.env import DummyVectorEnv, PettingZooEnv
    from tianshou.trainer import OffPolicyTrainerParams
    from tianshou.utils.net.common import Net

    from spring_kingdom.adapters.pettingzoo import env as make_env

    env = PettingZooEnv(make_env(Rules(round_limit=3), setup="dealt"))
    network = Net(state_shape=len(env.env.encoding.high), action_shape=env.action_space.n)
    policy = DiscreteQLearningPolicy(model=network, action_space=env.action_space)
    dqn = DQN(policy=policy, optim=AdamOptimizerFactory(lr=1e-4))
    both = MultiAgentOffPolicyAlgorithm(algorithms=[dqn, dqn], env=env)
    games = Collector(both, DummyVectorEnv([lambda: env]), VectorReplayBuffer(1000, 1))
    plan = {"max_epochs": 1, "epoch_num_steps": 60, "collection_step_num_env_steps": 30}
    plan |= {"update_step_num_gradient_steps_per_sample": 0.1}
    both.run_training(OffPolicyTrainerParams(training_collector=games, **plan))
    assert games.collect_episode > 2
    assert not games.buffer.hasnull()


def test_planes_of_a_tensor_are_a_tensor():
    import torch

    batch = Batch(None, 3, setup="dealt")
    seen = batch.reset(seed=1).observation
    planes = batch.encoding.planes(torch.tensor(seen, requires_grad=True)).planes
    assert np.array_equal(planes.detach(), batch.encoding.planes(seen).planes)
