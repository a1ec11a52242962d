"""How many of 200 tactical positions a bot plays correctly.

    python -m benchmarks.tactics [--seed 1] [BOT ...]

In half of them the mover can win in this turn. In the rest the opponent wins in the next unless
stopped, and can be. The bot plays its whole turn, and a search with no pruning judges the defence.
"""

import argparse
import gzip
import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from spring_kingdom import Game
from spring_kingdom._game.game import timeline_of
from spring_kingdom._search import Effort, first_safe
from spring_kingdom.bots import Bot, make_bot

SUITE = Path(__file__).parent.parent / "tests" / "data" / "tactics.jsonl.gz"


class Puzzle(NamedTuple):
    edition: str
    goal: str  # win or defend
    theme: str
    record: str  # up to the start of the turn, so that the View knows all that the player did


def load_suite() -> list[Puzzle]:
    return [Puzzle(**json.loads(line)) for line in gzip.decompress(SUITE.read_bytes()).splitlines()]


def solves(bot: Bot, puzzle: Puzzle) -> bool:
    return reaches(bot, Game.from_record(puzzle.record, seed=0), puzzle.goal, prune=False)


def reaches(bot: Bot, game: Game, goal: str, *, prune: bool) -> bool:
    """Let a bot play one turn of a game, and judge it."""
    start = game.view(game.to_move)
    while game.outcome is None and (view := game.view(game.to_move)).turn == start.turn:
        if view.seat == start.seat:
            timeline, move = timeline_of(view), bot.choose(view)
            game.play(move)
        else:
            game.play("pass")
    if goal == "win":
        return game.outcome is not None and game.outcome.winner == start.seat
    # Judging the bot's last move covers every reserve castle and deal that could have followed.
    code = timeline.island.notation.code(move)
    return first_safe(timeline, [code], Effort(sys.maxsize), prune=prune) is not None


def report(name: str, seed: int, suite: list[Puzzle]) -> bool:
    failed = [n for n, puzzle in enumerate(suite) if not solves(make_bot(name, seed=seed), puzzle)]
    print(f"{name}: {len(suite) - len(failed)} of {len(suite)}", flush=True)
    for kind, count in sorted(Counter(puzzle[:3] for puzzle in suite).items()):
        if numbers := [n for n in failed if suite[n][:3] == kind]:
            print(f"  {' '.join(kind)}: missed {len(numbers)} of {count}, first #{numbers[0]}")
    return not failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("bots", nargs="*", default=["medium"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, metavar="N", help="print a position's record instead")
    arguments = parser.parse_args()
    if arguments.show is not None:
        print(load_suite()[arguments.show].record, end="")
    else:
        perfect = [report(name, arguments.seed, load_suite()) for name in arguments.bots]
        raise SystemExit(0 if all(perfect) else 1)
