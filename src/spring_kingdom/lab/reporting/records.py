"""A folder of records, or a thread of links, as samples."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polars as pl

from spring_kingdom._game import Game, Link, Players, has_record, links_in
from spring_kingdom._rules import Rules
from spring_kingdom._util import RecordError, counted, listed, read_file, read_text
from spring_kingdom.lab.experiments import DESCRIPTION, SKILL
from spring_kingdom.lab.games import FINGERPRINT
from spring_kingdom.lab.measuring import measure
from spring_kingdom.lab.reporting import words
from spring_kingdom.lab.reporting.sample import UNFINISHED, Said, Sample, Skipped
from spring_kingdom.lab.running import Run
from spring_kingdom.lab.shared_games import Copy, SharedGames, answers_of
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
        self._said: list[Said] = []
        self.records: list[Path | str] = []  # a file, or the text from a link
        self.finished = 0

    def add(self, record: Path | str, row: Row, copies: Sequence[Copy]) -> None:
        self.records.append(record)
        self.finished += row["reason"] not in UNFINISHED
        self._rows.append(row | {"game": len(self.records)})
        self._said += (
            Said(answer, len(self.records), _story(copy.game, answer.seat), copy.source)
            for answer, copy in answers_of(copies)
        )
        if len(self._rows) == _BATCH:
            self._pack()

    def sample(self, name: str, kind: _Kind) -> Sample:
        self._pack()
        return Sample(
            name,
            kind.rules,
            pl.concat(self._frames),
            lambda game: _text(self.records[game - 1]),
            recorded=True,
            changed_hands=kind.changed_hands,
            said=self._said,
        )

    def _pack(self) -> None:
        self._frames.append(pl.DataFrame(self._rows, rows.schema()))
        self._rows = []


class _Reader:
    """Sorts the games in files by their kind."""

    def __init__(self, source: Path) -> None:
        self.groups: dict[_Kind, _Group] = defaultdict(_Group)
        self.skipped: list[Skipped] = []
        self._source = source
        self._shared = SharedGames()
        self._threads: set[Path] = set()
        self._links = 0  # whole ones

    def read_links(self, file: Path) -> None:
        """Before any record, which may be of the same game."""
        name = "" if file == self._source else f"{self._name(file)}, "
        try:
            links = list(links_in(text := _text(file)))
        except (RecordError, OSError) as fault:
            self._threads.add(file)
            self._skip(file, fault)
            return
        if links and not has_record(text):
            self._threads.add(file)
        for link in sorted(links):
            try:
                self._shared.add(Copy(_game_in(link), f"{name}line {link.line}"))
                self._links += 1
            except RecordError as fault:
                why = words.printable(str(fault), 300)
                self.skipped.append(Skipped(name + link.name, why, "link"))

    def read_record(self, file: Path, method: str | None) -> None:
        if file in self._threads:
            return
        try:
            copy = Copy(Game.from_record(_text(file), manual_deals=True), self._name(file))
        except (RecordError, OSError) as fault:
            self._skip(file, fault)
            return
        if self._shared.source_of(copy.game) is not None:
            self._shared.add(copy)
        else:
            self._add(file, [copy], method)

    def add_shared(self) -> Iterator[str]:
        """After the last file. It says how many there were."""
        games = list(self._shared)
        for copies in games:
            self._add(copies[0].game.to_record(), copies, None)
        if games:
            once = "; the same game counts once" if self._links > len(games) else ""
            yield f"Found {counted(len(games), 'game')} in {counted(self._links, 'link')}{once}."

    def _add(self, record: Path | str, copies: Sequence[Copy], method: str | None) -> None:
        game = copies[0].game
        players = Players.from_tags(game.tags)
        row: Row = {**measure(game), "bots": _names(game, players)}
        if players.forfeits:
            row |= {"reason": "forfeit", "winner": None}
        how = method or game.tags.get(FINGERPRINT)
        self.groups[_kind(game, players, bool(row["from_position"]), how)].add(record, row, copies)

    def _skip(self, file: Path, fault: Exception) -> None:
        why = fault.strerror if isinstance(fault, OSError) else None
        self.skipped.append(Skipped(self._name(file), words.printable(why or str(fault), 300)))

    def _name(self, file: Path) -> str:
        within = file.name if file == self._source else file.relative_to(self._source).as_posix()
        return words.printable(within, 200)


def read_records(
    source: Path, tell: Callable[[str], None] = lambda _: None
) -> tuple[list[Sample], list[Skipped]]:
    """A sample for each kind of game in a folder or a file, and what could not be read.

    The one with most finished games is first, but games in which a seat changed hands come last.
    `tell` hears of games that are passed over.
    """
    shown = words.printable(str(source), 300)
    if not source.exists():
        raise ValueError(f"there is no file or folder {shown}")
    files, notes = _to_read(source) if source.is_dir() else ({source: None}, [])
    reader = _Reader(source)
    for file in (file for file, method in files.items() if method is None):
        reader.read_links(file)
    for file, method in files.items():
        reader.read_record(file, method)
    notes += reader.add_shared()
    groups, skipped = reader.groups, reader.skipped
    if not groups:
        first = f" ({skipped[0].name}: {skipped[0].why})" if skipped else ""
        raise ValueError(f"there is no game record or whole link in {shown}{first}")
    for note in notes:
        tell(note)
    samples, named = [], Counter[str]()
    for kind in sorted(
        groups, key=lambda k: (k.changed_hands, -groups[k].finished, -len(groups[k].records))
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


def _text(record: Path | str) -> str:
    return record if isinstance(record, str) else read_text(read_file(record), RecordError)


def _game_in(link: Link) -> Game:
    if link.fault:
        raise RecordError(link.fault)
    try:
        return Game.from_record(link.record, manual_deals=True)
    except RecordError as fault:
        raise RecordError(f"the link's game cannot be played: {fault}") from None


def _story(game: Game, seat: int) -> str:
    """`Seat 1 lost in turn 21, against medium bot.`"""
    outcome, turn = game.outcome, game.view(None).turn
    if outcome is None:
        result = "shared an unfinished game"
    elif game.resigned and (game.resigned == seat or not outcome.winner):
        result = "resigned" if game.resigned == seat else f"saw seat {game.resigned} resign"
    else:
        result = {seat: "won", None: "drew"}.get(outcome.winner, "lost")
    players = Players.from_tags(game.tags)
    others = [
        f"{words.printable(players.bots[other])} bot" if other in players.bots else "a person"
        for other in range(1, game.rules.players + 1)
        if other != seat
    ]
    name = words.printable(game.names.get(seat, ""), 40)
    when = f"turn {turn}" if turn else "setup"
    return (
        f"Seat {seat}{name and f' ({name})'} {result} in {when}, against {listed(others, 'and')}."
    )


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
