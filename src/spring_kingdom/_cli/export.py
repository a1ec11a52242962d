"""The commands that copy what a host has stored: `export` and `backup`."""

from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import DataDir, data_folder
from spring_kingdom._util import counted


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    data_dir: DataDir = None,
) -> None:
    """Write every game as a record, and the players' feedback as CSV."""
    from spring_kingdom._play import StorageFailure
    from spring_kingdom._server import export

    with bad_input(StorageFailure, OSError):
        done = export(data_folder(data_dir), out.expanduser())
    typer.echo(f"{counted(done.records, 'record')} in {out / 'records'}")
    if done.unfinished:
        typer.echo(f"{counted(done.unfinished, 'unfinished game')} in {out / 'unfinished'}")
    typer.echo(f"{counted(done.feedback, 'row')} of feedback in {out / 'feedback.csv'}")
    if done.damaged:
        typer.echo(f"Left out: {counted(done.damaged, 'damaged game')}", err=True)


def backup(
    out: Annotated[Path, typer.Option(metavar="FILE.zip", help="The file to write.")],
    data_dir: DataDir = None,
) -> None:
    """Make one checked copy of all games and of the lab. The game may be running."""
    from spring_kingdom._play import StorageFailure
    from spring_kingdom._server import back_up

    with bad_input(StorageFailure, OSError):
        done = back_up(data_folder(data_dir), out.expanduser())
    typer.echo(
        f"{counted(done.games, 'game')} and {counted(done.lab_files, 'file')} of the lab in {out}"
    )
