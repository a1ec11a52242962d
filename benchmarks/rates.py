"""What the benchmarks of speed share: jobs that take turns, and intervals for their rates."""

import argparse
import math
import statistics
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

EDITIONS = ("coast", "prisoners")
RESAMPLES = 2000

Job = Callable[[], float]


class Section(NamedTuple):
    unit: str
    jobs: dict[str, Job]
    ratios: list[tuple[str, str, float | None]]  # ours, theirs, and the target
    clock: Callable[[], float] = time.process_time


def measure(section: Section, rounds: int) -> dict[str, list[float]]:
    """Each job's rate in each round, after one round that compiles and warms."""
    rates: dict[str, list[float]] = {name: [] for name in section.jobs}
    random = Random(0)
    for _ in range(1 + rounds):
        for name in random.sample(list(rates), len(rates)):
            began = section.clock()
            done = section.jobs[name]()
            rates[name].append(done / (section.clock() - began))
    return {name: by_round[1:] for name, by_round in rates.items()}


def estimate(values: list[float]) -> tuple[float, float, float]:
    """The geometric mean, and its 95% interval by the bootstrap."""
    logs, random = [math.log(value) for value in values], Random(0)
    means = [statistics.fmean(random.choices(logs, k=len(logs))) for _ in range(RESAMPLES)]
    low, *_, high = statistics.quantiles(means, n=40)
    return math.exp(statistics.fmean(logs)), math.exp(low), math.exp(high)


def report(section: Section, rounds: int) -> None:
    rates = measure(section, rounds)
    print(f"\n{section.unit}")
    for name, by_round in rates.items():
        print("  {:24}{:>12,.0f} ({:,.0f} to {:,.0f})".format(name, *estimate(by_round)))
    for ours, theirs, target in section.ratios:
        mean, low, high = estimate([a / b for a, b in zip(rates[ours], rates[theirs], strict=True)])
        line = f"  {ours + ' / ' + theirs:48}{mean:5.2f} ({low:.2f} to {high:.2f})"
        if target:
            verdict = "met" if low >= target else "missed" if high < target else "undecided"
            line += f"  target {target}: {verdict}"
        print(line, flush=True)


def main(description: str, sections: dict[str, Callable[[], Section]]) -> None:
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(sections)}; all by default")
    parser.add_argument("--rounds", type=int, default=20)
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"no section {min(unknown)}; there are {', '.join(sections)}")
    if arguments.rounds < 2:
        parser.error("an interval needs at least 2 rounds")
    for chosen in arguments.sections or sections:
        report(sections[chosen](), arguments.rounds)
