"""A run's games on disk. The records are the truth, and the rows can always be measured again."""

import io
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import polars as pl

from spring_kingdom._game import Game
from spring_kingdom._util import RecordError, digest, write_bytes, write_json, write_text
from spring_kingdom.bots import joined
from spring_kingdom.lab.experiments import (
    BOT_FILES,
    ELSEWHERE,
    Experiment,
    Outdated,
    bot_files_of,
    check,
    description_of,
    edited_files,
    numbers_in,
    what_changed,
)
from spring_kingdom.lab.games import TIME_LIMIT, is_game_of
from spring_kingdom.lab.workers import Played, Row, rows

BATCH = 1000  # games in one folder of records, and in one file of rows
_SOURCE = "record"  # a stored row's column for the digest of the record that it was measured from
_BUFFER = 250  # rows in memory; after a crash they are measured again


class Run:
    """One experiment's folder. Whoever changes it must have claimed it."""

    def __init__(self, folder: Path, experiment: Experiment) -> None:
        self.folder = folder
        self.experiment = experiment
        self._schema = rows.schema() | {_SOURCE: pl.String()}
        self._unsaved: list[Row] = []

    @cached_property
    def _rows(self) -> Path:
        """Named after the experiment too, so that rows copied from another run are not used."""
        return self.folder / "rows" / digest([rows.version(), self.experiment.described()])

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

    def why_outdated(self) -> str | None:
        """Why today's bots are not those that played its games, if they are not."""
        method = self.experiment.method
        edited = edited_files(self.folder, method.own_files())
        return what_changed(method.fingerprints | edited, method.today().fingerprints)

    def method_digest(self) -> str:
        """The same for two runs whose games may be added together."""
        # Two runs of one bot need not touch the same files, so only the outdated ones count.
        method = self.experiment.method.described() | {"seed": None, "start": None}
        return digest([method, edited_files(self.folder)])

    def require_current(self, advice: str = ELSEWHERE) -> None:
        """Raise `Outdated` unless games can be added."""
        if reason := self.why_outdated():
            raise Outdated(self.folder, reason, advice)

    def record_path(self, number: int) -> Path:
        return self.folder / "records" / _batch_name(_batch_of(number)) / f"{number:06}.txt"

    def record(self, number: int) -> str:
        return self.record_path(number).read_text(encoding="utf-8")

    def missing(self, games: int) -> Iterator[int]:
        """Those of the first so many games that have no record."""
        for batch in _batches(games):
            kept = self._recorded(batch)
            yield from (n for n in _numbers(batch) if n <= games and n not in kept)

    def length(self) -> int:
        """The number of the last game on record. Earlier ones may be missing."""
        return max(numbers_in(self.folder), default=0)

    def keep(self, played: Played) -> None:
        """Store a game. Its record is safe at once, and its row after `save_rows`."""
        path = self.record_path(played.row["game"])
        path.parent.mkdir(parents=True, exist_ok=True)
        self._keep_bot_files()  # first, so that no game is stored without them
        write_text(path, played.record)
        self._add(played.row, played.record.encode(errors="replace"))

    def measure(self, games: int, watch: Callable[[], None]) -> None:
        """Make the rows of the first so many games those of their records, by today's metrics.

        A record that is not a whole game, as after a power cut, is set aside and so is missing.
        So is one of another game.
        """
        for batch in _batches(games):
            watch()
            self._restore(batch)
            records = self._records(batch)
            stored = self._stored(batch)
            sources = stored.select("game", _SOURCE).iter_rows()
            fresh = {n for n, source in sources if n in records and digest(records[n]) == source}
            if len(fresh) < len(stored):
                self._store(batch, stored.filter(pl.col("game").is_in(fresh)))
            path = self._rows_path(batch)
            outdated = set(self.folder.glob(f"rows/*/{path.name}")) - {path}
            earlier = [row for file in outdated for row in self._read(file).iter_rows(named=True)]
            copies = Counter(records.values())
            for number in sorted(records.keys() - fresh):
                watch()
                game = _replayed(record := records[number])
                if game and not self._is_own(number, game, copies[record]):
                    self._set_aside(number, ".foreign")
                elif (
                    row := rows.row_of(number, game) if game else _old_row(number, record, earlier)
                ):
                    self._add(row, record)
                else:
                    self._set_aside(number, ".damaged")
            self.save_rows()
            for file in outdated:
                with suppress(OSError):  # the folder goes with its last file
                    file.unlink()
                    file.parent.rmdir()

    def foreign(self) -> Iterator[Path]:
        """The records that are of other games than their names say."""
        for batch in _batches(self.length()):
            records = self._records(batch)
            copies = Counter(records.values())
            for number, record in records.items():
                if (game := _replayed(record)) and not self._is_own(number, game, copies[record]):
                    yield self.record_path(number)

    def set_aside_late(self, games: int, time_limit: float) -> int:
        """Make the games missing that were lost on time under a shorter limit, and count them."""
        late = [
            number
            for batch in _batches(games)
            for number, record in self._records(batch).items()
            if number <= games and _limit_overrun(record) < time_limit
        ]
        for number in late:
            self._set_aside(number, ".late")
        return len(late)

    def save_rows(self) -> None:
        by_batch = defaultdict(list)
        for row in self._unsaved:
            by_batch[_batch_of(row["game"])].append(row)
        for batch, new in by_batch.items():
            both = pl.concat([self._stored(batch), pl.DataFrame(new, self._schema)])
            self._store(batch, both.unique("game", keep="last").sort("game"))
        self._unsaved = []

    def rows(self, games: int) -> pl.LazyFrame:
        """Those of the first so many games that had a record when measured, in order."""
        paths = (self._rows_path(batch).absolute() for batch in _batches(games))
        found = pl.LazyFrame(schema=self._schema)
        if files := [path for path in paths if path.exists()]:
            found = pl.scan_parquet(files, glob=False, hive_partitioning=False)
        return found.filter(pl.col("game") <= games).drop(_SOURCE)

    def export(self, games: int) -> None:
        """Write the files that are for people: the rows as one table, and the rules."""
        write_text(self.folder / "rules.toml", self.experiment.rules.to_toml())
        _write_table(self.folder / "games.parquet", self.rows(games))

    def _keep_bot_files(self) -> None:
        if own := self.experiment.method.own_files():
            kept = bot_files_of(self.folder)
            both = {bot: joined(kept.get(bot, {}), files.in_play()) for bot, files in own.items()}
            if both != kept:
                write_json(self.folder / BOT_FILES, both)

    def _add(self, row: Row, record: bytes) -> None:
        self._unsaved.append(row | {_SOURCE: digest(record)})
        if len(self._unsaved) >= _BUFFER:
            self.save_rows()

    def _recorded(self, batch: int) -> set[int]:
        return numbers_in(self.folder, batches=_batch_name(batch)) & set(_numbers(batch))

    def _records(self, batch: int) -> dict[int, bytes]:
        return {n: self.record_path(n).read_bytes() for n in sorted(self._recorded(batch))}

    def _is_own(self, number: int, game: Game, copies: int) -> bool:
        return is_game_of(self.experiment.fixture(number), game, has_duplicate=copies > 1)

    def _set_aside(self, number: int, suffix: str) -> None:
        self.record_path(number).replace(self.record_path(number).with_suffix(suffix))

    def _restore(self, batch: int) -> None:
        """Take back records that were set aside by an engine with other rules."""
        damaged = numbers_in(self.folder, "damaged", _batch_name(batch)) & set(_numbers(batch))
        for path in map(self.record_path, damaged):
            aside = path.with_suffix(".damaged")
            if not path.exists() and _replayed(aside.read_bytes()):
                aside.replace(path)

    def _rows_path(self, batch: int) -> Path:
        return self._rows / f"{_batch_name(batch)}.parquet"

    def _stored(self, batch: int) -> pl.DataFrame:
        return self._read(self._rows_path(batch))

    def _read(self, path: Path) -> pl.DataFrame:
        with suppress(FileNotFoundError, pl.exceptions.PolarsError):
            return pl.read_parquet(path.read_bytes())
        return pl.DataFrame(schema=self._schema)

    def _store(self, batch: int, table: pl.DataFrame) -> None:
        self._rows.mkdir(parents=True, exist_ok=True)
        _write_table(self._rows_path(batch), table.lazy())


