"""The reports' charts, in Altair. Labels stand above their bars, to suit a phone."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import altair as alt

from spring_kingdom._art import SEATS
from spring_kingdom.lab.estimates import Estimate
from spring_kingdom.lab.reporting.pages.theme import COLOURS, WIDTH
from spring_kingdom.lab.reporting.words import printable

_INK, _SOFT, _GREEN = COLOURS["ink"], COLOURS["ink-soft"], COLOURS["meadow"]
# Places in pixels. These classes have no types, but are far quicker than `alt.value`.
_at_x: Any = alt.XValue
_to_x: Any = alt.X2Value
_at_y: Any = alt.YValue
_ROW = 44  # pixels
_PLAIN_ZERO = "datum.value ? datum.label : '0'"
_LINE = 16
_ROOM = 54  # letters in a line
_DASHES = ([1, 0], [6, 3], [2, 2], [8, 3, 2, 3])
_PERCENT_AXIS = alt.Axis(format="%", tickCount=4, grid=True, domain=False, ticks=False)
_HALVES_AXIS = alt.Axis(format="%", values=[0, 0.5, 1], grid=True, domain=False, ticks=False)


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
            x=_at_x(0), x2=_to_x(WIDTH), **_between(20, 34)
        ),
        *_band(base, band, x),
        base.mark_bar(cornerRadius=3).encode(
            x=x("value"), x2=_to_x(0), color=_own_colour(), **_between(20, 34)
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
        base.mark_rule(color=_SOFT).encode(x=_at_x(WIDTH / 2), **_between(17, 37)),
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
    return _chart(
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
            x=_at_x(0), y=alt.Y("label_y:Q", scale=None), text="label:N"
        ),
        base.mark_text(align="right", fontWeight="bold").encode(
            x=_at_x(WIDTH), y=_y(9), text="text:N"
        ),
    ]


def _framed(rows: Sequence[Bar], *layers: Any) -> Any:
    padding = {"left": 5, "right": 5, "top": 2, "bottom": 22}
    chart, height = alt.layer(*layers), (_ROW + _extra(rows)) * len(rows)
    return chart.properties(width=WIDTH, height=height, autosize="none", padding=padding)


def histogram(counts: Mapping[int, int], title: str, middle: float | None = None) -> Any:
    """The share of the games at each value, in at most 30 bars, with a line at the median."""
    step = next(n for n in (1, 2, 4, 5, 10, 20, 50, 100, 10**4) if max(counts) < 30 * n)
    shares: dict[int, float] = {}
    for value, games in counts.items():
        start = value // step * step
        shares[start] = shares.get(start, 0) + games / sum(counts.values())
    rows = [{"from": n - 0.5, "to": n + step - 0.5, "share": share} for n, share in shares.items()]
    scale = alt.Scale(domain=[-0.5, max(max(shares) + step, 5) - 0.5], nice=False)
    x = alt.X("from:Q", title=title, scale=scale, axis=alt.Axis(format="d", tickMinStep=1))
    y = alt.Y("share:Q", title=None, axis=_PERCENT_AXIS)
    columns = _chart(rows).mark_rect(color=_GREEN, stroke=COLOURS["surface"], cornerRadius=2)
    layers = [columns.encode(x=x, x2="to:Q", y=y, y2=alt.Y2Datum(0))]
    if middle is not None:
        at = _chart([{"from": middle}]).encode(x=x)
        layers.append(at.mark_rule(color=_INK, strokeDash=[4, 3], strokeWidth=1.5))
        label = at.mark_text(text=f"median {middle:g}", dy=-7, fontWeight="bold")
        layers.append(label.encode(y=_at_y(0)))
    return _plot(150, *layers)


def chances(by_turn: Sequence[Sequence[float]]) -> Any:
    """Each seat's chance through one game."""
    rows = [
        {"turn": turn, "seat": f"Seat {seat}", "chance": round(chance, 3)}
        for turn, by_seat in enumerate(by_turn, start=1)
        for seat, chance in enumerate(by_seat, start=1)
    ]
    seats = [f"Seat {seat + 1}" for seat in range(len(by_turn[0]))]
    colours = [style.colour for style in SEATS.values()][: len(seats)]
    turns = alt.Scale(domain=[1, max(len(by_turn), 2)], nice=False)
    lines = _chart(rows).mark_line(strokeWidth=2, strokeJoin="round")
    return _plot(
        80,
        lines.encode(
            x=alt.X("turn:Q", title="Turn", scale=turns, axis=alt.Axis(format="d", tickMinStep=1)),
            y=alt.Y("chance:Q", title=None, scale=alt.Scale(domain=[0, 1]), axis=_HALVES_AXIS),
            color=alt.Color("seat:N", scale=alt.Scale(domain=seats, range=colours)),
            strokeDash=alt.StrokeDash("seat:N", scale=alt.Scale(domain=seats, range=_DASHES)),
        ),
    )


