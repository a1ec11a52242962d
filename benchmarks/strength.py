"""How one bot scores against others in two-player games, and how long it thinks.

    python benchmarks/strength.py [--games 200] [--seed 1000] [BOT [OPPONENT ...]]

The bots play the setup too. Seats alternate, and a draw counts half. Thinking is the processor time
of all the bot's moves after setup, over the turns that were its own.
"""

import argparse
import math
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from spring_kingdom import Game, Rules
from spring_kingdom.bots import make_bot

Z = statistics.NormalDist().inv_cdf(0.975)


class Result(NamedTuple):
    score: float
    seconds_a_turn: float


def play(rules: Rules, bot: str, opponent: str, seed: int) -> Result:
    seat = 1 + seed % 2
    game = Game(rules, seed=seed)
    bots = {seat: make_bot(bot, seed=2 * seed), 3 - seat: make_bot(opponent, seed=2 * seed + 1)}
    seconds, turns = 0.0, set()
    while (mover := game.to_move) is not None:
        view, began = game.view(mover), time.thread_time()
        game.play(bots[mover].choose(view))
        if mover == seat and not view.in_setup:
            seconds += time.thread_time() - began
            if view.player == seat:
                turns.add(view.turn)
    assert game.outcome is not None
    return Result({seat: 1.0, None: 0.5}.get(game.outcome.winner, 0.0), seconds / len(turns))


def wilson(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval of a rate. Draws only narrow the true one."""
    centre = rate + Z**2 / (2 * games)
    spread = Z * math.sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2))
    return (centre - spread) / (1 + Z**2 / games), (centre + spread) / (1 + Z**2 / games)


def summary(results: list[Result]) -> str:
    scores, seconds = zip(*results, strict=True)
    low, high = wilson(statistics.mean(scores), len(scores))
    error = Z * statistics.stdev(seconds) / math.sqrt(len(seconds))
    return (
        f"{statistics.mean(scores):.1%} ({low:.1%} to {high:.1%}), {scores.count(0.5)} drawn; "
        f"thinks {statistics.mean(seconds):.4f} +/- {error:.4f} s a turn"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bot", nargs="?", default="medium")
    parser.add_argument("opponents", nargs="*", default=["random", "greedy"])
    parser.add_argument("--games", type=int, default=200, help="for each edition and opponent")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    with ThreadPoolExecutor(arguments.workers) as threads:
        for name in arguments.opponents:
            for edition in ("coast", "prisoners"):
                match = partial(play, Rules(edition=edition), arguments.bot, name)
                line = summary(list(threads.map(match, seeds)))
                print(f"{edition}: {arguments.bot} against {name}: {line}", flush=True)
