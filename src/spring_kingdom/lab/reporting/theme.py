"""The reports' look. A report stands alone, so it carries its own colours, as on paper."""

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
