"""The `simulate` command."""

from typing import Annotated

import typer

from spring_kingdom._cli.lab.flags import (
    MOST_GAMES,
    Bots,
    Out,
    QuickSetup,
    RandomTiles,
    Rotate,
    Scheduler,
    bots_in,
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
from spring_kingdom.bots._apart.process import TIME_LIMIT


def simulate(
    rules: RulesFile = None,
    settings: Settings = None,
    bots: Bots = None,
    games: Annotated[
        int,
        typer.Option(
            min=1, max=MOST_GAMES, metavar="NUMBER", help="A larger number extends an earlier run."
        ),
    ] = 400,
    seed: Seed = 0,
    skill_games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=MOST_GAMES,
            metavar="NUMBER",
            help="Games of a side match that asks whether skill pays; 0 skips it.",
            show_default="a tenth of --games, 24 to 240",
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
    random_tiles: RandomTiles = 1,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    scheduler: Scheduler = None,
    out: Out = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play one rule set many times, and report on its balance."""
    with guarded():
        from spring_kingdom._cli.lab.session import folder_for, session
        from spring_kingdom._lab.running import simulation
        from spring_kingdom._lab.running.experiment import Experiment, Method

        method = Method(bots_in(bots), seed, not quick_setup, random_tiles, rotate)
        experiment = Experiment(chosen_rules(rules, settings), method)
        rivals = _rivals(skill_bots)
        described = experiment.described()
        folder, needed = folder_for(described, out), method.bots + (rivals or ())
        with session(folder, described, needed, workers, scheduler, time_limit) as job:
            job.fill(simulation.orders(job, experiment, games, skill_games, rivals))
        typer.echo(f"The games are in {folder}")


def _rivals(text: str | None) -> tuple[str, str] | None:
    if text is None:
        return None
    names = [name.strip() for name in text.split(",") if name.strip()]
    if len(names) != 2 or names[0] == names[1]:
        raise ValueError("--skill-bots names two different bots, like --skill-bots hard,medium")
    return names[0], names[1]
