"""How good a position is, from the board and the hands that are known.

It is compiled before the search, for Quick setup.
"""

from spring_kingdom._search.evaluation.chances import Evaluation, ValueNetwork, evaluate
from spring_kingdom._search.evaluation.features import (
    ROUTE_COST,
    SEAT_FEATURES,
    TABLE_FEATURES,
    UNITS,
    Features,
    extract_features,
)
from spring_kingdom._search.evaluation.lead import lead_of
from spring_kingdom._search.evaluation.patterns import MAX_PATTERNS, PATTERNS
from spring_kingdom._search.evaluation.summary import BoardSummary, chief_rival, summarise
