"""Settings for every test."""

import gc
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

import pytest

# A bad index in compiled code corrupts memory silently. Numba reads this once, on import.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
# The tests already fill the cores, so these libraries' own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("POLARS_MAX_THREADS", "1")
gc.set_threshold(50_000)  # a worker holds every library, which makes each collection dear


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--firefox", action="store_true", help="the main browser tests, on Firefox")
    parser.addoption("--site", action="store_true", help="the browser tests, on the static site")
    parser.addoption("--learners", action="store_true", help="train agents, with PyTorch")
    parser.addoption("--all-puzzles", action="store_true", help="prove every puzzle, not a sample")


def pytest_sessionstart(session: pytest.Session) -> None:
    """Compile once, before parallel workers start, or each of them would."""
    if session.config.pluginmanager.has_plugin("dsession"):
        subprocess.run([sys.executable, "-m", "spring_kingdom._search"], check=True)
        if session.config.getoption("site"):
            with TemporaryDirectory() as out:
                command = [sys.executable, "-m", "spring_kingdom", "site", "--out", out]
                subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
