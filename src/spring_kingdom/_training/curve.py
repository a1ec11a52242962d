"""The picture of a run's progress. It needs the `lab` extra."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import altair as alt

from spring_kingdom._util import write_text
from spring_kingdom.lab import Estimate
from spring_kingdom.lab.reporting import COLOURS, NotDrawn, svgs


def draw_curve(scores: Sequence[Estimate | None], path: Path) -> None:
    """Each promoted network's score against the first, with its 95% interval."""
    rows = [{"generation": 0, "value": 0.5, "low": 0.5, "high": 0.5}]
    rows += [{"generation": n, **score._asdict()} for n, score in enumerate(scores, 1) if score]
    span = alt.Scale(domain=[0, len(scores)], nice=False)
    base = alt.Chart({"values": rows}, width=480, height=260).encode(
        x=alt.X("generation:Q", title="Generation", scale=span, axis=alt.Axis(tickMinStep=1))
    )
    score = alt.Y(
        "value:Q",
        title="Score against the first weights",
        scale=alt.Scale(zero=False),
        axis=alt.Axis(format="%"),
    )
    band = base.mark_area(color=COLOURS["meadow"], opacity=0.2).encode(y="low:Q", y2="high:Q")
    line = base.mark_line(color=COLOURS["meadow"]).encode(y=score)
    points = base.mark_circle(color=COLOURS["meadow"], size=50, opacity=1).encode(y=score)
    with suppress(NotDrawn):
        write_text(path, *svgs([alt.layer(line, points, band)], background=COLOURS["surface"]))
