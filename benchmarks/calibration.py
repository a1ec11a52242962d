"""Whether the review's chances come true: in each tenth, how often such a seat went on to win.

    python benchmarks/calibration.py [--points 8] [--fit] FOLDER_OR_RECORD ...

It reads finished games, such as the folders of `spring-kingdom simulate`. A hash of each record
puts it among the games to fit on or among those held out. `--fit` uses the first and prints the
correction for `analysis/opinions.py`; without it the shipped correction is checked on the
second. A draw is shared evenly. The intervals are 95%, and count games, not positions.
"""

import argparse
import hashlib
import math
import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from spring_kingdom import Game, RecordError
from spring_kingdom.analysis.mistakes import games_after, steps_of
from spring_kingdom.analysis.opinions import Estimate, corrected, estimate, power_for
from spring_kingdom.lab.estimates import Z

BINS = 10
TARGET = 0.10


class Point(NamedTuple):
    game: int  # tells it from the others
    estimate: Estimate
    outcome: list[float]


def read_games(sources: list[Path], fitting: bool) -> dict[tuple[str, int], list[Game]]:
    """The games of one half that were played to their end, by drawing and players."""
    games = defaultdict(list)
    for source in sources:
        for path in sorted(source.rglob("*.txt")) if source.is_dir() else [source]:
            record = path.read_bytes()
            if (hashlib.sha256(record).digest()[0] % 2 == 0) != fitting:
                continue
            try:
                game = Game.from_record(record, manual_deals=True)
            except RecordError as error:
                print(f"Skipped {path}: {error}", file=sys.stderr)
                continue
            if game.outcome and game.outcome.reason not in ("resigned", "agreed"):
                games[game.rules.drawing, game.rules.players].append(game)
    return dict(sorted(games.items()))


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
    centre, scale = rate + Z**2 / (2 * worth), 1 + Z**2 / worth
    spread = Z * math.sqrt(rate * (1 - rate) / worth + Z**2 / (4 * worth**2))
    return rate, (centre - spread) / scale, (centre + spread) / scale


def check(points: list[Point], power: float) -> float:
    """Prints the bins, and returns the largest miss."""
    said, came = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for point in points:
        for chance, won in zip(corrected(point.estimate, power), point.outcome, strict=True):
            tenth = min(int(chance * BINS), BINS - 1)
            said[tenth].append(chance)
            came[tenth][point.game].append(won)
    print("  games   said    won   miss in points")
    misses = []
    for tenth in sorted(said):
        mean, (rate, low, high) = fmean(said[tenth]), interval(came[tenth])
        misses.append(abs(rate - mean))
        miss = "{:+5.1f} ({:+.1f} to {:+.1f})".format(
            *(100 * (x - mean) for x in (rate, low, high))
        )
        flag = "  MISSED" * (misses[-1] > TARGET)
        print(f"  {len(came[tenth]):5} {mean:6.1%} {rate:6.1%}   {miss}{flag}", flush=True)
    return max(misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sources", nargs="+", type=Path, metavar="FOLDER_OR_RECORD")
    parser.add_argument("--points", type=float, default=8, help="positions a game, on average")
    parser.add_argument("--fit", action="store_true")
    chosen = parser.parse_args()
    try:
        by_kind = read_games(chosen.sources, chosen.fit)
    except OSError as error:
        parser.error(str(error))
    if not by_kind:
        parser.error("no finished game was found")
    worst = 0.0
    for (drawing, players), games in by_kind.items():
        points = points_of(games, chosen.points)
        print(f"{drawing}, {players} players: {len(games)} games, {len(points)} positions")
        if points and chosen.fit:
            fit(points)
        elif points:
            worst = max(worst, check(points, power_for(games[0].rules)))
    if not chosen.fit:
        print(f"The largest miss is {100 * worst:.1f} points; the target is {100 * TARGET:.0f}.")
    sys.exit(worst > TARGET)
