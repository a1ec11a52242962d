"""Draw the charts of docs/balance.md, from the runs that balance.sh leaves.

python tools/draw_balance.py [FOLDER]   # by default ./lab
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import altair as alt

from spring_kingdom._art import SEATS
from spring_kingdom.lab.reporting import COLOURS, MARGIN, svgs, titled

PICTURES = Path(__file__).resolve().parent.parent / "docs/images"
GAMES = [f"{edition}-{players}" for edition in ("coast", "prisoners") for players in (2, 3, 4)]
FIXES = ("rulings", "fixes", "more", "pairs")

Json = dict[str, Any]


def summaries(folder: Path) -> list[Json]:
    """One for each rule set of a run, a comparison or a sweep."""
    found: Json = json.loads((folder / "summary.json").read_text("utf-8"))
    return list(found.get("summaries", [found]))


def gaps(label: str, summary: Json, seats: int) -> Iterator[Json]:
    """How many points each of the first seats is from an equal share."""
    even = 1 / summary["rules"]["players"]
    for seat in range(1, seats + 1):
        share = summary["figures"][f"seat_{seat}"]
        points = {end: 100 * (share[end] - even) for end in ("value", "low", "high")}
        yield points | {"label": label, "series": f"Seat {seat}"}


def by_seat(title: str, folders: Iterable[Path]) -> Any:
    rows: list[Json] = []
    for folder in folders:
        [summary] = summaries(folder)
        rules = summary["rules"]
        rows += gaps(f"{rules['edition'].title()}, {rules['players']}", summary, rules["players"])
    return about_even(title, rows, reach=(-24, 24), step=46)


def about_even(title: str, rows: list[Json], reach: tuple[int, int], step: int) -> Any:
    x = alt.X("value:Q", title="Points from an equal share of the wins").scale(domain=reach)
    band = alt.Chart({"values": [{"value": -100 * MARGIN, "end": 100 * MARGIN}]})
    even = alt.Chart({"values": [{"value": 0}]}).mark_rule(color=COLOURS["ink-soft"])
    colours = [style.colour for style in SEATS.values()]
    return alt.layer(
        band.mark_rect(color=COLOURS["accent-soft"]).encode(x=x, x2="end:Q"),
        even.encode(x=x),
        dots(rows, x, colours),
    ).properties(title=title, width=300, height=step * len({row["label"] for row in rows}))


def dots(rows: list[Json], x: Any, colours: list[str]) -> Any:
    """A dot on its 95% interval for each row. A series has a shape as well as a colour."""
    series = list(dict.fromkeys(row["series"] for row in rows))
    legend = alt.Legend(orient="bottom", symbolSize=70) if series[1:] else None
    base = alt.Chart({"values": rows}).encode(
        y=alt.Y("label:N", sort=None, title=None).axis(
            grid=True, tickBand="extent", labelLimit=420
        ),
        yOffset=alt.YOffset("series:N", sort=series),
    )
    colour = alt.Color("series:N", legend=legend).scale(domain=series, range=colours)
    shape = alt.Shape("series:N", legend=legend).scale(domain=series)
    lines = base.mark_rule(strokeWidth=2).encode(x="low:Q", x2="high:Q", color=colour)
    marks = base.mark_point(filled=True, opacity=1, size=55).encode(x=x, color=colour, shape=shape)
    return lines + marks


def seats(lab: Path) -> Any:
    return alt.hconcat(
        by_seat("search:200", (lab / game for game in GAMES)),
        by_seat("search:2000", (lab / f"strong-{game}" for game in GAMES)),
    )


def tiles(lab: Path) -> Any:
    rows = [
        summary["median_turns_interval"]
        | {"label": summary["rules"]["tile"].title(), "series": edition.title()}
        for edition in ("coast", "prisoners")
        for summary in summaries(lab / f"{edition}-2-tiles")
    ]
    chart = dots(rows, alt.X("value:Q", title="Median turns"), [COLOURS["sea"], COLOURS["cliff"]])
    return chart.properties(title="Two players’ games, by tile", width=420, height=170)


def fixes(lab: Path) -> Any:
    [standard] = summaries(lab / "prisoners-2")
    rows = [*gaps("standard rules", standard, seats=1)]
    for name in FIXES:
        for summary in summaries(lab / f"prisoners-2-{name}")[1:]:
            rows += gaps(titled(summary["name"]), summary, seats=1)
    rows.sort(key=lambda row: -row["value"])
    return about_even("Seat 1 in two-player Prisoners", rows, reach=(-6, 26), step=21)


if __name__ == "__main__":
    runs = Path(sys.argv[1] if sys.argv[1:] else "lab")
    for draw in (seats, tiles, fixes):
        [picture] = svgs([draw(runs)], background=COLOURS["surface"])
        (PICTURES / f"balance-{draw.__name__}.svg").write_text(picture, "utf-8")
