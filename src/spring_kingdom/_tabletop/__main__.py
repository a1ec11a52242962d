"""Reads a kit's data and writes its PDF. The server runs this, so that no game has to wait."""

import os
import sys
from contextlib import suppress

from spring_kingdom._tabletop import typeset

if __name__ == "__main__":
    with suppress(AttributeError, OSError):  # Windows has no `nice`
        os.nice(5)
    sys.stdout.buffer.write(typeset(sys.stdin.buffer.read().decode()))
