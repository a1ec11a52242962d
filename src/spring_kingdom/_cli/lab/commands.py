"""The lab's commands: `simulate`, `compare`, `sweep`, `audit`, `tune` and `report`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from spring_kingdom import lab
from spring_kingdom._cli.lab.flags import (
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
from spring_kingdom.lab import GAMES, MOST_GAMES, TRIAL_GAMES, TRIALS

_AIMS = "Aims; with none, `--seats 5 --draws 5 --minutes 45`"
Games = Annotated[int, count_option("A larger number extends an earlier run.", MOST_GAMES)]
SkillGames = Annotated[
    int | None,
    count_option(
        "Games of a side match that asks whether skill pays; 0 skips it.",
        MOST_GAMES,
        least=0,
        default="a quarter of --games, 48 to 240",
    ),
]
SkillBots = Annotated[
    str | None,
    typer.Option(
        metavar="STRONGER,WEAKER",
        help="The bots of that match.",
        show_default="the run's bot and a weaker one",
    ),
]


def _of_one_rule_set(question: Callable[..., lab.Result], words: str) -> Callable[..., None]:
    def command(
        flags: Flags,
        rules: RulesFile = None,
        settings: Settings = None,
        bots: Bots = None,
        games: Games = GAMES,
        seed: Seed = 0,
        skill_games: SkillGames = None,
        skill_bots: SkillBots = None,
    ) -> None:
        from spring_kingdom._cli.lab import playtest

        how = playtest.settings_of(flags, bots, seed)
        chosen = chosen_rules(rules or flags.recorded.rules, settings)
        playtest.note_idle([chosen], changes_set(settings))
        match = {"skill_games": skill_games, "skill_bots": playtest.rivals_in(skill_bots)}
        playtest.conclude(question(chosen, games=games, **match, **how), flags.as_json)

    command.__name__, command.__doc__ = question.__name__, words
    return with_flags(command)


simulate = _of_one_rule_set(
    lab.simulate, "Let bots play one rule set many times, and report on its balance."
)
audit = _of_one_rule_set(
    lab.audit, "Play a rule set without each of its rules, and rank them by what changes."
)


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
    how = playtest.settings_of(flags, bots, seed)
    method = lab.method_of(how, variants.earlier_method(words))
    compared = variants.compared(words, settings, games, flags.recorded.rules)
    if len({variant.source for variant in compared}) == 1:
        typer.echo("Note: these rule sets are the same, so their games will be too.", err=True)
    playtest.note_idle([variant.rules for variant in compared], changes_set(settings))
    playtest.conclude(lab.compare_variants("compare", compared, method, how), flags.as_json)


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
    how = playtest.settings_of(flags, bots, seed)
    method = lab.method_of(how, variants.earlier_method(words))
    cells = variants.swept(words, rules or flags.recorded.rules, settings, games, method)
    playtest.note_idle([cell.rules for cell in cells], changes_set(settings))
    playtest.conclude(lab.compare_variants("sweep", cells, method, how), flags.as_json)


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
    early: Annotated[
        str | None, _aim("PERCENT", "At most so many games over in four rounds.")
    ] = None,
    minutes: Annotated[str | None, _aim("RANGE", "The median length: `45`, `20..45`.")] = None,
    turns: Annotated[str | None, _aim("RANGE", "The same, in turns.")] = None,
    rules: RulesFile = None,
    settings: Settings = None,
    bots: Bots = None,
    trials: Annotated[int, count_option("Rule sets to try.", 1000)] = TRIALS,
    games: Annotated[int, count_option("The most games of a trial.", MOST_GAMES)] = TRIAL_GAMES,
    confirm_games: Annotated[
        int | None,
        count_option("Fresh games to test the pick; by default four times --games.", MOST_GAMES),
    ] = None,
    confirm_bots: Annotated[
        str | None,
        typer.Option(metavar="A,B,...", help="Who plays those.", show_default="the next bot up"),
    ] = None,
    seed: SharedSeed = None,
) -> None:
    """Search the options for rules that meet your aims, and test the pick on fresh seeds."""
    from spring_kingdom._cli.lab import playtest
    from spring_kingdom.lab import running

    how = playtest.settings_of(flags, bots, seed)
    base = chosen_rules(rules or flags.recorded.rules, settings)
    space = space_in(options or ()) or running.usual_space(base, changes_set(settings))
    shares = {"seats": seats, "draws": draws, "early": early}
    aims: dict[str, object] = {n: share_in(f"--{n}", t) for n, t in shares.items() if t is not None}
    spans = {"minutes": minutes, "turns": turns}
    aims |= {name: range_in(f"--{name}", text) for name, text in spans.items() if text is not None}
    playtest.note_idle([base], changes_set(settings))
    for name, why in running.never_in_play(base, space).items():
        typer.echo(f"Note: {name} does nothing in any of these trials. {why}", err=True)
    result = lab.tune(
        base,
        space,
        aims=aims,
        trials=trials,
        games=games,
        confirm_games=confirm_games,
        confirm_bots=confirm_bots,
        **how,
    )
    say = partial(typer.echo, err=flags.as_json)
    say(f"The pick: {result.runs[-1].name}\nIts rules are {result.folder / lab.PICK}")
    playtest.point_to(result.page, flags.as_json)
    if result.summary["verdict"] == "undecided":
        say("To settle it, run this again with a larger --confirm-games.")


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
