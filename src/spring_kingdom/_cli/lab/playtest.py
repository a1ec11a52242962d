"""A playtest in a terminal: its progress, its findings, and what to do next."""

import json
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import shorten

import typer
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from spring_kingdom._cli.lab.flags import MOST_GAMES, Flags, command_of
from spring_kingdom._cli.lab.terminal import Terminal, warn_of_compiling
from spring_kingdom._cli.options import worker_count
from spring_kingdom._game import spell_spans
from spring_kingdom._rules import Rules
from spring_kingdom._search import warm_up
from spring_kingdom._util import counted, digest, write_text
from spring_kingdom.bots import is_own, names_in
from spring_kingdom.lab.experiments import (
    Count,
    Description,
    Method,
    Progress,
    description_of,
    has_edited_files,
    parts_of,
)
from spring_kingdom.lab.games import own_files
from spring_kingdom.lab.reporting import (
    NOT_ENOUGH,
    PAGE,
    SUMMARY,
    Report,
    Reporter,
    idle_notes,
)
from spring_kingdom.lab.running import (
    Listener,
    NamedRun,
    Playtest,
    Variant,
    described,
    open_playtest,
    play_variants,
)
from spring_kingdom.lab.workers import Cluster, Threads, connected

PICK = "pick.toml"
_EARLIER = "report-earlier.html"
_LABELS = {"measuring": "Measuring", "reporting": "Writing the report"}
_LOG_EVERY = 60.0  # seconds
_FEWEST_ADVISED = 100  # games; fewer seldom settle anything
_STYLES = {"good": "green", "bad": "red", "mixed": "yellow"}


class _Watcher(Terminal, Listener):
    def __init__(self, folder: Path, is_search: bool) -> None:
        super().__init__()
        self._folder = folder
        self._is_search = is_search  # which lists its runs, and has a report, only at its end
        self._last = Progress()
        self._games = "Games"
        self._logged = time.monotonic()

    def progressed(self, progress: Progress) -> None:
        if not self._last.total:
            self.bar.reset(self.task, completed=progress.done)  # earlier games say nothing of speed
            if progress.total and self._count().side_planned:
                self._games = "Games and side match"
        self._last = progress
        self.show(progress.done, progress.total, _LABELS.get(progress.state, self._games))
        if self.bar.disable and time.monotonic() - self._logged >= _LOG_EVERY:  # a log has no bar
            self._logged, left = time.monotonic(), progress.seconds_left
            wait = f", about {max(left / 60, 1):.0f} min to go" if left else ""
            self.console.print(f"{self._count()}{wait}")

    def replaying(self, games: int) -> None:
        self.console.print(
            f"Playing {counted(games, 'game')} again, lost on time under a shorter limit."
        )

    def stopped(self, playtest: Playtest) -> None:
        self._last = self._last._replace(done=playtest.done)
        count = self._count()
        self.console.print(
            f"Stopped after {count}, which are kept in {self._folder}. "
            "The same command goes on from there."
        )
        if count.games and not self._is_search:
            self.console.print("`report` on that folder says what they show so far.")

    def _count(self) -> Count:
        if self._is_search:
            return Count(self._last.done, self._last.total)
        return Count.of(parts_of(self._folder))


@contextmanager
def _in_terminal(flags: Flags, folder: Path, description: Description | None) -> Iterator[Playtest]:
    """A playtest with a progress bar, which says how to go on if it is stopped."""
    watcher = _Watcher(folder, description is not None and description["kind"] == "tune")
    warn_of_compiling()
    with ExitStack() as stack:
        workers: Threads | Cluster = Threads(worker_count(flags.workers), flags.time_limit)
        if flags.scheduler is not None:
            workers = stack.enter_context(
                connected(flags.scheduler, flags.workers, flags.time_limit)
            )
            if not workers.threads():
                watcher.console.print("The scheduler has no workers yet. Waiting for one.")
        playtest = stack.enter_context(open_playtest(folder, description, workers, watcher))
        try:
            with watcher.bar:
                yield playtest
        except KeyboardInterrupt:
            if description:
                watcher.stopped(playtest)
            raise


def note_idle(rule_sets: Sequence[Rules], named: Collection[str] = ()) -> None:
    """Say which of the options asked for do nothing, before any time is spent on them."""
    for note in idle_notes(rule_sets, named):
        typer.echo(f"Note: {note}", err=True)


def play_and_report(
    flags: Flags, description: Description, play: Callable[[Playtest], list[NamedRun]]
) -> tuple[list[NamedRun], Report, Path]:
    """The runs, their report, which is printed and saved, and its page."""
    folder = _folder_for(description, flags.out)
    with ExitStack() as afterwards, _in_terminal(flags, folder, description) as playtest:
        runs = play(playtest)
        playtest.tell("reporting")
        report = reporter_of(flags).of(description, runs)
        afterwards.callback(_show, report, flags.as_json)  # even if it cannot be saved
        pick = {PICK: runs[-1].run.experiment.rules.to_toml()} if runs[-1].role == "pick" else {}
        return runs, report, report.save(folder, pick)


