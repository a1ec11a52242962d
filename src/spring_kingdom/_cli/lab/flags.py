"""Flags that the lab's commands share."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._rules import SECONDS_A_TURN

MOST_GAMES = 1_000_000
GAMES = 400
PACE = float(SECONDS_A_TURN)
_SLOWEST_PACE = 3600
_NO_MATTER = ("workers", "scheduler", "out", "as_json")  # to the result


def _checked_pace(seconds: float) -> float:
    if not 1 <= seconds <= _SLOWEST_PACE:
        raise typer.BadParameter(f"it must be 1 to {_SLOWEST_PACE} seconds")
    return seconds


Bots = Annotated[
    str | None,
    typer.Option(
        metavar="A,B,...",
        help="One bot for all seats, or one for each: a level, `search:N` or `file.py:Class`.",
        show_default="medium",
    ),
]
Rotate = Annotated[
    bool, typer.Option("--rotate", help="Move the bots round the table from game to game.")
]
QuickSetup = Annotated[
    bool,
    typer.Option("--quick-setup", help="Deal fair boards, which hides a seat's edge in the setup."),
]
RandomTiles = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=4,
        metavar="NUMBER",
        help="How many of each seat's first tiles are laid at random, so that the islands vary.",
        show_default="1",
    ),
]
SharedSeed = Annotated[
    int | None,
    typer.Option(metavar="NUMBER", help="Every rule set plays on these seeds.", show_default="0"),
]
GamesEach = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MOST_GAMES,
        metavar="NUMBER",
        help="Games for each rule set.",
        show_default=f"{GAMES}, or as many as an earlier run has",
    ),
]
Pace = Annotated[
    float,
    typer.Option(
        metavar="SECONDS", help="How long people take over a turn.", callback=_checked_pace
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on a Dask cluster, not on this machine's cores."),
]
Out = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="The folder for the games and the report. The same command resumes there.",
        show_default="in ./lab",
    ),
]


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
