"""How the agent of examples/learning/with_sb3.py scores against `greedy`, as it learns on one core.

    python -m benchmarks.learning [--steps 1200000] [--points 4] [--games 200]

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for flag, default in ("--steps", 1_200_000), ("--points", 4), ("--games", 200), ("--seed", 1):
        parser.add_argument(flag, type=int, default=default)
    chosen = parser.parse_args()
    torch.set_num_threads(1)
    sys.path.append(str(Path(__file__).parent.parent / "examples" / "learning"))
    example = import_module("with_sb3")
    model = example.learner(chosen.seed)
    began, scoring = time.process_time(), 0.0

    def take_point() -> None:
        nonlocal scoring
        now, steps = time.process_time(), model.num_timesteps
        scored = score(example.as_bot(lambda: model), chosen.games, chosen.seed + steps)
        print(
            f"{steps:9,} steps, {(now - began - scoring) / 60:4.1f} minutes: {scored}", flush=True
        )
        scoring += time.process_time() - now

    def at_each_step(*_variables: object) -> bool:
        if model.num_timesteps % (chosen.steps // chosen.points) < model.n_envs:
            take_point()
        return True

    take_point()
    model.learn(chosen.steps, at_each_step)


if __name__ == "__main__":
    main()
