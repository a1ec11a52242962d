"""A run's games on disk. The records are the truth, and the rows can always be measured again."""

import io
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import polars as pl

from spring_kingdom._errors import RecordError
from spring_kingdom._files import write_bytes
from spring_kingdom._game.game import Game
from spring_kingdom._lab.running import rows
from spring_kingdom._lab.running.counts import numbers_in
from spring_kingdom._lab.running.experiment import Experiment, digest
from spring_kingdom._lab.running.folders import check, description_of, write_text
from spring_kingdom._lab.running.rows import Played, Row

SHELF = 1000  # games in one folder of records, and in one file of rows
_SOURCE = "record"  # a stored row's column for the digest of the record that it was measured from
_BUFFER = 250  # rows in memory; after a crash they are measured again


class Unfinished(ValueError):
    """A report was asked of a run that has no games yet."""


class Run:
    """One experiment's folder. Whoever changes it must have claimed it."""

    def __init__(self, folder: Path, experiment: Experiment) -> None:
        self.folder = folder
        self.experiment = experiment
        self._schema = rows.schema() | {_SOURCE: pl.String()}
        columns = digest(repr(self._schema).encode())[:6]
        self._rows = folder / "rows" / f"{rows.VERSION}-{columns}"
        self._unsaved: list[Row] = []

    @staticmethod
    def planned(folder: Path, experiment: Experiment) -> "Run":
        """A run in a folder that is new, or holds this very experiment."""
        check(folder, experiment.described())
        return Run(folder, experiment)

    @staticmethod
    def open(folder: Path) -> "Run":
        """The run that `simulate` left in a folder."""
        stored = description_of(folder)
        if stored is None or stored["kind"] != "simulate":
            raise ValueError(f"{folder} is not the folder of a `simulate` run")
        return Run(folder, Experiment.from_description(stored))

    def record_path(self, number: int) -> Path:
        """Where a game's record belongs."""
        return self.folder / "records" / _shelf_name(_shelf_of(number)) / f"{number:06}.txt"

    def record(self, number: int) -> str:
        """A game's record."""
        return self.record_path(number).read_text(encoding="utf-8")

    def missing(self, games: int) -> Iterator[int]:
        """Those of the first so many games that have no record."""
        for shelf in _shelves(games):
            kept = self._recorded(shelf)
            yield from (n for n in _numbers(shelf) if n <= games and n not in kept)

    def length(self) -> int:
        """The number of the last game on record. Earlier ones may be missing."""
        return max(numbers_in(self.folder), default=0)

    def keep(self, played: Played) -> None:
        """Store a game. Its record is safe at once, and its row after `save_rows`."""
        path = self.record_path(played.row["game"])
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, played.record)
        self._add(played.row, played.record.encode(errors="replace"))

    def measure(self, games: int, watch: Callable[[], None]) -> None:
        """Make the rows of the first so many games those of their records, by today's metrics.

        A record that is not a whole game, as after a power cut, is set aside and so is missing.
        """
        for other in (self.folder / "rows").glob("*"):
            if other != self._rows:
                shutil.rmtree(other, ignore_errors=True)
        for shelf in _shelves(games):
            watch()
            records = {n: self.record_path(n).read_bytes() for n in sorted(self._recorded(shelf))}
            stored = self._stored(shelf)
            sources = stored.select("game", _SOURCE).iter_rows()
            fresh = {n for n, source in sources if n in records and digest(records[n]) == source}
            if len(fresh) < len(stored):
                self._store(shelf, stored.filter(pl.col("game").is_in(fresh)))
            for number in sorted(records.keys() - fresh):
                watch()
                if game := self._replayed(records[number]):
                    self._add(rows.row_of(number, game), records[number])
                else:
                    path = self.record_path(number)
                    path.replace(path.with_suffix(".damaged"))
        self.save_rows()

    def save_rows(self) -> None:
        """Move the rows in memory to disk."""
        by_shelf = defaultdict(list)
        for row in self._unsaved:
            by_shelf[_shelf_of(row["game"])].append(row)
        for shelf, new in by_shelf.items():
            both = pl.concat([self._stored(shelf), pl.DataFrame(new, self._schema)])
            self._store(shelf, both.unique("game", keep="last").sort("game"))
        self._unsaved = []

    def rows(self, games: int) -> pl.LazyFrame:
        """Those of the first so many games that had a record when measured, in order."""
        paths = (self._rows_path(shelf).absolute() for shelf in _shelves(games))
        found = pl.LazyFrame(schema=self._schema)
        if files := [path for path in paths if path.exists()]:
            found = pl.scan_parquet(files, glob=False, hive_partitioning=False)
        return found.filter(pl.col("game") <= games).drop(_SOURCE)

    def export(self, games: int) -> None:
        """Write the files that are for people: the rows as one table, and the rules."""
        write_text(self.folder / "rules.toml", self.experiment.rules.to_toml())
        _write_table(self.folder / "games.parquet", self.rows(games))

    def _add(self, row: Row, record: bytes) -> None:
        self._unsaved.append(row | {_SOURCE: digest(record)})
        if len(self._unsaved) >= _BUFFER:
            self.save_rows()

    def _recorded(self, shelf: int) -> set[int]:
        return numbers_in(self.folder, shelves=_shelf_name(shelf)) & set(_numbers(shelf))

    def _replayed(self, record: bytes) -> Game | None:
        with suppress(RecordError):
            game = Game.from_record(record, manual_deals=True)
            if game.outcome and game.rules == self.experiment.rules:
                return game
        return None

    def _rows_path(self, shelf: int) -> Path:
        return self._rows / f"{_shelf_name(shelf)}.parquet"

    def _stored(self, shelf: int) -> pl.DataFrame:
        with suppress(FileNotFoundError, pl.exceptions.PolarsError):
            return pl.read_parquet(self._rows_path(shelf).read_bytes())
        return pl.DataFrame(schema=self._schema)

    def _store(self, shelf: int, table: pl.DataFrame) -> None:
        self._rows.mkdir(parents=True, exist_ok=True)
        _write_table(self._rows_path(shelf), table.lazy())


def _write_table(path: Path, table: pl.LazyFrame) -> None:
    """Through memory, since Polars reports a failed write as a fault of its format."""
    packed = io.BytesIO()
    table.sink_parquet(packed, row_group_size=5 * SHELF)
    write_bytes(path, packed.getvalue())


def _shelf_of(number: int) -> int:
    return (number - 1) // SHELF


def _shelves(games: int) -> range:
    return range(_shelf_of(games) + 1)


def _numbers(shelf: int) -> range:
    return range(shelf * SHELF + 1, (shelf + 1) * SHELF + 1)


def _shelf_name(shelf: int) -> str:
    return f"{_numbers(shelf)[0]:06}-{_numbers(shelf)[-1]:06}"
