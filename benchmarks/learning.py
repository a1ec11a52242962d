"""How the agent of examples/learning/with_sb3.py scores against `greedy`, as it learns on one core.

    python -m benchmarks.learning [--steps 250000] [--points 5] [--games 200]

It needs the `learners` extra. Each point is a match of two-player Coast with the standard limits,
on boards from Quick setup, which training never sees. Each board is played from both seats.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import torch

from spring_kingdom import Move, Rules, View
from spring_kingdom.bots import Bot
from spring_kingdom.lab import share
from spring_kingdom.lab.games import Player, Players, Result, run
from spring_kingdom.lab.ladder import round_robin

AGENT = "agent"


class WithAgent(Players):
    def __init__(self, agent: Callable[..., Bot]) -> None:
        super().__init__()
        self._agent = agent

    def begin(self, seed: int) -> None:
        self._bot = self._agent(seed=seed)

    def choose(self, view: View) -> tuple[Move | str, float]:
        return self._bot.choose(view), 0.0

    @contextmanager
    def seated(self, name: str) -> Iterator[Player]:
        if name == AGENT:
            yield self
        else:
            with super().seated(name) as player:
                yield player


def score(agent: Callable[..., Bot], games: int, seed: int) -> str:
    results: list[Result] = []
    fixtures = round_robin([AGENT, "greedy"], Rules(), games, seed, plays_setup=False)
    run(fixtures, WithAgent(agent), 1, lambda result, _game: results.append(result))
    found = share(results, lambda result: result.score(AGENT))
    return f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for flag, default in ("--steps", 250_000), ("--points", 5), ("--games", 200), ("--seed", 1):
        parser.add_argument(flag, type=int, default=default)
    chosen = parser.parse_args()
    torch.set_num_threads(1)
    sys.path.append(str(Path(__file__).parent.parent / "examples" / "learning"))
    example = import_module("with_sb3")
    model, spent = example.learner(chosen.seed), 0.0
    for point in range(chosen.points + 1):
        if point:
            began = time.process_time()
            model.learn(chosen.steps // chosen.points, reset_num_timesteps=False)
            spent += time.process_time() - began
        scored = score(example.as_bot(model), chosen.games, 1000 * chosen.seed + point)
        print(f"{model.num_timesteps:9,} steps, {spent / 60:4.1f} minutes: {scored}", flush=True)
