"""The reports' charts. Each is an Altair chart, which `svgs` draws."""

from spring_kingdom.lab.reporting.charts.drawing import NotDrawn, svgs
from spring_kingdom.lab.reporting.charts.plots import chances, grid, histogram, progress
from spring_kingdom.lab.reporting.charts.rows import Bar, bars, changes

__all__ = ["Bar", "NotDrawn", "bars", "chances", "changes", "grid", "histogram", "progress", "svgs"]
