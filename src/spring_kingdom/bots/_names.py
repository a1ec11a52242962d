"""What a bot's name means. Nothing else takes a name apart."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from spring_kingdom._search import MAX_SIMULATIONS
from spring_kingdom._util import excerpt
from spring_kingdom.bots._levels import NUMBERS, SKILLS

_PLAIN = {
    "random": "Plays any legal move.",
    "greedy": "Takes what looks best right now, and never looks ahead.",
}
# Every name that a player can choose, with its description.
LEVELS = {name: SKILLS[number].description for name, number in NUMBERS.items()} | _PLAIN
QUICK = "search:200"


@dataclass(frozen=True)
class Level:
    """`level:N`, or the word for it."""

    name: str

    @property
    def number(self) -> int:
        return NUMBERS[self.name]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Search:
    """`search:N`."""

    simulations: int

    def __str__(self) -> str:
        return f"search:{self.simulations}"


@dataclass(frozen=True)
class Own:
    """A user's `file.py:Class` or `module:Class`."""

    source: str
    class_name: str

    @property
    def file(self) -> Path | None:
        """Its file, unless it is named by its module."""
        return Path(self.source).expanduser().resolve() if self.source.endswith(".py") else None

    def __str__(self) -> str:
        return f"{self.source}:{self.class_name}"


def parse(name: str) -> str | Level | Search | Own:
    """The bot that a name stands for, or `ValueError`. `random` and `greedy` are just names."""
    if not isinstance(name, str):
        raise TypeError(f'a bot\'s name is text, such as "level:4", not {excerpt(name)}')
    if name in LEVELS:
        return name if name in _PLAIN else Level(name)
    source, _, detail = name.rpartition(":")
    if source == "level" and not detail[:1].isupper():  # a class in a module of that name
        raise ValueError(f"level:N takes 1 to {len(SKILLS)}, not {excerpt(detail)}")
    if source == "search":
        if not (re.fullmatch("[0-9]{1,9}", detail) and 1 <= int(detail) <= MAX_SIMULATIONS):
            raise ValueError(f"search:N takes 1 to {MAX_SIMULATIONS}, not {excerpt(detail)}")
        return Search(int(detail))
    is_module = re.fullmatch(r"[\w -]+(\.[\w -]+)*", source)
    if detail.isidentifier() and (is_module or source.endswith(".py")):
        return Own(source, detail)
    raise ValueError(
        f"unknown bot {excerpt(name)}; there are {spelt(LEVELS)}, search:N, "
        "and your own as module:Class or file.py:Class"
    )


def spelt(levels: Iterable[str]) -> str:
    """For a message: the scale, and those of these names that are words."""
    words = [name for name in levels if not name.startswith("level:")]
    return ", ".join([f"level:1 to level:{len(SKILLS)}", *words])


def is_own(name: str) -> bool:
    """Whether a name is that of a user's code. It raises if it is no bot's."""
    return isinstance(parse(name), Own)


def names_in(text: str) -> tuple[str, ...]:
    """The bots of a flag such as `--bots`, each spelt in its one way."""
    if not (words := [word.strip() for word in text.split(",") if word.strip()]):
        raise ValueError("no bot is named; try --bots medium")
    return tuple(str(parse(QUICK if word.lower() == "quick" else word)) for word in words)
