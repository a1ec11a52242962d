"""A round robin: its games, the folder that keeps them, and the standings that they give."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import combinations
from operator import methodcaller
from pathlib import Path

from spring_kingdom._game import Game
from spring_kingdom._rules import Rules
from spring_kingdom._util import digest, naming, write_text
from spring_kingdom.lab.estimates import Estimate, mean_and_size, share, time_a_turn
from spring_kingdom.lab.games import (
    Fixture,
    Players,
    Result,
    bots_in,
    duels,
    fingerprints,
    own_files,
    run,
    schedule,
)
from spring_kingdom.lab.ratings import ratings

_INDEX = "games.jsonl"


@dataclass(frozen=True)
class Standing:
    """How one bot did against all the others."""

    bot: str
    rating: Estimate
    games: int
    forfeits: int
    seconds_a_turn: Estimate | None


@dataclass(frozen=True)
class Pairing:
    """How `bot` did against `opponent`."""

    bot: str
    opponent: str
    score: Estimate
    won: int
    drawn: int
    lost: int


def round_robin(
    bots: Sequence[str], rules: Rules, games: int, seed: int, *, plays_setup: bool
) -> list[Fixture]:
    """At least so many games for each pair of bots, all pairs on the same boards."""
    if len(bots) < 2:
        raise ValueError("a ladder needs two bots or more, like --bots greedy,medium")
    for bot in bots:
        if bots.count(bot) > 1:
            raise ValueError(f"{bot} is named twice")
    pairs = list(combinations(bots, 2))
    lineups = [lineup for pair in pairs for lineup in duels(*pair, rules.players)]
    return schedule(rules, lineups, games * len(pairs), seed, plays_setup=plays_setup)


def play_ladder(
    fixtures: Sequence[Fixture],
    workers: int,
    time_limit: float,
    finished: Callable[[Result, Game], None],
) -> None:
    """As `games.run`, with the bots' fingerprint on every record."""
    bots = bots_in(fixtures)
    files = own_files(bots)
    fingerprint = digest([bots, fingerprints(files)])
    marked = (replace(fixture, fingerprint=fingerprint) for fixture in fixtures)
    # A bot may learn from game to game here, so only its code has to stay as it is.
    code = {bot: own.learning() for bot, own in files.items()}
    run(marked, Players(time_limit, code), workers, finished)


def standings(
    bots: Sequence[str], results: Sequence[Result]
) -> tuple[list[Standing], list[Pairing]]:
    """The bots, best first, and the pairings that have played, each with its better bot first."""
    by_pair = defaultdict(list)
    for result in sorted(results, key=lambda result: result.fixture.number):
        one, other = sorted(set(result.fixture.lineup), key=bots.index)
        by_pair[one, other].append(result)
    scores = {
        pair: mean_and_size(own, methodcaller("score", pair[0])) for pair, own in by_pair.items()
    }
    rated = ratings(bots, scores)
    ranked = sorted(bots, key=lambda bot: -round(rated[bot].value, 6))
    return (
        [_standing(bot, rated[bot], results) for bot in ranked],
        [
            _pairing(bot, opponent, own)
            for bot, opponent in combinations(ranked, 2)
            if (own := by_pair[bot, opponent] or by_pair[opponent, bot])
        ],
    )


def _standing(bot: str, rating: Estimate, results: Sequence[Result]) -> Standing:
    own = [result for result in results if bot in result.fixture.lineup]
    forfeits = sum(result.forfeited_by == bot for result in own)
    return Standing(bot, rating, len(own), forfeits, time_a_turn(own, bot))


def _pairing(bot: str, opponent: str, results: Sequence[Result]) -> Pairing:
    scores = [result.score(bot) for result in results]
    score = share(results, methodcaller("score", bot))
    return Pairing(bot, opponent, score, scores.count(1), scores.count(0.5), scores.count(0))


class Archive:
    """Writes each game as it ends, in `records/` and as a line of `games.jsonl`.

    Given no folder, it keeps only forfeits, in a temporary one.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._keeps_all = folder is not None
        if folder is not None:
            if (folder / _INDEX).exists():
                raise ValueError(f"{folder} holds the games of another run; choose a new folder")
            (folder / "records").mkdir(parents=True, exist_ok=True)

    def keep(self, result: Result, game: Game) -> Path | None:
        """Where the game's record now is, if it is kept."""
        if not (self._keeps_all or result.forfeit):
            return None
        if self.folder is None:
            self.folder = Path(tempfile.mkdtemp(prefix="spring-kingdom-"))
            (self.folder / "records").mkdir()
        name = f"records/{result.fixture.number:05}.txt"
        write_text(self.folder / name, game.to_record())
        with (
            naming(self.folder / _INDEX),
            (self.folder / _INDEX).open("a", encoding="utf-8") as index,
        ):
            index.write(json.dumps(_entry(result) | {"record": name}) + "\n")
        return self.folder / name


def _entry(result: Result) -> dict[str, object]:
    return {
        "game": result.fixture.number,
        "board": result.fixture.board + 1,
        "bots": result.fixture.lineup,
        "winner": result.winner,
        "reason": result.reason,
        "turns": result.turns,
        "seconds": result.seconds,
        "forfeit": result.forfeit and asdict(result.forfeit),
    }
