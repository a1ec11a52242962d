"""Which games a run plays, and their results. Game `i` depends only on the seed and `i`."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass

from spring_kingdom._rules import Rules

Lineup = tuple[str, ...]  # the bots' names, from seat 1 on


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game to be played. Games with one `board` have the same Quick setup and shuffles."""

    number: int
    rules: Rules
    lineup: Lineup
    seed: int
    board: int
    plays_setup: bool
    random_tiles: int = 0  # how many of each seat's first tiles are laid at random
    start: str | None = None  # a record to play on from
    fingerprint: str = ""  # of all that decides how the run's bots play

    def seed_for(self, purpose: str, size: int = 16) -> int:
        """A seed of `size` bytes that tells nothing about those for other purposes."""
        key = f"{self.seed:x} {self.board} {purpose}".encode()
        return int.from_bytes(hashlib.blake2b(key, digest_size=size).digest())

    def bot_seed(self, seat: int) -> int:
        """The seed of a seat's bot. It has 32 bits, the most that every generator accepts."""
        return self.seed_for(f"seat {seat}", 4)


def schedule(
    rules: Rules, lineups: Sequence[Lineup], games: int, seed: int, *, plays_setup: bool = False
) -> list[Fixture]:
    """Every lineup on one board after another, until there are at least so many games."""
    boards = math.ceil(games / len(lineups))
    return [
        Fixture(board * len(lineups) + place + 1, rules, lineup, seed, board, plays_setup)
        for board in range(boards)
        for place, lineup in enumerate(lineups)
    ]


def bots_in(fixtures: Sequence[Fixture]) -> list[str]:
    return list(dict.fromkeys(bot for fixture in fixtures for bot in fixture.lineup))


def rotations(lineup: Lineup) -> list[Lineup]:
    """Each different way to move a lineup round the table."""
    return list(dict.fromkeys(lineup[-n:] + lineup[:-n] for n in range(len(lineup))))


def duels(one: str, other: str, players: int) -> list[Lineup]:
    """Lineups in which two bots take alternate seats, and each has every seat equally often."""
    starts = ((one, other) * players)[:players], ((other, one) * players)[:players]
    return list(dict.fromkeys(lineup for start in starts for lineup in rotations(start)))


@dataclass(frozen=True, slots=True)
class Forfeit:
    """Why a seat's bot could not play on."""

    seat: int
    cause: str
    traceback: str
    time_limit: float | None = None  # if that is what it overran


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game. The tuples go by seat, and leave out the setup."""

    fixture: Fixture
    winner: int | None
    reason: str  # the outcome's, or `forfeit`
    turns: tuple[int, ...]
    seconds: tuple[float, ...]  # of processor time
    empty_spaces: int
    forfeit: Forfeit | None = None

    @property
    def forfeited_by(self) -> str | None:
        return self.fixture.lineup[self.forfeit.seat - 1] if self.forfeit else None

    def score(self, bot: str) -> float:
        """A bot's share of the point, which the bots that did not lose split evenly."""
        lineup = self.fixture.lineup
        sharing = set(lineup) - {self.forfeited_by}
        if self.winner and not self.forfeit:
            sharing = {lineup[self.winner - 1]}
        return 1 / len(sharing) if bot in sharing else 0.0
