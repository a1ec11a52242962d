"""A playtest in a terminal: its progress, its findings, and what to do next."""

import json
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from textwrap import shorten

import typer
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from spring_kingdom._cli.lab.flags import Flags, command_of
from spring_kingdom._cli.lab.terminal import Terminal, warn_of_compiling
from spring_kingdom._game import spell_spans
from spring_kingdom._rules import Rules
from spring_kingdom._search import warm_up
from spring_kingdom._util import counted, write_text
from spring_kingdom.bots import is_own, names_in
from spring_kingdom.lab import MOST_GAMES, Result, Settings, reporter_of
from spring_kingdom.lab.experiments import (
    SKILL,
    Count,
    Progress,
    description_of,
    parts_of,
)
from spring_kingdom.lab.games import own_files
from spring_kingdom.lab.reporting import (
    NOT_ENOUGH,
    PAGE,
    SUMMARY,
    TOO_FEW,
    Report,
    idle_notes,
)
from spring_kingdom.lab.running import (
    Listener,
    Playtest,
    open_playtest,
)
from spring_kingdom.lab.workers import Threads

_EARLIER = "report-earlier.html"
_LABELS = {"measuring": "Measuring", "reporting": "Writing the report"}
_LOG_EVERY = 60.0  # seconds
_FEWEST_ADVISED = 100  # games; fewer seldom settle anything
_STYLES = {"good": "green", "bad": "red", "mixed": "yellow"}


class _Watcher(Terminal, Listener):
    """A progress bar, the findings, and how to go on after a stop."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._report: Report | None = None
        self._last = Progress()
        self._games = "Games"
        self._logged = time.monotonic()

    @contextmanager
    def watching(self, playtest: Playtest) -> Iterator[None]:
        self._folder = playtest.folder
        # A search lists its runs, and has a report, only at its end.
        self._is_search = (playtest.description or {}).get("kind") == "tune"
        if not playtest.workers.threads():
            self.console.print("The scheduler has no workers yet. Waiting for one.")
        try:
            with self.bar:
                yield
        except KeyboardInterrupt:
            if playtest.description:
                self._stopped(playtest)
            raise
        finally:
            if self._report:  # even if it could not be saved
                _show(self._report, self._as_json)

    def reported(self, report: Report) -> dict[str, str]:
        self._report = report
        return {}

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

    def _stopped(self, playtest: Playtest) -> None:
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


def settings_of(flags: Flags, bots: str | None = None, seed: int | None = None) -> Settings:
    """The flags, as the lab takes them."""
    warn_of_compiling()
    return Settings(
        bots=bots,
        seed=seed,
        rotate=flags.rotate,
        quick_setup=flags.quick_setup,
        random_tiles=flags.random_tiles,
        start=flags.recorded.record,
        pace=flags.pace,
        time_limit=flags.time_limit,
        workers=flags.workers,
        scheduler=flags.scheduler,
        out=flags.out,
        command=command_of(flags.context),
        listener=_Watcher(flags.as_json),
    )


def note_idle(rule_sets: Sequence[Rules], named: Collection[str] = ()) -> None:
    """Say which of the options asked for do nothing, before any time is spent on them."""
    for note in idle_notes(rule_sets, named):
        typer.echo(f"Note: {note}", err=True)


def conclude(result: Result, as_json: bool) -> None:
    """Say where the report is, what it lacks, and how to settle what it leaves open."""
    runs = result.runs
    for side in runs:
        if gaps := side.missing():
            lost = f"{counted(len(gaps), 'game')} ({shorten(spell_spans(gaps), 60)})"
            note = f"Note: {side.run.folder} has no record of {lost}, left out here."
            typer.echo(note, err=True)
    point_to(result.page, as_json)
    if not (as_json or any(side.run.why_outdated() for side in runs)):
        sizes = (max((s.games for s in runs if s.role == r), default=0) for r in ("side", SKILL))
        _advise_more(result.report, *sizes)


def report_on(source: Path, flags: Flags) -> None:
    """What `report` does with a run, a folder of anybody's records, or a thread of links."""
    if not source.exists():
        raise ValueError(f"there is no file or folder {source}")
    folder, settings = source if source.is_dir() else None, settings_of(flags)
    if is_run := folder and description_of(folder) is not None:
        with open_playtest(source, None, Threads(1), settings["listener"]) as playtest:
            made = reporter_of(settings).stored(playtest)
    else:
        warm_up("evaluation")
        made = reporter_of(settings).files(source, partial(typer.echo, err=True))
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


def rivals_in(text: str | None) -> tuple[str, str] | None:
    """The bots of `--skill-bots`. One that cannot be made is refused before there is a folder."""
    if text is None:
        return None
    names = names_in(text)
    if len(names) != 2 or names[0] == names[1]:
        raise ValueError("--skill-bots names two different bots, like --skill-bots hard,medium")
    if any(map(is_own, names)):
        own_files(names)
    return names[0], names[1]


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
        for line in finding.detail, *finding.evidence:
            console.print(Padding.indent(Text(_harmless(line)), 2))
        for each in finding.worth_trying:
            console.print(Padding.indent(Text(f"Worth trying: {each.words}. {each.why}"), 2))
            console.print(Text(f"    {_harmless(each.command)}", "dim"), soft_wrap=True)
        console.print()


def point_to(page: Path, as_json: bool) -> None:
    typer.echo(f"The report is {page}", err=as_json)


def _advise_more(report: Report, games: int, side_games: int = 0) -> None:
    """Say how to settle what the games so far leave open."""
    topics = {
        finding.topic for finding in report.findings if finding.answer in (NOT_ENOUGH, TOO_FEW)
    }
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
