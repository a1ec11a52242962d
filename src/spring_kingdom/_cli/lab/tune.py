"""The `tune` command."""

from contextlib import ExitStack
from functools import partial
from typing import Annotated, Any

import typer

from spring_kingdom._cli.lab.flags import (
    MOST_GAMES,
    PACE,
    Bots,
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
from spring_kingdom._cli.lab.values import range_in, share_in, space_in
from spring_kingdom._cli.options import (
    AsJson,
    RulesFile,
    Settings,
    TimeLimit,
    Workers,
    changes_set,
    chosen_rules,
)
from spring_kingdom.bots._process import TIME_LIMIT

_AIMS = "Aims; with none, `--seats 5 --draws 5 --minutes 45`"


def _aim(metavar: str, words: str) -> Any:
    return typer.Option(metavar=metavar, help=words, rich_help_panel=_AIMS, show_default=False)


def _count(words: str, most: int = MOST_GAMES) -> Any:
    return typer.Option(min=1, max=most, metavar="NUMBER", help=words)


def tune(
    context: typer.Context,
    options: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="OPTION=VALUES...",
            help="What may change: `overwhelm=3,4`, `reserve_castles=0..4`, or just `retreat`.",
            show_default="all that have few values and are not given to --set",
        ),
    ] = None,
    seats: Annotated[str | None, _aim("POINTS", "Each seat's wins this near to even.")] = None,
    draws: Annotated[str | None, _aim("PERCENT", "At most so many draws.")] = None,
    minutes: Annotated[str | None, _aim("RANGE", "The median length: `45`, `20..45`.")] = None,
    turns: Annotated[str | None, _aim("RANGE", "The same, in turns.")] = None,
    rules: RulesFile = None,
    settings: Settings = None,
    bots: Bots = None,
    trials: Annotated[int, _count("Rule sets to try.", 1000)] = 20,
    games: Annotated[int, _count("Games in each trial.")] = 100,
    confirm_games: Annotated[
        int | None, _count("Fresh games to test the pick; by default four times --games.")
    ] = None,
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
    """Search the options for rules that meet your aims, and test the pick on fresh seeds."""
    with guarded():
        from spring_kingdom._cli.lab.playtest import Means, folder_for, method_of, point_to, show
        from spring_kingdom.lab.experiments import Experiment
        from spring_kingdom.lab.reporting import Aims, Reporter
        from spring_kingdom.lab.running import Tuning, usual_space

        method = method_of(bots, seed, quick_setup, random_tiles, rotate)
        base = Experiment(chosen_rules(rules, settings), method)
        space = space_in(options or ()) or usual_space(base.rules, changes_set(settings))
        stated = _stated_aims(seats, draws, minutes, turns)
        tuning = Tuning(base, space, trials, games, confirm_games or min(4 * games, MOST_GAMES))
        described = tuning.described() | {"aims": stated}
        folder, reporter, aims = (
            folder_for(described, out),
            Reporter(pace, command_of(context)),
            Aims(**stated),
        )
        means = Means(workers, scheduler, time_limit)
        with ExitStack() as afterwards, means.playtest(folder, described, method.bots) as playtest:
            sides = tuning.run(playtest, partial(reporter.miss, aims))
            playtest.tell("reporting")
            report = reporter.tuning(aims, sides)
            afterwards.callback(show, report, as_json)
            page = report.save(folder, {"pick.toml": sides[-1].run.experiment.rules.to_toml()})
        typer.echo(f"The pick: {sides[-1].name}\nIts rules are {folder / 'pick.toml'}", err=as_json)
        point_to(page, as_json)
        if report.summary["verdict"] == "undecided":
            typer.echo("To settle it, run this again with a larger --confirm-games.", err=as_json)


def _stated_aims(
    seats: str | None, draws: str | None, minutes: str | None, turns: str | None
) -> dict[str, Any]:
    if (seats, draws, minutes, turns) == (None,) * 4:
        seats, draws, minutes = "5", "5", "45"
    return {
        "seats": None if seats is None else share_in("--seats", seats),
        "draws": None if draws is None else share_in("--draws", draws),
        "minutes": None if minutes is None else list(range_in("--minutes", minutes)),
        "turns": None if turns is None else list(range_in("--turns", turns)),
    }
