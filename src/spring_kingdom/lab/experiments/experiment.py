"""What a run plays. Its size is no part of it: game `i` is the same in a run of any length."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from spring_kingdom._rules import Rules
from spring_kingdom._util import CODE, Parts, counted, digest
from spring_kingdom.bots import OwnFiles
from spring_kingdom.lab.experiments.starts import checked_start, start_under
from spring_kingdom.lab.games import Fixture, Lineup, fingerprints, own_files, rotations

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
    start: str | None = None  # a record, which every game plays on from
    stored: Parts | None = field(default=None, hash=False)  # the fingerprints of a folder's games
    # Shared with every method made from this one, so that a command plays one version of a bot.
    _own: dict[str, OwnFiles] = field(default_factory=dict, compare=False, repr=False)

    def own_files(self) -> dict[str, OwnFiles]:
        """The files of the users' bots, as they were when first asked for."""
        self._own.update(own_files(set(self.bots) - set(self._own)))
        return {bot: self._own[bot] for bot in self.bots if bot in self._own}

    @cached_property
    def fingerprints(self) -> Parts:
        """A digest of each thing that the games come from, other than the settings."""
        return fingerprints(self.own_files(), __name__) if self.stored is None else self.stored

    @cached_property
    def fingerprint(self) -> str:
        """The same for two methods only if they have the same bots, in the same versions."""
        if CODE not in self.fingerprints:  # a folder of version 1, whose records have none
            return ""
        return digest([self.described()["bots"], self.fingerprints])

    def starting_from(self, record: str | bytes) -> "Method":
        """Games that go on from a record's end, each with deals of its own."""
        return replace(self, plays_setup=True, random_tiles=0, start=checked_start(record)[1])

    def flags(self) -> list[str]:
        """Those of a command that plays so, but for the seed and the start."""
        usual = Method()
        return [
            *["--bots", ",".join(self.described()["bots"])] * (self.bots != usual.bots),
            *["--rotate"] * self.described()["rotates"],
            *["--quick-setup"] * (not self.plays_setup),
            *["--random-tiles", str(self.random_tiles)] * (self.random_tiles != usual.random_tiles),
        ]

    def today(self) -> "Method":
        """With the bots as they are now, whichever played a folder's games."""
        return replace(self, stored=None)

    def described(self) -> Description:
        """What a folder keeps, to tell this from every other method."""
        return {
            "bots": list(self.bots if len(set(self.bots)) > 1 else self.bots[:1]),
            "seed": self.seed,
            "plays_setup": self.plays_setup,
            "random_tiles": self.random_tiles if self.plays_setup else 0,
            "rotates": self.rotates and len(set(self.bots)) > 1,
            "fingerprints": self.fingerprints,
        } | ({"start": self.start} if self.start else {})

    @staticmethod
    def from_description(stored: Description) -> "Method":
        settings = {key: stored[key] for key in ("seed", "plays_setup", "random_tiles", "rotates")}
        settings |= {"start": stored.get("start"), "stored": stored["fingerprints"]}
        return Method(tuple(stored["bots"]), **settings)


@dataclass(frozen=True)
class Experiment:
    """An endless series of games."""

    rules: Rules
    method: Method

    @property
    def start(self) -> str | None:
        """A record of these rules, which every game plays on from."""
        return self.method.start and start_under(self.method.start, self.rules)

    def __post_init__(self) -> None:
        bots, players = self.method.bots, self.rules.players
        if len(set(bots)) != 1 and len(bots) != players:
            raise ValueError(
                f"--bots names {counted(len(bots), 'bot')} for {players} seats; "
                "name one for all seats, or one for each"
            )
        if self.method.start and self.method.stored is None:
            start_under(self.method.start, self.rules)  # it raises if they do not fit

    def lineup(self, number: int) -> Lineup:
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
            method.fingerprint,
        )

    def on_fresh_seeds(self, purpose: str) -> "Experiment":
        """The same, sharing no game with this or with any seed that a person would type."""
        seed = 2**40 + int(digest(f"{self.method.seed:x} {purpose}".encode())[:10], 16)
        return replace(self, method=replace(self.method, seed=seed))

    def described(self) -> Description:
        """What a folder keeps, to tell this from every other experiment."""
        return {"kind": "simulate", "rules": [self.rules.to_toml()], **self.method.described()}

    @staticmethod
    def from_description(stored: Description) -> "Experiment":
        rules = Rules.from_toml(stored["rules"][0])
        return Experiment(rules, Method.from_description(stored))
