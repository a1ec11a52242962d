"""From a game to a row of numbers. `docs/reports.md` describes each column."""

from spring_kingdom.lab.measuring.columns import Row, schema
from spring_kingdom.lab.measuring.row import chances_by_turn, measure

__all__ = ["Row", "chances_by_turn", "measure", "schema"]
