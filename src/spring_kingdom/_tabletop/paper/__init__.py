"""The print-and-play kit."""

from spring_kingdom._tabletop.paper.kit import Paper, Printing, file_name, kit_data
from spring_kingdom._tabletop.paper.sheets import (
    LARGEST_SPACE,
    SMALLEST_SPACE,
    USUAL_SPACE,
    space_for,
)
