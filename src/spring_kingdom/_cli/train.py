"""The `train` command."""

from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import Seed, Workers, worker_count


def train(
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The weights, saved after each generation.")
    ] = Path("weights.npz"),
    generations: Annotated[
        int, typer.Option(min=1, max=1000, metavar="NUMBER", help="Rounds of playing and fitting.")
    ] = 12,
    games: Annotated[
        int, typer.Option(min=1, max=20_000, metavar="NUMBER", help="Games in a full generation.")
    ] = 500,
    simulations: Annotated[
        int, typer.Option(min=2, max=100_000, metavar="NUMBER", help="For each move of self-play.")
    ] = 80,
    seed: Seed = 1,
    workers: Workers = None,
) -> None:
    """Learn the bots' evaluation and priors from self-play. The defaults made today's weights."""
    from spring_kingdom._training import train as generations_of

    out = out.expanduser()
    command = (
        f"spring-kingdom train --generations {generations} --games {games} "
        f"--simulations {simulations} --seed {seed}"
    )
    with bad_input(ValueError, OSError):
        if seed < 0:
            raise ValueError(f"--seed must be 0 or more, not {seed}")
        if out.is_dir():
            raise ValueError(f"{out} is a folder; --out names the file to write")
        out.parent.mkdir(parents=True, exist_ok=True)
        typer.echo(f"Playing the first of {generations} generations.")
        rounds = generations_of(generations, games, simulations, seed, worker_count(workers))
        for number, done in enumerate(rounds, start=1):
            done.weights.save(out, command if number == generations else f"{command} (unfinished)")
            typer.echo(
                f"Generation {number}: {done.positions_a_game:.0f} positions a game, "
                f"{done.drawn:.0%} drawn; loss {done.value_loss:.3f} in chances, "
                f"{done.prior_loss:.3f} in priors"
            )
    typer.echo(f"The weights are in {out}.")
