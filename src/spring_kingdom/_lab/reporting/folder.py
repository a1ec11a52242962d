"""A folder of records, such as people's games, as samples."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from spring_kingdom._errors import RecordError
from spring_kingdom._lab.reporting import words
from spring_kingdom._lab.reporting.sample import Sample
from spring_kingdom._rules import Rules
from spring_kingdom._text import read_file, read_text

if TYPE_CHECKING:
    from spring_kingdom._game.game import Game

UNNAMED = "Unnamed"

_NO_RECORDS = {".csv", ".html", ".json", ".jsonl", ".parquet", ".toml", ".png", ".jpg", ".pdf"}
_BOT = re.compile(r"\w+ \((\w+ bot)\)")  # a table's name for a bot begins with its seat's colour
_FORFEIT = re.compile(r"^# Seat \d, made with seed=\d+, forfeits", re.MULTILINE)
_BATCH = 1000  # rows, after which they are packed


class _Pile:
    """The games of one rule set, as they are read."""

    def __init__(self, schema: dict[str, pl.DataType]) -> None:
        self._schema = schema | {"game": pl.Int64(), "bots": pl.List(pl.String)}
        self._frames: list[pl.DataFrame] = []
        self._rows: list[dict[str, object]] = []
        self.files: list[Path] = []

    def add(self, file: Path, row: dict[str, object]) -> None:
        self.files.append(file)
        self._rows.append(row | {"game": len(self.files)})
        if len(self._rows) == _BATCH:
            self._pack()

    def sample(self, name: str, rules: Rules) -> Sample:
        self._pack()
        rows = pl.concat(self._frames)
        return Sample(name, rules, rows, lambda game: _text(self.files[game - 1]), recorded=True)

    def _pack(self) -> None:
        self._frames.append(pl.DataFrame(self._rows, self._schema))
        self._rows = []


def read_records(
    folder: Path, counts: Callable[[Path], bool] = lambda _: True
) -> tuple[list[Sample], list[tuple[str, str]]]:
    """A sample for each rule set, the largest first, and the files left out, with the reasons.

    Games from drawn positions make samples of their own, since they are not whole games.
    Files for which `counts` is false are passed over in silence.
    """
    if not folder.is_dir():
        raise ValueError(f"{words.printable(str(folder), 300)} is not a folder")
    from spring_kingdom._game.game import Game
    from spring_kingdom._lab.measuring import measure, schema

    piles: dict[tuple[Rules, bool], _Pile] = defaultdict(lambda: _Pile(schema()))
    skipped = []
    for file in filter(counts, _candidates(folder)):
        try:
            text = _text(file)
            game = Game.from_record(text, manual_deals=True)
        except (RecordError, OSError) as fault:
            why = fault.strerror if isinstance(fault, OSError) else None
            name = words.printable(file.relative_to(folder).as_posix(), 200)
            skipped.append((name, words.printable(why or str(fault), 300)))
            continue
        row: dict[str, object] = {**measure(game), "bots": _players(game)}
        if game.resigned and _FORFEIT.search(text):
            row |= {"reason": "forfeit", "winner": None}
        piles[game.rules, bool(row["from_position"])].add(file, row)
    if not piles:
        first = f" ({skipped[0][0]}: {skipped[0][1]})" if skipped else ""
        raise ValueError(f"there is no game record in {words.printable(str(folder), 300)}{first}")
    largest = sorted(piles.items(), key=lambda item: -len(item[1].files))
    samples, named = [], Counter[str]()
    for (rules, from_positions), pile in largest:
        named[name := _name(rules, from_positions)] += 1  # two sets of own tiles read alike
        samples.append(pile.sample(f"{name} ({named[name]})" if named[name] > 1 else name, rules))
    return samples, skipped


def _candidates(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if not is_hidden and file.suffix.lower() not in _NO_RECORDS and file.is_file():
            yield file


def _text(file: Path) -> str:
    return read_text(read_file(file), RecordError)


def _players(game: "Game") -> list[str]:
    names = (words.printable(game.names.get(n + 1, ""), 40) for n in range(game.rules.players))
    return [bot[1] if (bot := _BOT.fullmatch(name)) else name or UNNAMED for name in names]


def _name(rules: Rules, from_positions: bool) -> str:
    parts = words.headline(rules), words.changes(rules)
    return ", ".join(filter(None, (*parts, "from drawn positions" if from_positions else "")))
