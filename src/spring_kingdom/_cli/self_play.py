"""The commands that learn from self-play: `puzzles` and `train`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import Seed, Workers, count_option, worker_count


def _file(help_line: str) -> object:
    return typer.Option(metavar="FILE", help=help_line)


def _writable(out: Path) -> Path:
    """A file that cannot be written should not cost all the games."""
    out = out.expanduser()
    if out.is_dir():
        raise ValueError(f"{out} is a folder; --out names the file to write")
    out.parent.mkdir(parents=True, exist_ok=True)
    is_new = not out.exists()
    out.open("a").close()
    if is_new:
        out.resolve().unlink()
    return out


def puzzles(
    out: Annotated[Path, _file("Where to write them.")] = Path("puzzles.toml"),
    games: Annotated[int, count_option("Games of self-play to search.", 100_000)] = 1000,
    count: Annotated[int, count_option("The most puzzles to keep.", 1000)] = 30,
    seed: Seed = 1,
    with_shipped: Annotated[
        bool, typer.Option("--with-shipped", help="Add the game's own puzzles, graded afresh.")
    ] = False,
) -> None:
    """Mine varied "win this turn" and "win in two" puzzles from self-play, and grade them."""
    from rich.console import Console
    from rich.progress import track

    from spring_kingdom._puzzles import (
        Puzzle,
        easiest_first,
        graded,
        picked,
        puzzles_of,
        shipped,
        to_toml,
    )

    with bad_input(ValueError, OSError):
        out = _writable(out)
    console = Console(stderr=True)
    found: list[list[Puzzle]] = []
    quiet = not console.is_terminal
    with suppress(KeyboardInterrupt):  # which keeps what has been found
        for number in track(range(games), "Games", console=console, transient=True, disable=quiet):
            found.append(puzzles_of(seed, number))
    chosen, played = picked(found, count), len(found)
    if not chosen:
        typer.echo(f"No puzzle came up in {played} games, so none was written. Try more --games.")
        raise typer.Exit(1)
    command = f"spring-kingdom puzzles --games {played} --seed {seed} --count {count}"
    kept = list(map(graded, shipped())) if with_shipped else []
    written = easiest_first({puzzle.id: puzzle for puzzle in [*kept, *chosen]}.values())
    with bad_input(OSError):
        out.write_text(to_toml(written, command + " --with-shipped" * with_shipped), "utf-8")
    for number, puzzle in enumerate(chosen, start=1):
        typer.echo(
            f"{number:3}. {puzzle.edition:9} win in {puzzle.turns}  level {puzzle.level:<2} "
            + ", ".join(puzzle.themes)
        )
    typer.echo(
        f"{len(chosen)} of the {sum(map(len, found))} puzzles in {played} games are in {out}."
    )


def train(
    out: Annotated[Path, _file("The best weights so far.")] = Path("weights.npz"),
    start: Annotated[Path | None, _file("Weights to begin with, in place of noise.")] = None,
    generations: Annotated[int, count_option("Rounds of playing and fitting.", 100_000)] = 12,
    games: Annotated[int, count_option("Games of self-play in each.", 20_000, least=4)] = 3000,
    simulations: Annotated[int, count_option("For most moves.", 100_000, least=2)] = 40,
    seed: Seed = 1,
    workers: Workers = None,
) -> None:
    """Learn the bots' evaluation and priors from self-play. Run it again to go on."""
    from spring_kingdom._training import Plan, Training, Weights

    def save() -> None:
        flags = f"--games {games} --simulations {simulations} --seed {seed}"
        begun = f" --start {start.name}" if start else ""
        command = f"spring-kingdom train --generations {len(training.history)}{begun} {flags}"
        training.champion.save(out, command)

    with bad_input(ValueError, OSError):
        if seed < 0:
            raise ValueError(f"--seed must be 0 or more, not {seed}")
        out = _writable(out)
        folder = out.with_name(f"{out.stem}.training")
        first = Weights.load(start.expanduser()) if start else None
        training = Training(folder, Plan(games, simulations, seed), first)
        typer.echo(f"{len(training.history)} of {generations} generations are in {folder}.")
        for done in training.generations(generations, worker_count(workers)):
            save()
            training.draw_curve()
            verdict = f", and {done.progress:.1%} against the first" if done.progress else ""
            typer.echo(
                f"Generation {len(training.history)}: {done.positions_a_game:.0f} turns a game, "
                f"{done.drawn:.0%} drawn; loss {done.value_loss:.3f} in chances, "
                f"{done.prior_loss:.3f} in priors; the learner scores {done.challenge:.1%}{verdict}"
            )
        save()
    typer.echo(f"The weights are in {out}.")
