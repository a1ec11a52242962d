"""The `ladder` command."""

from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import INTERRUPTED, bad_input
from spring_kingdom._cli.options import (
    AsJson,
    RulesFile,
    Seed,
    Settings,
    TimeLimit,
    Workers,
    chosen_rules,
    worker_count,
)
from spring_kingdom.bots import names_in
from spring_kingdom.bots._process import TIME_LIMIT


def ladder(
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="Levels, `search:N`, or your own as `file.py:Class` or `module:Class`.",
        ),
    ] = "random,greedy,easy,medium",
    rules: RulesFile = None,
    settings: Settings = None,
    games: Annotated[
        int,
        typer.Option(
            min=1,
            max=100_000,
            metavar="NUMBER",
            help="Games for each pair of bots, rounded up so that seats rotate evenly.",
        ),
    ] = 100,
    seed: Seed = 0,
    play_setup: Annotated[
        bool, typer.Option("--play-setup", help="The bots lay the board, instead of Quick setup.")
    ] = False,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep the records and the result here.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other on the same boards, and rate them."""
    from spring_kingdom._cli.lab import standings
    from spring_kingdom._cli.lab.terminal import play_all
    from spring_kingdom.lab import Archive, round_robin

    with bad_input(ValueError, OSError):
        names = list(names_in(bots))
        played_by = chosen_rules(rules, settings)
        fixtures = round_robin(names, played_by, games, seed, plays_setup=play_setup)
        out = out and out.expanduser()
        archive = Archive(out)
        results = play_all(fixtures, archive, worker_count(workers), time_limit)
        report = standings.Report.of(names, fixtures, results, archive.folder)
        if as_json:
            typer.echo(report.to_json())
        elif results:
            report.show()
        if out and results:
            (out / "ladder.json").write_text(report.to_json() + "\n", encoding="utf-8")
    if len(results) < len(fixtures):
        typer.echo(f"Interrupted after {len(results)} of {len(fixtures)} games.", err=True)
        raise typer.Exit(INTERRUPTED)
