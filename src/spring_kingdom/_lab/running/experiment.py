"""What a run plays. Its size is no part of it: game `i` is the same in a run of any length."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from spring_kingdom._lab.fixtures import Fixture, Lineup, rotations
from spring_kingdom._rules import Rules
from spring_kingdom._text import counted
from spring_kingdom.bots._apart.process import is_own
from spring_kingdom.bots._weights import SHIPPED

Description = dict[str, Any]  # as JSON holds it


@dataclass(frozen=True)
class Method:
    """How games are played, under whichever rules."""

    bots: Lineup = ("medium",)  # one for all seats, or one for each
    seed: int = 0
    plays_setup: bool = True
    # Strong bots like the same few islands, and findings would hold only for those.
    random_tiles: int = 1
    rotates: bool = False

    def described(self) -> Description:
        """What a folder keeps, to tell this from every other method."""
        return {
            "bots": list(self.bots if len(set(self.bots)) > 1 else self.bots[:1]),
            "seed": self.seed,
            "plays_setup": self.plays_setup,
            "random_tiles": self.random_tiles if self.plays_setup else 0,
            "rotates": self.rotates and len(set(self.bots)) > 1,
            "fingerprints": fingerprints(self.bots),
        }

    @staticmethod
    def from_description(stored: Description) -> "Method":
        """The method that a folder describes."""
        settings = (stored[key] for key in ("seed", "plays_setup", "random_tiles", "rotates"))
        return Method(tuple(stored["bots"]), *settings)


@dataclass(frozen=True)
class Experiment:
    """An endless series of games."""

    rules: Rules
    method: Method
    start: str | None = None  # a record of these rules, which every game plays on from

    @staticmethod
    def starting_from(record: str | bytes, method: Method) -> "Experiment":
        """Games that go on from a record's end, each with deals of its own."""
        from spring_kingdom._game.game import Game

        game = Game.from_record(record, manual_deals=True)
        if game.outcome:
            raise ValueError("that game is over; cut its record short, where play should go on")
        game.names = {}
        method = replace(method, plays_setup=True, random_tiles=0)
        return Experiment(game.rules, method, game.to_record())

    def __post_init__(self) -> None:
        bots, players = self.method.bots, self.rules.players
        if len(set(bots)) != 1 and len(bots) != players:
            raise ValueError(
                f"--bots names {counted(len(bots), 'bot')} for {players} seats; "
                "name one for all seats, or one for each"
            )

    def lineup(self, number: int) -> Lineup:
        """The bots of a game, by seat."""
        bots = (self.method.bots * self.rules.players)[: self.rules.players]
        lineups = rotations(bots) if self.method.rotates else [bots]
        return lineups[(number - 1) % len(lineups)]

    def fixture(self, number: int) -> Fixture:
        """Game 1, 2, and so on. Each has seeds of its own, which no rule changes."""
        method = self.method
        return Fixture(
            number,
            self.rules,
            self.lineup(number),
            method.seed,
            number - 1,
            method.plays_setup,
            method.random_tiles if method.plays_setup else 0,
            self.start,
        )

    def on_fresh_seeds(self, purpose: str) -> "Experiment":
        """The same, sharing no game with this or with any seed that a person would type."""
        seed = 2**40 + int(digest(f"{self.method.seed:x} {purpose}".encode())[:10], 16)
        return replace(self, method=replace(self.method, seed=seed))

    def described(self) -> Description:
        """What a folder keeps, to tell this from every other experiment."""
        common = {"kind": "simulate", "rules": [self.rules.to_toml()], **self.method.described()}
        return common | ({"start": self.start} if self.start else {})

    @staticmethod
    def from_description(stored: Description) -> "Experiment":
        """The experiment that a folder describes."""
        rules = Rules.from_toml(stored["rules"][0])
        return Experiment(rules, Method.from_description(stored), stored.get("start"))


def fingerprints(bots: Sequence[str]) -> dict[str, str]:
    """What each bot plays by, so that an edited or retrained one is not taken for the same."""
    sources = {bot: source_of(bot) for bot in bots if bot not in ("random", "greedy")}
    return {bot: digest(path.read_bytes()) for bot, path in sources.items() if path}


def source_of(bot: str) -> Path | None:
    """A user's file, found without running it, or else the built-in bots' weights."""
    if not is_own(bot):
        return SHIPPED
    source = bot.rpartition(":")[0]
    if source.endswith(".py"):
        path = Path(source).expanduser()
        return path if path.is_file() else None
    spec = None
    for part in source.split("."):
        within = list(spec.submodule_search_locations or ()) if spec else None
        if (spec := PathFinder.find_spec(part, within)) is None:
            return None
    return Path(spec.origin) if spec and spec.origin and Path(spec.origin).is_file() else None


def digest(data: bytes) -> str:
    """A short name for some bytes."""
    return hashlib.sha256(data).hexdigest()[:16]