def compare(
    flags: Flags, kind: str, variants: list[Variant], method: Method, named: Collection[str]
) -> None:
    """The rest of `compare` and `sweep`, once their rule sets are known."""
    note_idle([variant.rules for variant in variants], named)
    play = partial(play_variants, variants=variants, method=method)
    runs, report, page = play_and_report(flags, described(kind, variants, method), play)
    for side in runs:
        if gaps := side.missing():
            lost = f"{counted(len(gaps), 'game')} ({shorten(spell_spans(gaps), 60)})"
            note = f"Note: {side.run.folder} has no record of {lost}, left out here."
            typer.echo(note, err=True)
    point_to(page, flags.as_json)
    can_grow = not any(side.run.why_outdated() for side in runs)
    if can_grow and not flags.as_json:
        advise_more(report, max(side.games for side in runs))


def report_on(source: Path, flags: Flags) -> None:
    """What `report` does with a run, a folder of anybody's records, or a thread of links."""
    if not source.exists():
        raise ValueError(f"there is no file or folder {source}")
    folder = source if source.is_dir() else None
    if is_run := folder and description_of(folder) is not None:
        with _in_terminal(flags, source, None) as playtest:
            made = reporter_of(flags).stored(playtest)
    else:
        warn_of_compiling()
        warm_up("evaluation")
        made = reporter_of(flags).files(source, partial(typer.echo, err=True))
    page = (flags.out or folder or source.with_name(f"{source.stem}-{PAGE}")).expanduser()
    page = page if page.suffix.lower() in (".html", ".htm") else page / PAGE
    _show(made, flags.as_json)
    if is_run and not flags.out:
        earlier = _worth_keeping(source, made)
        made.save(source, {_EARLIER: earlier} if earlier else None)
        if earlier:
            typer.echo(f"The report from before the loss is {source / _EARLIER}", err=flags.as_json)
    else:
        page.parent.mkdir(parents=True, exist_ok=True)
        write_text(page, made.page)
    point_to(page, flags.as_json)


def _worth_keeping(folder: Path, made: Report) -> str | None:
    """The old page, if records have been lost since, so that it cannot be made again."""
    with suppress(FileNotFoundError, ValueError):
        if "missing" in made.summary and "missing" not in json.loads(
            (folder / SUMMARY).read_bytes()
        ):
            return (folder / PAGE).read_text("utf-8")
    return None


def method_of(
    flags: Flags, bots: str | None, seed: int | None, earlier: Method | None = None
) -> Method:
    """What the flags say, and for the rest the usual or an earlier run's."""
    method = earlier.today() if earlier else Method()
    lineup = method.bots if bots is None else names_in(bots)
    if any(map(is_own, lineup)):  # it is loaded before the playtest begins, to name the folder
        warn_of_compiling()
    return replace(
        method,
        bots=lineup,
        seed=method.seed if seed is None else seed,
        plays_setup=method.plays_setup and not flags.quick_setup,
        random_tiles=method.random_tiles if flags.random_tiles is None else flags.random_tiles,
        rotates=method.rotates or flags.rotate,
    )


def rivals_in(text: str) -> tuple[str, str]:
    """The bots of `--skill-bots`. One that cannot be made is refused before there is a folder."""
    names = names_in(text)
    if len(names) != 2 or names[0] == names[1]:
        raise ValueError("--skill-bots names two different bots, like --skill-bots hard,medium")
    if any(map(is_own, names)):
        warn_of_compiling()
        own_files(names)
    return names[0], names[1]


def reporter_of(flags: Flags) -> Reporter:
    return Reporter(flags.pace, command_of(flags.context))


def _folder_for(description: Description, out: Path | None) -> Path:
    """`--out`, or a folder named after the experiment, so that the same command finds it again."""
    if out:
        return out.expanduser()
    name = f"{description['kind']}-{digest(json.dumps(description).encode())[:8]}"
    folder, version = Path("lab", name), 1
    while has_edited_files(folder):  # files that a bot reads only in play are no part of the name
        version += 1
        folder = Path("lab", f"{name}-{version}")
    return folder


def _show(report: Report, as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps(report.summary, indent=2))
        if report.notice:
            typer.echo(report.notice, err=True)
        return
    console = Console(highlight=False)
    if report.notice:
        console.print(Text(report.notice, "bold yellow"), "", sep="\n")
    for finding in report.findings:
        answer = Text(_harmless(finding.answer), _STYLES.get(finding.tone, ""))
        console.print(Text.assemble((_harmless(finding.question), "bold"), " ", answer))
        console.print(Padding.indent(Text(_harmless(finding.detail)), 2), "", sep="\n")


def point_to(page: Path, as_json: bool) -> None:
    typer.echo(f"The report is {page}", err=as_json)


def advise_more(report: Report, games: int, side_games: int = 0) -> None:
    """Say how to settle what the games so far leave open."""
    topics = {finding.topic for finding in report.findings if finding.answer == NOT_ENOUGH}
    flags = []
    if topics - {"skill"} or (topics and not side_games):
        flags.append(("--games", games))
    if "skill" in topics and side_games:
        flags.append(("--skill-games", side_games))
    if more := " ".join(
        f"{flag} {min(max(4 * now, _FEWEST_ADVISED), MOST_GAMES)}"
        for flag, now in flags
        if now < MOST_GAMES
    ):
        typer.echo(
            f"To settle more, run this again with {more}. It goes on from here, and four times "
            "the games make an interval about half as wide."
        )


def _harmless(text: str) -> str:
    """Names come from people's files, and must not steer the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)
