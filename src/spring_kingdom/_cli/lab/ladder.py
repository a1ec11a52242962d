"""The `ladder` command."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Column, Table

from spring_kingdom._cli.failing import INTERRUPTED
from spring_kingdom._cli.lab.flags import Start, guarded, read_start
from spring_kingdom._cli.lab.terminal import Terminal, warn_of_compiling
from spring_kingdom._cli.options import (
    AsJson,
    RulesFile,
    Seed,
    Settings,
    TimeLimit,
    Workers,
    chosen_rules,
    count_option,
    worker_count,
)
from spring_kingdom._game import Game
from spring_kingdom._util import counted, write_json
from spring_kingdom.bots import TIME_LIMIT, names_in
from spring_kingdom.lab import Archive, Line, play_ladder, round_robin, standings
from spring_kingdom.lab.experiments import start_under
from spring_kingdom.lab.games import Fixture, Result

_NOTE = (
    "Ranges are 95% intervals. Ratings are Elo, with an average of 0.\n"
    "A draw scores half. Time is the processor's, after the setup."
)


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
    start: Start = None,
    games: Annotated[
        int,
        count_option(
            "Games for each pair of bots, rounded up so that seats rotate evenly.", 100_000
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
    with guarded():
        names = names_in(bots)
        recorded, record = read_start(start)
        played_by = chosen_rules(rules or recorded, settings)
        fixtures = round_robin(names, played_by, games, seed, plays_setup=play_setup)
        if record:
            fixtures = [replace(each, start=start_under(record, played_by)) for each in fixtures]
        out = out and out.expanduser()
        archive = Archive(out)
        results = _play(fixtures, archive, worker_count(workers), time_limit)
        ranked, pairings = standings(names, results)
        summary = {
            "rules": played_by.options(),
            "seed": seed,
            "play_setup": play_setup,
            "planned": len(fixtures),
            "games": len(results),
            "bots": ranked,
            "pairings": pairings,
            "folder": archive.folder and str(archive.folder),
        }
        if as_json:
            typer.echo(json.dumps(summary, indent=2))
        elif results:
            console = Console(markup=False, highlight=False, emoji=False)
            if not console.is_terminal:
                console.width = 1000  # a file has no edge to fold long names at
            setup = "setup played by the bots" if play_setup else "Quick setup"
            setup = f"from {start}" if start else "a fixed island" if played_by.island else setup
            console.print(
                f"{played_by.edition.title()}, {played_by.players} players, {setup}, seed {seed}: "
                f"{counted(len(results), 'game')}"
            )
            console.print(_bots_table(ranked), _pairings_table(pairings), _NOTE)
            if archive.folder:
                console.print(f"Records are in {archive.folder / 'records'}", soft_wrap=True)
        if out and results:
            write_json(out / "ladder.json", summary)
    if len(results) < len(fixtures):
        typer.echo(f"Interrupted after {len(results)} of {len(fixtures)} games.", err=True)
        raise typer.Exit(INTERRUPTED)


def _play(fixtures: list[Fixture], archive: Archive, workers: int, limit: float) -> list[Result]:
    """The results, which are fewer than the fixtures only after Ctrl+C."""
    terminal, results = Terminal(), list[Result]()

    def finished(result: Result, game: Game) -> None:
        record = archive.keep(result, game)
        results.append(result)
        terminal.show(len(results), len(fixtures))
        terminal.forfeited(result, record)

    warn_of_compiling()
    terminal.show(0, len(fixtures))
    with suppress(KeyboardInterrupt), terminal.bar:
        play_ladder(fixtures, workers, limit, finished)
    return results


def _bots_table(ranked: list[Line]) -> Table:
    table = _table(["Bot"], ["Rating", "Range", "Games", "Forfeits", "ms a turn"])
    for row in ranked:
        time = f"{1000 * seconds['value']:.1f}" if (seconds := row["seconds_a_turn"]) else "-"
        rating = _cells(row["rating"], "+z.0f")
        table.add_row(row["bot"], *rating, str(row["games"]), str(row["forfeits"]), time)
    return table


def _pairings_table(pairings: list[Line]) -> Table:
    table = _table(["Bot", "Against"], ["Score", "Range", "Won", "Drawn", "Lost"])
    for row in pairings:
        counts = (str(row[end]) for end in ("won", "drawn", "lost"))
        table.add_row(row["bot"], row["opponent"], *_cells(row["score"], ".1%"), *counts)
    return table


def _table(names: list[str], figures: list[str]) -> Table:
    return Table(
        *(Column(heading, overflow="fold") for heading in names),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
        box=SIMPLE_HEAD,
        collapse_padding=True,
    )


def _cells(estimate: dict[str, float], spec: str) -> tuple[str, str]:
    value, low, high = (format(number, spec) for number in estimate.values())
    return value, f"{low} to {high}"