def _replayed(record: bytes) -> Game | None:
    """The game, if the record is a whole one."""
    with suppress(RecordError):
        game = Game.from_record(record, manual_deals=True)
        return game if game.outcome else None
    return None


def _old_row(number: int, record: bytes, earlier: list[Row]) -> Row | None:
    """If it was a whole game when it was last measured, it is the engine that has changed."""
    source = digest(record)
    same = (r for r in earlier if r["game"] == number and r.get(_SOURCE, source) == source)
    return next(map(rows.carried_over, same), None)


def _limit_overrun(record: bytes) -> float:
    game = _replayed(record) if TIME_LIMIT.encode() in record else None
    return float(game.tags.get(TIME_LIMIT, math.inf)) if game else math.inf


def _write_table(path: Path, table: pl.LazyFrame) -> None:
    """Through memory, since Polars reports a failed write as a fault of its format."""
    packed = io.BytesIO()
    table.sink_parquet(packed, row_group_size=5 * BATCH)
    write_bytes(path, packed.getvalue())


def _batch_of(number: int) -> int:
    return (number - 1) // BATCH


def _batches(games: int) -> range:
    return range(_batch_of(games) + 1)


def _numbers(batch: int) -> range:
    return range(batch * BATCH + 1, (batch + 1) * BATCH + 1)


def _batch_name(batch: int) -> str:
    return f"{_numbers(batch)[0]:06}-{_numbers(batch)[-1]:06}"
