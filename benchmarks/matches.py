"""What the benchmarks of play share: their flags, and the ladder's runner with progress lines."""

import argparse
import math
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import takewhile

from spring_kingdom import Game
from spring_kingdom.lab.estimates import share, time_a_turn
from spring_kingdom.lab.games import Fixture, Players, Result, bots_in, run

SECONDS_BETWEEN_REPORTS = 20
GAIN = 0.03


def flags(description: str, games: str, seed: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=positive, default=200, help=games)
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--workers", type=positive, default=2)
    parser.add_argument("--play-setup", action="store_true", help="instead of Quick setup")
    return parser


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def play_match(
    title: str,
    fixtures: Sequence[Fixture],
    workers: int,
    summary: Callable[[list[Result]], str],
    keep: Callable[[Result, Game], None] | None = None,
    seating: Players | None = None,
    is_settled: Callable[[list[Result]], bool] = lambda results: False,
) -> list[Result]:
    """Print the summary so far to stderr now and then, and the last one to stdout."""
    results: list[Result] = []
    reported = time.monotonic()

    def line() -> str:
        return f"{title}, {len(results)} of {len(fixtures)} games: {summary(results)}"

    def finished(result: Result, game: Game) -> None:
        nonlocal reported
        if forfeit := result.forfeit:  # it would flatter the other side
            sys.exit(f"{result.forfeited_by} {forfeit.cause}\n{forfeit.traceback}")
        results.append(result)
        if keep:
            keep(result, game)
        if time.monotonic() - reported > SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            print(f"  ... {line()}", file=sys.stderr, flush=True)

    try:
        with closing(seating or Players()) as players:
            players.try_out(bots_in(fixtures))
            run(takewhile(lambda _: not is_settled(results), fixtures), players, workers, finished)
    except ValueError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit(f"Interrupted. {line() if results else ''}")
    print(line(), flush=True)
    return results


def scoring(bot: str, results: list[Result]) -> str:
    score = share(results, lambda result: result.score(bot))
    drawn = sum(not (result.winner or result.forfeit) for result in results)
    return f"{bot} scores {score:.1%}, {drawn} drawn"


def sequential_verdict(bot: str, results: list[Result]) -> str | None:
    """Wald's test of an even score against one `GAIN` above it, wrong one time in twenty."""
    if not results:
        return None
    even, evidence = 1 / len(results[0].fixture.lineup), 0.0
    for score in (result.score(bot) for result in results):
        evidence += score * math.log(1 + GAIN / even)
        evidence += (1 - score) * math.log(1 - GAIN / (1 - even))
    return None if abs(evidence) < math.log(19) else "stronger" if evidence > 0 else "no stronger"


def score_and_times(pair: list[str], results: list[Result]) -> str:
    return f"{scoring(pair[0], results)}; {times(pair, results)}"


def times(bots: Sequence[str], results: list[Result]) -> str:
    known = (f"{bot} {seconds:.4f}" for bot in bots if (seconds := time_a_turn(results, bot)))
    return f"seconds a turn: {', '.join(known)}"
