"""How the lab's commands begin, and how they end early."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import typer

from spring_kingdom._cli.failing import INTERRUPTED, bad_input
from spring_kingdom._util import MissingExtra, require


@contextmanager
def guarded() -> Iterator[None]:
    """Check for the `lab` extra, word the errors, and take a polite `kill` as Ctrl+C."""
    with ExitStack() as stack, bad_input(MissingExtra, ValueError, OSError):
        require("lab")
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
        try:
            yield
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
