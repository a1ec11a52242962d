"""Ready-made rule sets and how long their games are, from `presets.toml`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spring_kingdom._rules.options import Value
from spring_kingdom._rules.rules import Rules
from spring_kingdom._util import RulesError

NAMES = ("standard", "balanced")
SECONDS_A_TURN = 30  # an assumed pace for people
FILE = Path(__file__).with_name("presets.toml")


class Preset(NamedTuple):
    """A named rule set for one edition and number of players."""

    name: str
    edition: str
    players: int
    options: Mapping[str, Value]  # those that differ from the edition's defaults
    median_turns: float | None  # None until it has been measured

    @property
    def minutes(self) -> int | None:
        """How long a typical game takes people."""
        return None if self.median_turns is None else round(self.median_turns * SECONDS_A_TURN / 60)

    def rules(self) -> Rules:
        return Rules(edition=self.edition, players=self.players, **self.options)


@cache
def all_presets() -> tuple[Preset, ...]:
    """Every preset. The standard rules are always among them."""
    tables = tomllib.loads(FILE.read_text("utf-8"))
    found = []
    for edition in Rules.edition.allowed:
        for players in Rules.players.allowed:
            given = {"standard": {}} | tables.get(edition, {}).get(str(players), {})
            found += [
                Preset(name, edition, players, table.get("options", {}), table.get("median_turns"))
                for name, table in given.items()
            ]
    return tuple(found)


def preset(name: str, edition: Value, players: Value) -> Preset:
    for each in all_presets():
        if (each.name, each.edition, each.players) == (name, edition, players):
            return each
    raise RulesError(f"there is no {name} preset for {edition} with {players} players")
