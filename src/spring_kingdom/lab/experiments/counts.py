"""How many games a folder has, by its records. The terminal, the page and the report all ask here.

It needs no Polars, so that a server can count too.
"""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, PositiveInt, TypeAdapter

SKILL = "skill"  # the side match's folder
SIDES = "sides.json"


class _Note(BaseModel):
    name: str
    folder: str
    games: PositiveInt
    role: Literal["side", "trial", "baseline", "pick", "skill"]


_NOTES = TypeAdapter(list[_Note])


class Part(NamedTuple):
    """One of the runs that a folder is made of."""

    name: str
    role: str
    folder: Path
    is_own: bool  # or else an earlier run, of which only the games ordered are used
    ordered: int | None  # unknown for a run that was played as part of another
    numbers: set[int]  # of the games that have a record

    @property
    def size(self) -> int:
        """The number of its last game, played or not."""
        return max(self.ordered or 0, max(self.numbers, default=0))

    def gaps(self) -> set[int]:
        """The games that have no record."""
        return set(range(1, self.size + 1)) - self.numbers

    def damaged(self) -> set[int]:
        """Those of them whose record was set aside."""
        return self.gaps() & numbers_in(self.folder, "(?:damaged|foreign)")


class Count(NamedTuple):
    """A side match's games are in no other figure, so they are counted apart."""

    games: int = 0
    planned: int | None = None
    side_games: int = 0
    side_planned: int = 0

    @staticmethod
    def of(parts: list[Part]) -> "Count":
        main = [part for part in parts if part.role != SKILL]
        side = [part for part in parts if part.role == SKILL]
        return Count(
            sum(len(part.numbers) for part in main),
            sum(part.size for part in main) if all(part.ordered for part in main) else None,
            sum(len(part.numbers) for part in side),
            sum(part.size for part in side),
        )

    @property
    def is_whole(self) -> bool:
        """Whether it is known to lack nothing."""
        return (self.games, self.side_games) == (self.planned, self.side_planned)

    def __str__(self) -> str:
        words = f"{self.games:,} of {self.planned:,}" if self.planned else f"{self.games:,}"
        words += " game" if (self.planned or self.games) == 1 else " games"
        if self.side_games or (self.side_planned and self.games == self.planned):
            words += f", and {self.side_games:,} in a side match on skill"
        return words


def parts_of(folder: Path, at_least: int | None = None) -> list[Part]:
    """The folder's runs. `at_least` is a size that was ordered after they were last played."""
    try:
        notes = _NOTES.validate_json((folder / SIDES).read_bytes())
    except FileNotFoundError:
        notes = []
    except ValueError:
        raise ValueError(f"{folder / SIDES} is damaged; run its command again to fix it") from None
    listed: dict[tuple[str, str, str], int | None] = {
        (note.name, note.role, note.folder): note.games for note in notes
    }
    for role, place in (("side", "."), (SKILL, SKILL)):
        if (folder / place / "records").is_dir() and all(note.folder != place for note in notes):
            listed["", role, place] = None
    parts = []
    for (name, role, place), noted in listed.items():
        ordered = max(noted or 0, at_least) if at_least and role != SKILL else noted
        is_own = place in (".", SKILL) or place.startswith("runs/")
        path = folder / place if is_own else (folder / place).resolve()
        numbers = {n for n in numbers_in(path) if is_own or n <= (ordered or 0)}
        parts.append(Part(name, role, path, is_own, ordered, numbers))
    return parts


def numbers_in(run: Path, suffix: str = "txt", batches: str = "*-*") -> set[int]:
    """The games that have a file among a run's records."""
    named = re.compile(rf"([0-9]{{6,7}})\.{suffix}")
    names = (file.name for batch in run.glob(f"records/{batches}/") for file in batch.iterdir())
    return {int(match[1]) for name in names if (match := named.fullmatch(name))}
