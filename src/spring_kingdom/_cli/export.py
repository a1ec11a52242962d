"""The `export` command."""

from pathlib import Path
from typing import Annotated

import typer

from spring_kingdom._cli.failing import bad_input
from spring_kingdom._cli.options import DataDir, data_folder
from spring_kingdom._text import counted


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    data_dir: DataDir = None,
) -> None:
    """Write every finished game as a record, and the players' feedback as CSV."""
    from spring_kingdom._server.refusals import StorageFailure
    from spring_kingdom._server.storage.export import export

    with bad_input(StorageFailure, OSError):
        done = export(data_folder(data_dir), out.expanduser())
    typer.echo(f"{counted(done.records, 'record')} in {out / 'records'}")
    typer.echo(f"{counted(done.feedback, 'row')} of feedback in {out / 'feedback.csv'}")
