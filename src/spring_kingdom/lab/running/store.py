"""A run's games on disk. The records are the truth, and the rows can always be measured again."""

import io
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import polars as pl

from spring_kingdom._game import Game
from spring_kingdom._util import RecordError, digest, write_bytes
from spring_kingdom.lab.experiments import (
    ELSEWHERE,
    Experiment,
    Outdated,
    check,
    description_of,
    numbers_in,
    what_changed,
    write_text,
)
from spring_kingdom.lab.games import TIME_LIMIT
from spring_kingdom.lab.workers import Played, Row, rows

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
        self._rows = folder / "rows" / rows.version()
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

    def require_current(self, advice: str = ELSEWHERE) -> None:
        """Raise `Outdated` unless today's bots are those that played its games."""
        method = self.experiment.method
        if reason := what_changed(method.fingerprints, method.today().fingerprints):
            raise Outdated(self.folder, reason, advice)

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
        for shelf in _shelves(games):
            watch()
            self._restore(shelf)
            records = self._records(shelf)
            stored = self._stored(shelf)
            sources = stored.select("game", _SOURCE).iter_rows()
            fresh = {n for n, source in sources if n in records and digest(records[n]) == source}
            if len(fresh) < len(stored):
                self._store(shelf, stored.filter(pl.col("game").is_in(fresh)))
            path = self._rows_path(shelf)
            outdated = set(self.folder.glob(f"rows/*/{path.name}")) - {path}
            earlier = [row for file in outdated for row in self._read(file).iter_rows(named=True)]
            for number in sorted(records.keys() - fresh):
                watch()
                if row := self._row_of(number, records[number], earlier):
                    self._add(row, records[number])
                else:
                    self._set_aside(number, ".damaged")
            self.save_rows()
            for file in outdated:
                with suppress(OSError):  # the folder goes with its last file
                    file.unlink()
                    file.parent.rmdir()

    def set_aside_late(self, games: int, time_limit: float) -> int:
        """Make the games missing that were lost on time under a shorter limit, and count them."""
        late = [
            number
            for shelf in _shelves(games)
            for number, record in self._records(shelf).items()
            if number <= games and self._limit_overrun(record) < time_limit
        ]
        for number in late:
            self._set_aside(number, ".late")
        return len(late)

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

    def _records(self, shelf: int) -> dict[int, bytes]:
        return {n: self.record_path(n).read_bytes() for n in sorted(self._recorded(shelf))}

    def _row_of(self, number: int, record: bytes, earlier: list[Row]) -> Row | None:
        if game := self._replayed(record):
            return rows.row_of(number, game)
        # It was a whole game when it was last measured, so it is the engine that has changed.
        source = digest(record)
        same = (r for r in earlier if r["game"] == number and r.get(_SOURCE, source) == source)
        return next(map(rows.carried_over, same), None)

    def _limit_overrun(self, record: bytes) -> float:
        if TIME_LIMIT.encode() in record and (game := self._replayed(record)):
            return float(game.tags.get(TIME_LIMIT, math.inf))
        return math.inf

    def _set_aside(self, number: int, suffix: str) -> None:
        self.record_path(number).replace(self.record_path(number).with_suffix(suffix))

    def _restore(self, shelf: int) -> None:
        """Take back records that were set aside by an engine with other rules."""
        damaged = numbers_in(self.folder, "damaged", _shelf_name(shelf)) & set(_numbers(shelf))
        for path in map(self.record_path, damaged):
            aside = path.with_suffix(".damaged")
            if not path.exists() and self._replayed(aside.read_bytes()):
                aside.replace(path)

    def _replayed(self, record: bytes) -> Game | None:
        with suppress(RecordError):
            game = Game.from_record(record, manual_deals=True)
            if game.outcome and game.rules == self.experiment.rules:
                return game
        return None

    def _rows_path(self, shelf: int) -> Path:
        return self._rows / f"{_shelf_name(shelf)}.parquet"

    def _stored(self, shelf: int) -> pl.DataFrame:
        return self._read(self._rows_path(shelf))

    def _read(self, path: Path) -> pl.DataFrame:
        with suppress(FileNotFoundError, pl.exceptions.PolarsError):
            return pl.read_parquet(path.read_bytes())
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
