"""A round robin: its games, and the standings that they give."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import methodcaller

from spring_kingdom._rules import Rules
from spring_kingdom.lab.estimates import Estimate, evidence, share, thinking
from spring_kingdom.lab.fixtures import Fixture, duels, schedule
from spring_kingdom.lab.ratings import ratings
from spring_kingdom.lab.results import Result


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


def standings(
    bots: Sequence[str], results: Sequence[Result]
) -> tuple[list[Standing], list[Pairing]]:
    """The bots, best first, and the pairings that have played, each with its better bot first."""
    by_pair = defaultdict(list)
    for result in sorted(results, key=lambda result: result.fixture.number):
        one, other = sorted(set(result.fixture.lineup), key=bots.index)
        by_pair[one, other].append(result)
    scores = {pair: evidence(own, methodcaller("score", pair[0])) for pair, own in by_pair.items()}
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
    return Standing(bot, rating, len(own), forfeits, thinking(own, bot))


def _pairing(bot: str, opponent: str, results: Sequence[Result]) -> Pairing:
    scores = [result.score(bot) for result in results]
    score = share(results, methodcaller("score", bot))
    return Pairing(bot, opponent, score, scores.count(1), scores.count(0.5), scores.count(0))
