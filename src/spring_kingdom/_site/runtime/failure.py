"""Saying why a site could not be built."""

from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import CalledProcessError

_LINES_SHOWN = 15


class BuildFailure(Exception):
    """Its message names the cause, and what to do about it if that is known."""


@contextmanager
def doing(task: str) -> Iterator[None]:
    """Report a program that fails by the end of what it said."""
    try:
        yield
    except CalledProcessError as error:
        said = error.stderr.decode(errors="replace").splitlines()[-_LINES_SHOWN:]
        summary = f"{task} failed, with exit status {error.returncode}."
        raise BuildFailure("\n".join([summary, *said])) from None
