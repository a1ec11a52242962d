#!/usr/bin/env python3
"""Play or test Spring Kingdom from a checkout, with nothing installed but Python.

python3 run.py [ARGUMENTS]       play; the arguments are those of `spring-kingdom`
python3 run.py site --out DIR    make the game into a website
python3 run.py test [ARGUMENTS]  run the tests; the arguments are those of pytest
python3 run.py exec COMMAND ...  run python, ruff, mypy or another development tool
"""

# Every Python must be able to parse this file, so that an old one can say that it is too old.
import platform
import sys

NEEDED = (3, 11)

if __name__ == "__main__":
    if sys.version_info[:2] < NEEDED:
        sys.exit(
            "Spring Kingdom needs Python 3.11 or newer, and this is Python "
            + platform.python_version()
            + ".\nGet a newer one from https://www.python.org/downloads/ and run this again."
        )

    from tools.launcher import main

    sys.exit(main(sys.argv[1:]))
