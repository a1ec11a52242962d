"""Charts with a row for each figure. The labels stand above the bars, to suit a phone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import altair as alt

from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.charts.drawing import chart_of
from spring_kingdom.lab.reporting.theme import COLOURS, WIDTH
from spring_kingdom.lab.reporting.words import printable

_INK, _SOFT, _GREEN = COLOURS["ink"], COLOURS["ink-soft"], COLOURS["meadow"]
_ROW = 44  # pixels
_PLAIN_ZERO = "datum.value ? datum.label : '0'"
_LINE = 16
_ROOM = 54  # letters in a line


class Bar(NamedTuple):
    """A row of a chart."""

    label: str
    estimate: Estimate
    text: str
    colour: str = _GREEN
    mark: float | None = None  # what it is to be held against
    cautious: Estimate | None = None  # a wider interval


def bars(
    rows: Sequence[Bar],
    axis: str = "%",
    top: float | None = None,
    band: tuple[float, float] | None = None,
) -> Any:
    """Bars from 0, each with its interval. `axis` is a d3 format; `band` is shaded."""
    furthest = max(max(row.estimate.high, row.mark or 0, band[1] if band else 0) for row in rows)
    if top is None:
        top = min(furthest * 1.15, 1) if axis == "%" else furthest * 1.15
    base, x = _rows(rows), _x(0, top or 1, axis)
    return _framed(
        rows,
        base.mark_bar(color=COLOURS["surface-sunk"], cornerRadius=3).encode(
            x=alt.value(0), x2=alt.value(WIDTH), **_between(20, 34)
        ),
        *_band(base, band, x),
        base.mark_bar(cornerRadius=3).encode(
            x=x("value"), x2=alt.value(0), color=_own_colour(), **_between(20, 34)
        ),
        base.mark_rule(color=COLOURS["surface"], strokeWidth=5, strokeCap="round").encode(
            x=x("low"), x2="high:Q", y=_y(27)
        ),
        base.mark_rule(color=_INK, strokeWidth=2, strokeCap="round").encode(
            x=x("low"), x2="high:Q", y=_y(27)
        ),
        base.mark_point(shape="triangle-up", filled=True, color=_INK, size=60, opacity=1).encode(
            x=x("mark"), y=_y(38)
        ),
        *_labels(base),
    )


def changes(rows: Sequence[Bar], axis: str, margin: float) -> Any:
    """Differences about 0: a dot, a thick 95% interval and a thin cautious one."""
    ends = (abs(end) for row in rows for end in row.cautious or row.estimate)
    reach = 1.1 * max(*ends, margin)
    base, x = _rows(rows), _x(-reach, reach, axis)
    return _framed(
        rows,
        *_band(base, (-margin, margin), x),
        base.mark_rule(color=_SOFT).encode(x=alt.value(WIDTH / 2), **_between(17, 37)),
        base.mark_rule(strokeWidth=1.5).encode(
            x=x("far_low"), x2="far_high:Q", y=_y(27), color=_own_colour()
        ),
        base.mark_rule(strokeWidth=5).encode(
            x=x("low"), x2="high:Q", y=_y(27), color=_own_colour()
        ),
        base.mark_circle(size=130, opacity=1, stroke=COLOURS["surface"], strokeWidth=1.5).encode(
            x=x("value"), y=_y(27), color=_own_colour()
        ),
        *_labels(base),
    )


def _extra(rows: Sequence[Bar]) -> int:
    """The room for a line of their own, if any label would run into its figure."""
    return _LINE * any(len(row.label) + len(row.text) > _ROOM for row in rows)


def _rows(rows: Sequence[Bar]) -> Any:
    extra = _extra(rows)
    tops = ((_ROW + extra) * place + extra for place in range(len(rows)))
    return chart_of(
        [
            row.estimate._asdict()
            | {"label": _fitted(row.label), "label_y": top + 9 - extra, "text": row.text}
            | {"colour": row.colour, "mark": row.mark}
            | dict(zip(("far_low", "far_high"), (row.cautious or row.estimate)[1:], strict=True))
            | {f"y{drop}": top + drop for drop in (9, 17, 20, 27, 34, 37, 38)}
            for top, row in zip(tops, rows, strict=True)
        ]
    )


def _fitted(label: str) -> str:
    """Rule sets' names mostly differ at their ends, so it is the middle that goes."""
    label, half = printable(label, 1000), _ROOM // 2
    return label if len(label) <= _ROOM else f"{label[:half]}…{label[-half:]}"


def _x(low: float, high: float, axis: str) -> Any:
    scale = alt.Scale(domain=[low, high], nice=False)
    ticks = alt.Axis(format=axis, tickCount=5, domain=False, labelFlush=12, labelExpr=_PLAIN_ZERO)
    return lambda field: alt.X(f"{field}:Q", title=None, scale=scale, axis=ticks)


def _y(drop: int) -> Any:
    return alt.Y(f"y{drop}:Q", scale=None)


def _between(top: int, bottom: int) -> dict[str, Any]:
    return {"y": _y(top), "y2": f"y{bottom}:Q"}


def _own_colour() -> Any:
    return alt.Color("colour:N", scale=None)


def _band(base: Any, band: tuple[float, float] | None, x: Any) -> list[Any]:
    if band is None:
        return []
    ends = base.transform_calculate(start=str(band[0]), end=str(band[1]))
    shade = ends.mark_rect(color=COLOURS["band"], cornerRadius=2)
    return [shade.encode(x=x("start"), x2="end:Q", **_between(17, 37))]


def _labels(base: Any) -> list[Any]:
    return [
        base.mark_text(align="left").encode(
            x=alt.value(0), y=alt.Y("label_y:Q", scale=None), text="label:N"
        ),
        base.mark_text(align="right", fontWeight="bold").encode(
            x=alt.value(WIDTH), y=_y(9), text="text:N"
        ),
    ]


def _framed(rows: Sequence[Bar], *layers: Any) -> Any:
    padding = {"left": 5, "right": 5, "top": 2, "bottom": 22}
    chart, height = alt.layer(*layers), (_ROW + _extra(rows)) * len(rows)
    return chart.properties(width=WIDTH, height=height, autosize="none", padding=padding)
