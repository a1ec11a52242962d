"""The `compare` and `sweep` commands."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer

from spring_kingdom._cli.lab.flags import (
    PACE,
    Bots,
    GamesEach,
    Out,
    Pace,
    QuickSetup,
    RandomTiles,
    Rotate,
    Scheduler,
    SharedSeed,
    command_of,
)
from spring_kingdom._cli.lab.guard import guarded
from spring_kingdom._cli.options import AsJson, RulesFile, Settings, TimeLimit, Workers
from spring_kingdom._game import spell_spans
from spring_kingdom._util import counted
from spring_kingdom.bots._process import TIME_LIMIT

if TYPE_CHECKING:
    from spring_kingdom._cli.lab.playtest import Means
    from spring_kingdom.lab.experiments import Method
    from spring_kingdom.lab.running import Variant


def compare(
    context: typer.Context,
    sides: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SIDE...",
            help="A change such as `reserve_castles=3`, a rules file, a run's folder or a "
            "preset. The first is the baseline; one alone meets the standard rules.",
            show_default=False,
        ),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="A side, before the others. Repeat it for more."),
    ] = None,
    settings: Settings = None,
    bots: Bots = None,
    games: GamesEach = None,
    seed: SharedSeed = None,
    rotate: Rotate = False,
    quick_setup: QuickSetup = False,
    random_tiles: RandomTiles = None,
    pace: Pace = PACE,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Play two or more rule sets on the same seeds, and report how they differ."""
    with guarded():
        from spring_kingdom._cli.lab.playtest import Means, method_of
        from spring_kingdom._cli.lab.variants import compared, earlier_method

        words = [*(rules or ()), *(sides or ())]
        method = method_of(bots, seed, quick_setup, random_tiles, rotate, earlier_method(words))
        variants, means = compared(words, settings, games), Means(workers, scheduler, time_limit)
        if len({variant.source for variant in variants}) == 1:
            typer.echo("Note: these rule sets are the same, so their games will be too.", err=True)
        _play(context, "compare", variants, method, means, pace, out, as_json)


def sweep(
    context: typer.Context,
    grid: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="OPTION=VALUES...",
            help="Such as `overwhelm=3,4`, `reserve_castles=0..4`, or `tile` for all its values. "
            "Name a run's folder too, and its games are used.",
            show_default=False,
        ),
    ] = None,
    rules: RulesFile = None,
    settings: Settings = None,
    bots: Bots = None,
    games: GamesEach = None,
    seed: SharedSeed = None,
    rotate: Rotate = False,
    quick_setup: QuickSetup = False,
    random_tiles: RandomTiles = None,
    pace: Pace = PACE,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Play every combination of some options' values, on the same seeds."""
    with guarded():
        from spring_kingdom._cli.lab.playtest import Means, method_of
        from spring_kingdom._cli.lab.variants import earlier_method, swept

        words = grid or []
        method = method_of(bots, seed, quick_setup, random_tiles, rotate, earlier_method(words))
        variants = swept(words, rules, settings, games, method)
        means = Means(workers, scheduler, time_limit)
        _play(context, "sweep", variants, method, means, pace, out, as_json)


def _play(
    context: typer.Context,
    kind: str,
    variants: list[Variant],
    method: Method,
    means: Means,
    pace: float,
    out: Path | None,
    as_json: bool,
) -> None:
    from spring_kingdom._cli.lab.playtest import advise_more, folder_for, point_to, show
    from spring_kingdom.lab.reporting import Reporter
    from spring_kingdom.lab.running import described, play_variants

    description = described(kind, variants, method)
    folder = folder_for(description, out)
    bots = method.bots if description["rules"] else ()
    with ExitStack() as afterwards, means.playtest(folder, description, bots) as playtest:
        sides = play_variants(playtest, variants, method)
        playtest.tell("reporting")
        report = Reporter(pace, command_of(context)).comparison(kind, sides)
        afterwards.callback(show, report, as_json)
        page = report.save(folder)
    for side in sides:
        if gaps := list(side.run.missing(side.games)):
            lost = f"{counted(len(gaps), 'game')} ({shorten(spell_spans(gaps), 60)})"
            typer.echo(f"Note: {side.run.folder} has no record of {lost}, left out here.", err=True)
    point_to(page, as_json)
    if not as_json and not any(side.run.why_outdated() for side in sides):  # or more are refused
        advise_more(report, max(side.games for side in sides))
