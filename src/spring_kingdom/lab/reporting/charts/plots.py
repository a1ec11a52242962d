"""Charts with two axes."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from spring_kingdom._art import SEATS
from spring_kingdom.lab.reporting.charts.drawing import chart_of
from spring_kingdom.lab.reporting.theme import COLOURS, WIDTH

_INK, _GREEN = COLOURS["ink"], COLOURS["meadow"]
_DASHES = ([1, 0], [6, 3], [2, 2], [8, 3, 2, 3])
_PERCENT_AXIS = alt.Axis(format="%", tickCount=4, grid=True, domain=False, ticks=False)
_HALVES_AXIS = alt.Axis(format="%", values=[0, 0.5, 1], grid=True, domain=False, ticks=False)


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
    columns = chart_of(rows).mark_rect(color=_GREEN, stroke=COLOURS["surface"], cornerRadius=2)
    layers = [columns.encode(x=x, x2="to:Q", y=y, y2=alt.datum(0))]
    if middle is not None:
        at = chart_of([{"from": middle}]).encode(x=x)
        layers.append(at.mark_rule(color=_INK, strokeDash=[4, 3], strokeWidth=1.5))
        label = at.mark_text(text=f"median {middle:g}", dy=-7, fontWeight="bold")
        layers.append(label.encode(y=alt.value(0)))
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
    lines = chart_of(rows).mark_line(strokeWidth=2, strokeJoin="round")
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
    base = chart_of(rows).encode(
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
    base = chart_of(rows).encode(x=x)
    return _plot(
        170,
        chart_of([{"miss": 0}]).mark_rule(color=_INK, strokeDash=[4, 3]).encode(y=y),
        base.mark_line(color=COLOURS["accent"], interpolate="step-after").encode(y="best:Q"),
        base.mark_circle(color=COLOURS["sea"], size=55, opacity=1).encode(y=y),
    )


def _in_order(label: str) -> tuple[int, str]:
    return len(label) if label.isdigit() else 0, label


def _plot(height: int, *layers: Any) -> Any:
    fitting = alt.AutoSizeParams(type="fit-x", contains="content")
    return alt.layer(*layers).properties(width=WIDTH, height=height, autosize=fitting)
