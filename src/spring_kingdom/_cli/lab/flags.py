"""What the lab's commands share: flags, and how they begin and stop."""

import shlex
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from spring_kingdom._cli.failing import INTERRUPTED, bad_input
from spring_kingdom._cli.options import AsJson, TimeLimit, Workers, count_option, seconds_option
from spring_kingdom._rules import SECONDS_A_TURN, Rules
from spring_kingdom._util import MissingExtra, read_file, require
from spring_kingdom.bots import TIME_LIMIT
from spring_kingdom.lab import GAMES, MOST_GAMES
from spring_kingdom.lab.experiments import checked_start

PACE = float(SECONDS_A_TURN)
_NO_MATTER = ("workers", "scheduler", "out", "as_json")  # to the result


Bots = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,...",
        help="One bot for all seats, or one for each: a level, `search:N` or `file.py:Class`.",
        show_default="medium",
    ),
]
SharedSeed = Annotated[
    int | None,
    typer.Option(metavar="NUMBER", help="Every rule set plays on these seeds.", show_default="0"),
]
GamesEach = Annotated[
    int | None,
    count_option(
        "Games for each rule set.", MOST_GAMES, default=f"{GAMES}, or as many as an earlier run has"
    ),
]
Start = Annotated[
    Path | None,
    typer.Option(
        "--from",
        metavar="FILE",
        help="Play on from this record or position: by its rules, unless you change them.",
    ),
]
Pace = Annotated[float, seconds_option("How long people take over a turn.", 1, 3600)]


@dataclass(frozen=True, kw_only=True)
class Flags:
    """The last flags of every command that plays an experiment."""

    context: typer.Context
    start: Start = None
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots round the table from game to game.")
    ] = False
    quick_setup: Annotated[
        bool,
        typer.Option(
            "--quick-setup", help="Deal fair boards, which hides a seat's edge in the setup."
        ),
    ] = False
    random_tiles: Annotated[
        int | None,
        count_option(
            "How many of each seat's first tiles are laid at random, so that the islands vary.",
            most=4,
            least=0,
            default="1",
        ),
    ] = None
    pace: Pace = PACE
    time_limit: TimeLimit = TIME_LIMIT
    workers: Workers = None
    scheduler: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Play on a Dask cluster, not on this machine's cores."
        ),
    ] = None
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder for the games and the report. The same command resumes there.",
            show_default="in ./lab",
        ),
    ] = None
    as_json: AsJson = False

    @cached_property
    def recorded(self) -> "Recorded":
        """Read once, since the file may be a pipe."""
        return read_start(self.start)


class Recorded(NamedTuple):
    """What `--from` names."""

    rules: Rules | None = None
    record: str | None = None


def read_start(file: Path | None) -> Recorded:
    if file is None:
        return Recorded()
    with bad_input(ValueError, about=file):
        return Recorded(*checked_start(read_file(file.expanduser())))


def with_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Run a command `guarded`. Typer sees the fields of `Flags` in place of its first parameter."""
    _, *own = signature(command).parameters.values()
    shared = signature(Flags).parameters

    @wraps(command)
    def run(**given: Any) -> None:
        with guarded("lab"):
            command(Flags(**{name: given.pop(name) for name in shared}), **given)

    parameters = [*own, *shared.values()]
    vars(run)["__signature__"] = Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def command_of(context: typer.Context) -> str:
    """The command as a report quotes it: without the flags that change no result."""
    words = ["spring-kingdom", context.info_name or ""]
    for flag in context.command.params:
        value = context.params.get(flag.name or "")
        if flag.name in _NO_MATTER or value is None or value == flag.default:
            continue
        for each in value if isinstance(value, list | tuple) else [value]:
            named = [flag.opts[0]] if flag.opts[0].startswith("-") else []
            words += named if each is True else [*named, str(each)]
    return shlex.join(words)


@contextmanager
def guarded(extra: str | None = None) -> Iterator[None]:
    """Check for an extra, word the errors, and take a polite `kill` as Ctrl+C."""
    with ExitStack() as stack, bad_input(MissingExtra, ValueError, OSError):
        if extra:
            require(extra)
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
        try:
            yield
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
