"""How every command fails: one clear message and exit status 2."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

INTERRUPTED = 130  # the status that shells give to Ctrl+C


@contextmanager
def bad_input(*kinds: type[Exception], about: Path | None = None) -> Iterator[None]:
    """Report errors of these kinds as the user's to fix."""
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has seen enough, which Typer handles quietly
    except kinds as error:
        if isinstance(error, OSError) and error.strerror:
            subject, cause = error.filename or about, error.strerror
            if isinstance(error, FileExistsError) and subject and Path(subject).is_file():
                cause = "it is a file, where a folder is needed"  # all that mkdir can mean
        else:
            subject, cause = about, str(error)
        typer.echo(f"Error: {subject}: {cause}" if subject else f"Error: {cause}", err=True)
        raise typer.Exit(2) from None
