"""The `puzzles` command."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import Seed


def puzzles(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write them.")] = Path(
        "puzzles.toml"
    ),
    games: Annotated[
        int,
        typer.Option(min=1, max=100_000, metavar="NUMBER", help="Games of self-play to search."),
    ] = 1000,
    count: Annotated[
        int, typer.Option(min=1, max=1000, metavar="NUMBER", help="The most puzzles to keep.")
    ] = 30,
    seed: Seed = 1,
) -> None:
    """Mine "win this turn" and "win in two" puzzles from self-play, each with its own idea."""
    from rich.console import Console
    from rich.progress import track

    from spring_kingdom._puzzles import Puzzle, picked, puzzles_of, to_toml

    out, console = out.expanduser(), Console(stderr=True)
    with bad_input(ValueError, OSError):
        if out.is_dir():
            raise ValueError(f"{out} is a folder; --out names the file to write")
        out.parent.mkdir(parents=True, exist_ok=True)
        out.open("a").close()  # a file that cannot be written should not cost the whole search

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
    with bad_input(OSError):
        out.write_text(to_toml(chosen, command), encoding="utf-8")
    for number, puzzle in enumerate(chosen, start=1):
        typer.echo(
            f"{number:3}. {puzzle.edition:9} win in {puzzle.turns}  {puzzle.grade:6} "
            f"1 in {puzzle.odds:<7,} {', '.join(puzzle.themes)}"
        )
    typer.echo(
        f"{len(chosen)} of the {sum(map(len, found))} puzzles in {played} games are in {out}."
    )
