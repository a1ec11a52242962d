"""Whether the review's chances come true: in each tenth, how often such a seat went on to win.

    python benchmarks/calibration.py [--games 500] [--bot search:200] [--points 4] [--fit]

The bot plays each edition with two players and with four. `--fit` plays other games, and prints the
correction for `analysis/opinions.py`. A draw is shared evenly. The intervals are 95%, and count
games, not positions.
"""

import math
import sys
from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import fmean
from typing import NamedTuple

from matches import flags

from spring_kingdom import Game, Rules
from spring_kingdom.analysis.mistakes import games_after, steps_of
from spring_kingdom.analysis.opinions import Estimate, corrected, estimate, power_for
from spring_kingdom.lab.estimates import wilson
from spring_kingdom.lab.games import Players, run, schedule

TARGET = 0.05  # for the chances from 60 to 80%


class Point(NamedTuple):
    game: int  # tells it from the others
    estimate: Estimate
    outcome: list[float]


def played(rules: Rules, bot: str, count: int, seed: int, workers: int) -> list[Game]:
    games = {}
    fixtures = schedule(rules, [(bot,) * rules.players], count, seed)
    run(fixtures, Players(), workers, lambda done, game: games.update({done.fixture.number: game}))
    return [games[number] for number in sorted(games)]


def points_of(games: list[Game], each: float) -> list[Point]:
    """Every turn is as likely to be taken: so many from each game would favour short ones."""
    rate, lot = each / fmean(game.view(None).turn for game in games), Random(0)
    points = []
    for game in games:
        winner, seats = game.outcome.winner, range(1, game.rules.players + 1)
        outcome = [float(seat == winner) if winner else 1 / len(seats) for seat in seats]
        steps, due = steps_of(game), lot.random()
        for next_step, so_far in zip(steps[1:], games_after(game, steps), strict=False):
            due += rate * (next_step.turn > 0)
            if due >= 1:
                due %= 1
                points.append(Point(id(game), estimate(so_far), outcome))
    return points


def log_loss(points: list[Point], power: float) -> float:
    return -fmean(
        sum(
            won * math.log(max(chance, 1e-6))
            for chance, won in zip(corrected(point.estimate, power), point.outcome, strict=True)
        )
        for point in points
    )


def fit(points: list[Point]) -> None:
    power = min((n / 20 for n in range(8, 51)), key=lambda power: log_loss(points, power))
    print(f"  power {power}; log loss {log_loss(points, power):.3f}", end="")
    print(f", uncorrected {log_loss(points, 1):.3f}")


def interval(outcomes: dict[int, list[float]]) -> tuple[float, float, float]:
    """The mean of outcomes by game, with Wilson's interval for as many games as they are worth."""
    count = sum(map(len, outcomes.values()))
    rate = sum(map(sum, outcomes.values())) / count
    variance = sum((sum(each) - rate * len(each)) ** 2 for each in outcomes.values()) / count**2
    worth = min(rate * (1 - rate) / variance, count) if variance else len(outcomes)
    return wilson(rate, worth)


def miss(points: list[Point], power: float, name: str, holds: Callable[[float], bool]) -> float:
    """Prints how the chances in one range came out, and returns by how much they missed."""
    said, came = [], defaultdict(list)
    for point in points:
        for chance, won in zip(corrected(point.estimate, power), point.outcome, strict=True):
            if holds(chance):
                said.append(chance)
                came[point.game].append(won)
    if not said:
        return 0.0
    mean, (rate, low, high) = fmean(said), interval(came)
    by = "{:+5.1f} ({:+.1f} to {:+.1f})".format(*(100 * (x - mean) for x in (rate, low, high)))
    print(f"  {name:9} {len(came):5} {mean:6.1%} {rate:6.1%}   {by}", flush=True)
    return abs(rate - mean)


def check(points: list[Point], power: float) -> float:
    print("  chances   games   said    won   miss in points")
    for n in range(10):
        miss(points, power, f"{n}0 to {n + 1}0", lambda p, n=n: min(int(p * 10), 9) == n)
    return miss(points, power, "60 to 80", lambda chance: 0.6 <= chance <= 0.8)


if __name__ == "__main__":
    parser = flags(__doc__, games="for each edition and number of players", seed=3000)
    parser.add_argument("--bot", default="search:200")
    parser.add_argument("--points", type=float, default=4, help="positions a game, on average")
    parser.add_argument("--fit", action="store_true")
    parser.set_defaults(games=500)
    chosen, worst = parser.parse_args(), 0.0
    for rules in (Rules(edition=e, players=n) for e in Rules.edition.allowed for n in (2, 4)):
        games = played(rules, chosen.bot, chosen.games, chosen.seed + chosen.fit, chosen.workers)
        points = points_of(games, chosen.points)
        print(f"{rules.edition}, {rules.players} players: {len(points)} positions")
        if chosen.fit:
            fit(points)
        else:
            worst = max(worst, check(points, power_for(rules)))
    if not chosen.fit:
        print(f"From 60 to 80% the largest miss is {100 * worst:.1f} points.")
    sys.exit(worst > TARGET)
