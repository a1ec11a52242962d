"""Into Altair and out of it."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
import vl_convert

from spring_kingdom._lab.reporting.theme import THEME


def chart_of(rows: Sequence[Mapping[str, object]]) -> Any:
    """A chart with no marks yet. Text reaches it only as data, which is never read as code."""
    return alt.Chart({"values": rows})


def svg(chart: Any, background: str = "transparent") -> str:
    """Any Altair chart, in the reports' look."""
    spec = chart.to_dict(validate=False) | {"config": THEME, "background": background}
    return vl_convert.vegalite_to_svg(spec)