def grid(cells: Sequence[tuple[str, str, float, str]], across: str, down: str, span: float) -> Any:
    """Two options against each other. A cell is its column, its row, its value and its text.

    The shades cover at least `span`, so that trifling differences look it.
    """
    rows = [dict(zip(("x", "y", "value", "text"), cell, strict=True)) for cell in cells]
    plain: dict[str, Any] = {"domain": False, "ticks": False, "grid": False, "labelLimit": 70}
    xs = sorted({x for x, _, _, _ in cells}, key=_in_order)
    ys = sorted({y for _, y, _, _ in cells}, key=_in_order)
    base = _chart(rows).encode(
        x=alt.X(
            "x:N", title=across, scale=alt.Scale(domain=xs), axis=alt.Axis(labelAngle=0, **plain)
        ),
        y=alt.Y("y:N", title=down, scale=alt.Scale(domain=ys), axis=alt.Axis(**plain)),
    )
    least, most = min(cell[2] for cell in cells), max(cell[2] for cell in cells)
    shades = alt.Scale(
        domain=[least, max(most, least + span)],
        range=[COLOURS["surface-sunk"], COLOURS["sea"]],  # not green, since more is not better
        interpolate="rgb",
    )
    return _plot(
        34 * len(ys),
        base.mark_rect(stroke=COLOURS["surface"], strokeWidth=3, cornerRadius=5).encode(
            color=alt.Color("value:Q", scale=shades, legend=None)
        ),
        base.mark_text(fontWeight="bold").encode(text="text:N"),
    )


def progress(misses: Sequence[float]) -> Any:
    """A search's trials in order, and the best so far. At 0 and below, the aims look met."""
    rows = [{"n": n + 1, "miss": m, "best": min(misses[: n + 1])} for n, m in enumerate(misses)]
    x = alt.X("n:Q", title="Trial", axis=alt.Axis(format="d", tickMinStep=1))
    axis = alt.Axis(
        grid=True,
        domain=False,
        ticks=False,
        format="~f",
        values=[-1, -0.5, 0, 0.5, 1, 2, 3, 5, 10, 20, 50],
    )
    y = alt.Y("miss:Q", title="Miss", scale=alt.Scale(type="symlog"), axis=axis)
    base = _chart(rows).encode(x=x)
    return _plot(
        170,
        _chart([{"miss": 0}]).mark_rule(color=_INK, strokeDash=[4, 3]).encode(y=y),
        base.mark_line(color=COLOURS["accent"], interpolate="step-after").encode(y="best:Q"),
        base.mark_circle(color=COLOURS["sea"], size=55, opacity=1).encode(y=y),
    )


def _in_order(label: str) -> tuple[int, str]:
    return len(label) if label.isdigit() else 0, label


def _plot(height: int, *layers: Any) -> Any:
    fitting = alt.AutoSizeParams(type="fit-x", contains="content")
    return alt.layer(*layers).properties(width=WIDTH, height=height, autosize=fitting)


def _chart(rows: Sequence[Mapping[str, object]]) -> Any:
    """A chart with no marks yet. Text reaches it only as data, which is never read as code."""
    return alt.Chart({"values": rows})
