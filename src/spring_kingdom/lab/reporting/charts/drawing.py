"""Into Altair and out of it."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import Any

import altair as alt

from spring_kingdom.lab.reporting.theme import THEME

# The renderer aborts its whole process when it cannot reserve memory, so it gets one of its own.
_RENDERER = """
import json, sys, vl_convert
json.dump([vl_convert.vegalite_to_svg(spec) for spec in json.load(sys.stdin)], sys.stdout)
"""
_PATIENCE = 600  # seconds; the lab's page renders at the lowest priority


class NotDrawn(Exception):
    """The renderer failed. The message says how."""


def chart_of(rows: Sequence[Mapping[str, object]]) -> Any:
    """A chart with no marks yet. Text reaches it only as data, which is never read as code."""
    return alt.Chart({"values": rows})


def svgs(charts: Sequence[Any], background: str = "transparent") -> list[str]:
    """Any Altair charts, in the reports' look."""
    if not charts:
        return []
    if not find_spec("vl_convert"):
        raise NotDrawn("their renderer, vl-convert, is not installed")
    look = {"config": THEME, "background": background}
    specs = json.dumps([chart.to_dict(validate=False) | look for chart in charts])
    command = [sys.executable, "-P", "-c", _RENDERER]
    try:
        ended = subprocess.run(
            command, input=specs.encode(), capture_output=True, timeout=_PATIENCE, check=False
        )
    except subprocess.TimeoutExpired:
        raise NotDrawn("their renderer did not answer") from None
    except OSError as error:
        raise NotDrawn(f"their renderer could not start: {error.strerror}") from None
    if ended.returncode == 1 and (said := ended.stderr.decode(errors="replace").strip()):
        raise NotDrawn(f"their renderer failed with {said.splitlines()[-1]}")
    if ended.returncode:
        raise NotDrawn("their renderer died, perhaps for lack of memory")
    return list(json.loads(ended.stdout))
