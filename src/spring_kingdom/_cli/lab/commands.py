"""The lab's commands: `simulate`, `compare`, `sweep`, `tune` and `report`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.lab.flags import (
    GAMES,
    MOST_GAMES,
    PACE,
    Bots,
    Flags,
    GamesEach,
    Pace,
    SharedSeed,
    guarded,
    with_flags,
)
from spring_kingdom._cli.lab.values import range_in, share_in, space_in
from spring_kingdom._cli.options import (
    AsJson,
    RulesFile,
    Seed,
    Settings,
    changes_set,
    chosen_rules,
    count_option,
)
from spring_kingdom._util import read_file

_AIMS = "Aims; with none, `--seats 5 --draws 5 --minutes 45`"


@with_flags
def simulate(
    flags: Flags,
    rules: RulesFile = None,
    settings: Settings = None,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help="Play every game on from this record or position, by its rules.",
        ),
    ] = None,
    bots: Bots = None,
    games: Annotated[
        int, count_option("A larger number extends an earlier run.", MOST_GAMES)
    ] = GAMES,
    seed: Seed = 0,
    skill_games: Annotated[
        int | None,
        count_option(
            "Games of a side match that asks whether skill pays; 0 skips it.",
            MOST_GAMES,
            least=0,
            default="a quarter of --games, 48 to 240",
        ),
    ] = None,
    skill_bots: Annotated[
        str | None,
        typer.Option(
            metavar="STRONGER,WEAKER",
            help="The bots of that match.",
            show_default="the run's bot and a weaker one",
        ),
    ] = None,
) -> None:
    """Let bots play one rule set many times, and report on its balance."""
    from spring_kingdom._cli.lab import playtest
    from spring_kingdom.lab import experiments, running

    method = playtest.method_of(flags, bots, seed)
    if start is None:
        experiment = experiments.Experiment(chosen_rules(rules, settings), method)
    elif rules or settings or flags.quick_setup or flags.random_tiles:
        raise ValueError("--from takes the rules and the setup from its record")
    else:
        with bad_input(ValueError, about=start):
            experiment = experiments.Experiment.starting_from(read_file(start.expanduser()), method)
    playtest.note_idle([experiment.rules], changes_set(settings))
    rivals = None if skill_bots is None else playtest.rivals_in(skill_bots)
    runs, report, page = playtest.play_and_report(
        flags,
        experiment.described(),
        lambda test: running.simulate(test, experiment, games, skill_games, rivals),
    )
    playtest.point_to(page, flags.as_json)
    if not flags.as_json:
        playtest.advise_more(report, *(run.games for run in runs))


@with_flags
def compare(
    flags: Flags,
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
) -> None:
    """Play two or more rule sets on the same seeds, and report how they differ."""
    from spring_kingdom._cli.lab import playtest, variants

    words = [*(rules or ()), *(sides or ())]
    method = playtest.method_of(flags, bots, seed, variants.earlier_method(words))
    compared = variants.compared(words, settings, games)
    if len({variant.source for variant in compared}) == 1:
        typer.echo("Note: these rule sets are the same, so their games will be too.", err=True)
    playtest.compare(flags, "compare", compared, method, changes_set(settings))


@with_flags
def sweep(
    flags: Flags,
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
) -> None:
    """Play every combination of some options' values, on the same seeds."""
    from spring_kingdom._cli.lab import playtest, variants

    words = grid or []
    method = playtest.method_of(flags, bots, seed, variants.earlier_method(words))
    cells = variants.swept(words, rules, settings, games, method)
    playtest.compare(flags, "sweep", cells, method, changes_set(settings))


def _aim(metavar: str, words: str) -> Any:
    return typer.Option(metavar=metavar, help=words, rich_help_panel=_AIMS, show_default=False)


@with_flags
def tune(
    flags: Flags,
    options: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="OPTION=VALUES...",
            help="What may change: `overwhelm=3,4`, `reserve_castles=0..4`, or just `retreat`.",
            show_default="most that have few values and are not given to --set",
        ),
    ] = None,
    seats: Annotated[str | None, _aim("POINTS", "Each seat's wins this near to even.")] = None,
    draws: Annotated[str | None, _aim("PERCENT", "At most so many draws.")] = None,
    minutes: Annotated[str | None, _aim("RANGE", "The median length: `45`, `20..45`.")] = None,
    turns: Annotated[str | None, _aim("RANGE", "The same, in turns.")] = None,
    rules: RulesFile = None,
    settings: Settings = None,
    bots: Bots = None,
    trials: Annotated[int, count_option("Rule sets to try.", 1000)] = 20,
    games: Annotated[int, count_option("Games in each trial.", MOST_GAMES)] = 100,
    confirm_games: Annotated[
        int | None,
        count_option("Fresh games to test the pick; by default four times --games.", MOST_GAMES),
    ] = None,
    seed: SharedSeed = None,
) -> None:
    """Search the options for rules that meet your aims, and test the pick on fresh seeds."""
    from spring_kingdom._cli.lab import playtest
    from spring_kingdom.lab import experiments, reporting, running

    method = playtest.method_of(flags, bots, seed)
    base = experiments.Experiment(chosen_rules(rules, settings), method)
    space = space_in(options or ()) or running.usual_space(base.rules, changes_set(settings))
    stated = _stated_aims(seats, draws, minutes, turns)
    tuning = running.Tuning(base, space, trials, games, confirm_games or min(4 * games, MOST_GAMES))
    playtest.note_idle([base.rules], changes_set(settings))
    for name, why in tuning.idle().items():
        typer.echo(f"Note: {name} does nothing in any of these trials. {why}", err=True)
    miss = partial(playtest.reporter_of(flags).miss, reporting.Aims(**stated))
    description, play = tuning.described() | {"aims": stated}, partial(tuning.run, miss=miss)
    runs, report, page = playtest.play_and_report(flags, description, play)
    say = partial(typer.echo, err=flags.as_json)
    say(f"The pick: {runs[-1].name}\nIts rules are {page.with_name(playtest.PICK)}")
    playtest.point_to(page, flags.as_json)
    if report.summary["verdict"] == "undecided":
        say("To settle it, run this again with a larger --confirm-games.")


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


def report(
    context: typer.Context,
    source: Annotated[
        Path,
        typer.Argument(
            metavar="PATH",
            help="A file with links to shared games, a folder of records, or a run, even a "
            "stopped one.",
        ),
    ],
    pace: Pace = PACE,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="The page to write, or a folder for it.",
            show_default="in PATH, or beside it",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Report on games that have been played, by people or by bots."""
    with guarded("lab"):
        from spring_kingdom._cli.lab.playtest import report_on

        report_on(source.expanduser(), Flags(context=context, pace=pace, out=out, as_json=as_json))
