"""Running the lab's commands."""

import json
import shlex
from pathlib import Path

from typer.testing import CliRunner

from spring_kingdom._cli import app

BRIEF = "--bots random --set round_limit=3 --workers 1"


def command(line, status=0):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def summary(line):
    return json.loads(command(f"{line} --json").stdout)


def record(number, run="run"):
    return Path(run, f"records/000001-001000/{number:06}.txt")
