"""A file of puzzles, and the words for their themes."""

import hashlib
import json
import tomllib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

VERSION = 2

# Each is told to the solver once the puzzle is solved.
THEMES = {
    "parry": ("Under threat", "Your opponent threatened to win, and must not get the chance."),
    "draw": ("The right draw", "Not every choice of cards would have done."),
    "recall": ("Recall", "A retreat brings back a suit that your hand lacks."),
    "refit": ("Refit", "A retreat clears a space for a unit of another suit."),
    "exchange": ("Exchange", "A prisoner buys the card that you need."),
    "replace": ("Replacement", "A new unit takes the place of one of your own."),
    "surrender": ("Sacrifice", "Giving up a threatened group is worth it."),
    "castle": ("Castle", "A deploy takes an empty castle."),
    "link": ("Link", "One deploy joins two areas that hold castles."),
    "outpost": ("Outpost", "The unit goes where it touches none of your own."),
    "merge": ("Merger", "One deploy joins two groups into one that can attack."),
    "attack": ("Attack", "An enemy unit has to go."),
    "overwhelm": ("Overwhelm", "Your group attacks one that is no smaller."),
    "reach": ("Long reach", "The attack falls on a unit that your group does not touch."),
    "restraint": ("Restraint", "You could attack, but must not."),
    "storm": ("Storm", "An advance takes a castle from the enemy."),
    "breach": ("Breach", "An advance breaks through the enemy’s line."),
    "spare": ("The spare unit", "It matters which unit advances."),
    "stay": ("Standing firm", "You could advance, but must not."),
    "extra": ("Extra turn", "Prisoners buy a turn before your opponent can answer."),
    "last-unit": ("Last unit", "Your opponent is left with no unit and no card."),
    "double": ("Double threat", "You threaten to win on two spaces at once."),
    "unstoppable": ("Unstoppable", "One threat is enough, for no reply saves the game."),
    "compulsion": ("Compulsion", "You threaten nothing, but every reply gives you a win."),
    "reserve": ("Reserve castle", "Your opponent’s attack lets you build the castle you need."),
}
# These come with most solutions, so they alone do not make two puzzles differ.
COMMON_THEMES = frozenset({"draw", "castle", "link", "attack", "spare"})


@dataclass(frozen=True)
class Puzzle:
    position: str
    edition: str
    turns: int
    themes: tuple[str, ...]
    solution: tuple[str, ...]  # the solver's moves in one line that wins
    level: int = 0  # the weakest that solves it, if any does

    @cached_property
    def id(self) -> str:
        """Progress is kept under it, so it depends on the position alone."""
        return hashlib.sha256(self.position.encode()).hexdigest()[:8]

    @property
    def idea(self) -> frozenset[str]:
        """Its telling themes, with one for any advance."""
        themes = {"advance" if theme in ("storm", "breach") else theme for theme in self.themes}
        return frozenset(themes - COMMON_THEMES)


def to_toml(puzzles: Iterable[Puzzle], command: str) -> str:
    lines = [f"# Made by: {command}", f"version = {VERSION}"]
    for puzzle in puzzles:
        fields = {name: value for name, value in asdict(puzzle).items() if name != "position"}
        lines += ["", "[[puzzle]]", *(f"{name} = {json.dumps(v)}" for name, v in fields.items())]
        lines.append(f'position = """\n{puzzle.position}"""')
    return "\n".join([*lines, ""])


def from_toml(text: str) -> list[Puzzle]:
    data = tomllib.loads(text)
    if data["version"] != VERSION:
        raise ValueError(f"these puzzles have version {data['version']}, not {VERSION}")
    return [
        Puzzle(**each | {name: tuple(each[name]) for name in ("themes", "solution")})
        for each in data.get("puzzle", [])
    ]


@cache
def shipped() -> list[Puzzle]:
    """The puzzles of the page, easiest first."""
    return from_toml(Path(__file__).with_name("puzzles.toml").read_text(encoding="utf-8"))
