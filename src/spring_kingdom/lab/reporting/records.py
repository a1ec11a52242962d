"""A folder of records, such as people's games, as samples."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polars as pl

from spring_kingdom._game import Game, Players
from spring_kingdom._rules import Rules
from spring_kingdom._util import RecordError, counted, listed, read_file, read_text
from spring_kingdom.lab.experiments import DESCRIPTION, SKILL
from spring_kingdom.lab.games import FINGERPRINT
from spring_kingdom.lab.measuring import measure
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.sample import UNFINISHED, Sample
from spring_kingdom.lab.running import Run
from spring_kingdom.lab.workers import Row, rows

_UNNAMED = "Unnamed"
_SHARED = "Shared seat"  # by a person and a bot

_NO_RECORDS = {".csv", ".html", ".json", ".jsonl", ".parquet", ".toml", ".png", ".jpg", ".pdf"}
_BATCH = 1000  # rows, after which they are packed


class _Kind(NamedTuple):
    """Games are added together only if they agree in all this."""

    rules: Rules
    from_position: bool
    changed_hands: bool
    bots: tuple[str, ...]  # where no person played
    method: str | None  # of the lab's games: the bots' version, and the way of setup


class _Group:
    """The games of one kind, as they are read."""

    def __init__(self) -> None:
        self._frames: list[pl.DataFrame] = []
        self._rows: list[Row] = []
        self.files: list[Path] = []
        self.finished = 0

    def add(self, file: Path, row: Row) -> None:
        self.files.append(file)
        self.finished += row["reason"] not in UNFINISHED
        self._rows.append(row | {"game": len(self.files)})
        if len(self._rows) == _BATCH:
            self._pack()

    def sample(self, name: str, kind: _Kind) -> Sample:
        self._pack()
        return Sample(
            name,
            kind.rules,
            pl.concat(self._frames),
            lambda game: _text(self.files[game - 1]),
            recorded=True,
            changed_hands=kind.changed_hands,
        )

    def _pack(self) -> None:
        self._frames.append(pl.DataFrame(self._rows, rows.schema()))
        self._rows = []


def read_records(
    folder: Path, tell: Callable[[str], None] = lambda _: None
) -> tuple[list[Sample], list[tuple[str, str]]]:
    """A sample for each kind of game, and the files left out, with the reasons.

    The one with most finished games is first, but games in which a seat changed hands come last.
    `tell` hears of those games of the lab's runs that are passed over.
    """
    if not folder.is_dir():
        raise ValueError(f"{words.printable(str(folder), 300)} is not a folder")
    groups: dict[_Kind, _Group] = defaultdict(_Group)
    skipped = []
    files, notes = _to_read(folder)
    for file, method in files.items():
        try:
            game = Game.from_record(_text(file), manual_deals=True)
        except (RecordError, OSError) as fault:
            why = fault.strerror if isinstance(fault, OSError) else None
            name = words.printable(file.relative_to(folder).as_posix(), 200)
            skipped.append((name, words.printable(why or str(fault), 300)))
            continue
        players = Players.from_tags(game.tags)
        row: Row = {**measure(game), "bots": _names(game, players)}
        if players.forfeits:
            row |= {"reason": "forfeit", "winner": None}
        how = method or game.tags.get(FINGERPRINT)
        groups[_kind(game, players, bool(row["from_position"]), how)].add(file, row)
    if not groups:
        first = f" ({skipped[0][0]}: {skipped[0][1]})" if skipped else ""
        raise ValueError(f"there is no game record in {words.printable(str(folder), 300)}{first}")
    for note in notes:
        tell(note)
    samples, named = [], Counter[str]()
    for kind in sorted(
        groups, key=lambda k: (k.changed_hands, -groups[k].finished, -len(groups[k].files))
    ):
        has_namesake = any(other != kind and other[:3] == kind[:3] for other in groups)
        named[name := _name(kind, has_namesake)] += 1  # own tiles, or two versions of a bot
        samples.append(
            groups[kind].sample(f"{name} ({named[name]})" if named[name] > 1 else name, kind)
        )
    return samples, skipped


def _to_read(folder: Path) -> tuple[dict[Path, str | None], list[str]]:
    """The files, with the digest of its method for each of a run's; and notes on the rest.

    Each game of a run is read once, and none of a side match, whose bots are unequal.
    """
    files: dict[Path, str | None] = {}
    notes, seen, passed_over, survey = [], set(), 0, cache(_survey)
    for file in _candidates(folder):
        is_filed = file.relative_to(folder).parts[-3:-2] == ("records",)
        if not (is_filed and ((run := file.parents[2]) / DESCRIPTION).is_file()):
            files[file] = None
        elif file.suffix == ".txt":  # or else the run has set it aside
            experiment, method, foreign = survey(run)
            is_side_match = run.name == SKILL and (run.parent / DESCRIPTION).is_file()
            if file in foreign:
                notes.append(f"Left out {file}, which is not that game of its run.")
            elif is_side_match or (experiment, file.name) in seen:
                passed_over += 1
            else:  # two runs of one experiment hold the same games under the same numbers
                seen.add((experiment, file.name))
                files[file] = method
    if passed_over:
        games = counted(passed_over, "game")
        notes.append(f"Left out {games} of the lab's: side matches, and repeats.")
    return files, notes


def _survey(folder: Path) -> tuple[bytes, str, set[Path]]:
    """A run's description, the digest of its method, and its records of other games."""
    description = bytes(folder)  # if it cannot be read, nothing can be shown to be like it
    with suppress(OSError, ValueError):
        description = (folder / DESCRIPTION).read_bytes()
        run = Run.open(folder)
        return description, run.method_digest(), set(run.foreign())
    return description, str(folder), set()


def _candidates(folder: Path) -> Iterator[Path]:
    for file in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if not is_hidden and file.suffix.lower() not in _NO_RECORDS and file.is_file():
            yield file


def _text(file: Path) -> str:
    return read_text(read_file(file), RecordError)


def _kind(game: Game, players: Players, from_position: bool, method: str | None) -> _Kind:
    changed_hands = bool(players.stand_ins or players.resigned)
    has_people = changed_hands or len(players.bots) < game.rules.players
    bots = () if has_people else tuple(sorted(set(players.bots.values())))
    return _Kind(game.rules, from_position, changed_hands, bots, method if bots else None)


def _names(game: Game, players: Players) -> list[str]:
    """By seat. Nobody is given the wins of a bot, whether by a stand-in or by taking its name."""
    events = game.view(None).events() if players.stand_ins else ()
    shared = {event.seat for n, event in enumerate(events) if n in players.stand_ins}
    names = []
    for seat in range(1, game.rules.players + 1):
        name = words.printable(game.names.get(seat, ""), 40) or _UNNAMED
        if seat in shared or seat in players.resigned:
            name = _SHARED
        elif seat in players.bots:
            name = f"{words.printable(players.bots[seat], 200)} bot"
        elif name.endswith(" bot"):
            name += " (a person)"
        names.append(name)
    return names


def _name(kind: _Kind, names_players: bool) -> str:
    parts = [words.headline(kind.rules), words.changes(kind.rules)]
    if kind.from_position:
        parts.append("from drawn positions")
    if kind.changed_hands:
        parts.append("with a bot standing in")
    if names_players:
        bots = [words.printable(bot) for bot in kind.bots]
        parts.append(f"between bots ({listed(bots, 'and')})" if bots else "with people")
    return ", ".join(filter(None, parts))
