"""A round robin: its games, the folder that keeps them, and the standings that they give."""

import json
import math
import tempfile
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import combinations
from operator import methodcaller
from pathlib import Path
from typing import Any

import numpy as np

from spring_kingdom._game import Game
from spring_kingdom._rules import Rules
from spring_kingdom._util import digest, naming, write_text
from spring_kingdom.lab.estimates import Estimate, Z, mean_and_size, share, time_a_turn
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

_INDEX = "games.jsonl"
_ELO = 400 / math.log(10)  # points for one unit of log-odds
_STEPS = 200
_SETTLED = 1e-9

Line = dict[str, Any]  # of a table, as `--json` has it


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


def standings(bots: Sequence[str], results: Sequence[Result]) -> tuple[list[Line], list[Line]]:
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


def ratings(
    bots: Sequence[str], pairings: Mapping[tuple[str, str], tuple[float, float]]
) -> dict[str, Estimate]:
    """Elo ratings that average 0, from each pairing's score for its first bot and its games.

    This is the Bradley-Terry model, fitted by Newton's method.
    Every pair is credited with one more game, a draw, so that a clean sweep has a finite rating.
    """
    games = 1 - np.eye(len(bots))
    points = games / 2
    for (one, other), (score, played) in pairings.items():
        i, j = bots.index(one), bots.index(other)
        points[i, j] += score * played
        points[j, i] += (1 - score) * played
    games = points + points.T
    strength = np.zeros(len(bots))
    for _ in range(_STEPS):
        expected = 1 / (1 + np.exp(strength - strength[:, None]))
        weights = games * expected * expected.T
        # Only differences can be known. The constant pins the average, and is taken off again.
        information = np.diag(weights.sum(axis=1)) - weights
        covariance = np.linalg.inv(information + 1 / len(bots)) - 1 / len(bots)
        step = covariance @ (points - games * expected).sum(axis=1)
        strength += step / max(1.0, np.abs(step).max())  # a long step can overshoot
        if np.abs(step).max() < _SETTLED:
            break
    errors = Z * np.sqrt(covariance.diagonal())
    return {
        bot: Estimate(*(float(_ELO * x) for x in (value, value - error, value + error)))
        for bot, value, error in zip(bots, strength, errors, strict=True)
    }


def _standing(bot: str, rating: Estimate, results: Sequence[Result]) -> Line:
    own = [result for result in results if bot in result.fixture.lineup]
    seconds = time_a_turn(own, bot)
    return {
        "bot": bot,
        "rating": rating._asdict(),
        "games": len(own),
        "forfeits": sum(result.forfeited_by == bot for result in own),
        "seconds_a_turn": seconds and seconds._asdict(),
    }


def _pairing(bot: str, opponent: str, results: Sequence[Result]) -> Line:
    scores = [result.score(bot) for result in results]
    counts = {"won": scores.count(1), "drawn": scores.count(0.5), "lost": scores.count(0)}
    score = share(results, methodcaller("score", bot))
    return {"bot": bot, "opponent": opponent, "score": score._asdict(), **counts}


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
