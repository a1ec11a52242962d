"""Settings for every test."""

import os
import subprocess
import sys

import pytest

# A bad index in compiled code corrupts memory silently. Numba reads this once, on import.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")


def pytest_sessionstart(session: pytest.Session) -> None:
    """Compile once, before parallel workers start, or each of them would."""
    if session.config.pluginmanager.has_plugin("dsession"):
        subprocess.run([sys.executable, "-m", "spring_kingdom._warmup"], check=True)
