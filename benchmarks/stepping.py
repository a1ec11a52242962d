"""The speed of the PettingZoo environment beside its Connect Four, and that of a Batch.

    python -m benchmarks.stepping [--rounds 20] [environment] [batch]

Actions are random, and beginning each game is paid for. docs/adapters.md has the method.
"""

import time
from random import Random

import numpy as np
import pettingzoo

from benchmarks.rates import EDITIONS, Job, Section, main
from spring_kingdom import Rules
from spring_kingdom.adapters import Batch
from spring_kingdom.adapters.pettingzoo import env

PEER = "connect_four_v3"
SETUPS = ("played", "dealt")
STEPS = 1000  # of an environment, at least, in a round
SIZE, BATCH_STEPS = 256, 60
SETTLING = 400  # steps, until a batch's games are at every stage


def cycling(environment: pettingzoo.AECEnv) -> Job:
    """Whole games, by PettingZoo's usual loop. The steps of agents that are done do not count."""
    random = Random(1)

    def job() -> int:
        steps = 0
        while steps < STEPS:
            environment.reset(seed=random.getrandbits(32))
            for _ in environment.agent_iter():
                observation, _, terminated, truncated, _ = environment.last()
                if terminated or truncated:
                    environment.step(None)
                else:
                    environment.step(random.choice(observation["action_mask"].nonzero()[0]))
                    steps += 1
        return steps

    return job


class Stopwatch:
    """A clock that runs only while a batch steps, since choosing the actions takes longer."""

    seconds = 0.0

    def stepping(self, batch: Batch) -> Job:
        random, step = np.random.default_rng(1), batch.reset(seed=1)

        def job(steps: int = BATCH_STEPS) -> int:
            nonlocal step
            for _ in range(steps):
                legal, width = np.flatnonzero(step.action_mask), batch.encoding.num_actions
                starts = np.searchsorted(legal, np.arange(len(batch) + 1) * width)
                actions = legal[random.integers(starts[:-1], starts[1:])] % width
                began = time.process_time()
                step = batch.step(actions)
                self.seconds += time.process_time() - began
            return steps * len(batch)

        job(SETTLING)
        return job


def cases() -> dict[str, tuple[Rules, str]]:
    return {
        f"{edition}, {players}, {setup}": (Rules(edition=edition, players=players), setup)
        for players in (2, 4)
        for edition in EDITIONS
        for setup in SETUPS
    }


def environment_section() -> Section:
    jobs = {name: cycling(env(rules, setup=setup)) for name, (rules, setup) in cases().items()}
    ratios: list[tuple[str, str, float | None]] = [(name, PEER, 1.0) for name in jobs]
    jobs[PEER] = cycling(pettingzoo.make("aec", "classic/connect_four-v3"))
    return Section("steps a second, one environment", jobs, ratios)


def batch_section() -> Section:
    watch = Stopwatch()
    jobs = {
        name: watch.stepping(Batch(rules, SIZE, setup=setup))
        for name, (rules, setup) in cases().items()
    }
    unit = f"steps a second, {SIZE} games at a time; the target is 200,000"
    return Section(unit, jobs, [], lambda: watch.seconds)


if __name__ == "__main__":
    main(__doc__, {"environment": environment_section, "batch": batch_section})
