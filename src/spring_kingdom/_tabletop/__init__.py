"""The game away from the browser: a kit to print, and a save for Tabletop Simulator.

It imports without the `tabletop` extra, which only `typeset` and `export` need.
"""

from spring_kingdom._tabletop.paper import (
    LARGEST_SPACE,
    SMALLEST_SPACE,
    USUAL_SPACE,
    Cover,
    Paper,
    Printing,
    file_name,
    kit_data,
    space_for,
)
from spring_kingdom._tabletop.simulator import export
from spring_kingdom._tabletop.typesetting import typeset
