"""The `simulate` command."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.lab.flags import (
    GAMES,
    MOST_GAMES,
    PACE,
    Bots,
    Out,
    Pace,
    QuickSetup,
    RandomTiles,
    Rotate,
    Scheduler,
    command_of,
)
from spring_kingdom._cli.lab.guard import guarded
from spring_kingdom._cli.options import (
    AsJson,
    RulesFile,
    Seed,
    Settings,
    TimeLimit,
    Workers,
    chosen_rules,
)
from spring_kingdom._util import read_file
from spring_kingdom.bots import names_in
from spring_kingdom.bots._process import TIME_LIMIT


def simulate(
    context: typer.Context,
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
        int,
        typer.Option(
            min=1, max=MOST_GAMES, metavar="NUMBER", help="A larger number extends an earlier run."
        ),
    ] = GAMES,
    seed: Seed = 0,
    skill_games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MOST_GAMES,
            metavar="NUMBER",
            help="Games of a side match that asks whether skill pays; 0 skips it.",
            show_default="a quarter of --games, 48 to 240",
        ),
    ] = None,
    skill_bots: Annotated[
        str | None,
        typer.Option(
            metavar="STRONGER,WEAKER",
            help="The bots of that match.",
            show_default="the run's bot and the level below",
        ),
    ] = None,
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
    """Let bots play one rule set many times, and report on its balance."""
    with guarded():
        from spring_kingdom._cli.lab.playtest import (
            Means,
            advise_more,
            folder_for,
            method_of,
            point_to,
            show,
        )
        from spring_kingdom.lab.experiments import Experiment
        from spring_kingdom.lab.reporting import Reporter
        from spring_kingdom.lab.running import simulate

        method = method_of(bots, seed, quick_setup, random_tiles, rotate)
        if start is None:
            experiment = Experiment(chosen_rules(rules, settings), method)
        elif rules or settings or quick_setup or random_tiles:
            raise ValueError("--from takes the rules and the setup from its record")
        else:
            with bad_input(ValueError, about=start):
                experiment = Experiment.starting_from(read_file(start.expanduser()), method)
        rivals = None if skill_bots is None else _rivals(skill_bots)
        described, means = experiment.described(), Means(workers, scheduler, time_limit)
        folder = folder_for(described, out)
        everyone = method.bots + (rivals or ())
        with ExitStack() as afterwards, means.playtest(folder, described, everyone) as playtest:
            sides = simulate(playtest, experiment, games, skill_games, rivals)
            playtest.tell("reporting")
            report = Reporter(pace, command_of(context)).simulation(sides)
            afterwards.callback(show, report, as_json)
            page = report.save(folder)
        point_to(page, as_json)
        if not as_json:
            advise_more(report, *(side.games for side in sides))


def _rivals(text: str) -> tuple[str, str]:
    names = names_in(text)
    if len(names) != 2 or names[0] == names[1]:
        raise ValueError("--skill-bots names two different bots, like --skill-bots hard,medium")
    return names[0], names[1]
