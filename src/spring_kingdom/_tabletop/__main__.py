"""Reads a kit's data and writes its PDF. The server runs this, so that no game has to wait."""

import sys

from spring_kingdom._tabletop import typeset
from spring_kingdom._util import lower_priority

if __name__ == "__main__":
    lower_priority(5)
    sys.stdout.buffer.write(typeset(sys.stdin.buffer.read().decode()))
