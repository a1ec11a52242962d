"""The reports' look, and the renderer that gives it to a chart.

A report stands alone, so it carries its own colours, for day and for night.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from spring_kingdom._art import palette

WIDTH = 340  # of a chart, in pixels: a phone shows it at about its own size

COLOURS = {
    "paper": "#fbf5e6",
    "surface": "#fffdf7",
    "surface-sunk": "#f1e8d2",
    "line": "#dccfae",
    "ink": palette.INK,
    "ink-soft": "#596153",
    "accent": "#2c6e3f",
    "accent-strong": "#1d4f2c",
    "accent-soft": "#e2f0d5",
    "danger": "#a82a26",
    "warning": "#8a5a00",
    "unsure": "#8d8162",
    "band": "#ffe9a3",
    "cream": palette.CREAM,
    "meadow": palette.TURF,
    "cliff": palette.CLIFF,
    "sea": palette.SEA,
    "deep-sea": "#123c4a",
    "on-sea": "#123c4a",
    "sky": palette.SEA,
}
# Those that differ when the reader's system is dark. A report runs no script, so has no switch.
NIGHT = {
    "paper": "#141c2b",
    "surface": "#1d283b",
    "surface-sunk": "#2a374e",
    "line": "#35435c",
    "ink": "#efeadc",
    "ink-soft": "#aeb8c9",
    "accent": "#8fd39a",
    "accent-strong": "#b4e6b6",
    "danger": "#ff9d8f",
    "warning": "#f0c76a",
    "unsure": "#9aa8c2",
    "band": "#5a4f26",
    "meadow": "#4c8a45",
    "on-sea": "#dce8f5",
    "sky": "#15405c",
}

# Vega-Lite's `config`. The fonts have the same widths, which the layout is worked out from.
THEME = {
    "aria": False,  # the page describes each chart as a whole
    "font": "Liberation Sans, Arial, Helvetica, sans-serif",
    "padding": 5,
    "view": {"stroke": None},
    "text": {"color": COLOURS["ink"], "fontSize": 13},
    "axis": {
        "domainColor": COLOURS["line"],
        "grid": False,
        "gridColor": COLOURS["surface-sunk"],
        "labelColor": COLOURS["ink-soft"],
        "labelFontSize": 12,
        "labelPadding": 4,
        "tickColor": COLOURS["line"],
        "tickCount": 6,
        "titleColor": COLOURS["ink-soft"],
        "titleFontSize": 12,
        "titleFontWeight": "normal",
    },
    "legend": {
        "labelColor": COLOURS["ink"],
        "labelFontSize": 12,
        "offset": 6,
        "orient": "top",
        "symbolSize": 300,
        "title": None,
    },
}

# The renderer aborts its whole process when it cannot reserve memory, so it gets one of its own.
_RENDERER = """
import json, sys, vl_convert
json.dump([vl_convert.vegalite_to_svg(spec) for spec in json.load(sys.stdin)], sys.stdout)
"""
_TIMEOUT = 600  # seconds; the lab's page renders at the lowest priority


class NotDrawn(Exception):
    """The renderer failed. The message says how."""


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
            command, input=specs.encode(), capture_output=True, timeout=_TIMEOUT, check=False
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
