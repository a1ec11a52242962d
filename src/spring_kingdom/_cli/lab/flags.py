"""Flags that the lab's commands share."""

from pathlib import Path
from typing import Annotated

import typer

MOST_GAMES = 1_000_000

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
    int,
    typer.Option(
        min=0,
        max=4,
        metavar="NUMBER",
        help="How many of each seat's first tiles are laid by lot, so that the islands vary.",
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


def bots_in(text: str | None) -> tuple[str, ...]:
    """The names in `--bots`."""
    names = tuple(filter(None, map(str.strip, ("medium" if text is None else text).split(","))))
    if not names:
        raise ValueError("--bots names no bot; try --bots medium")
    return names
