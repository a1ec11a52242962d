"""Actions and observations as numbers, compiled. Every adapter shares this one encoding."""

from spring_kingdom.adapters._encoding.actions import action_of, mark_legal
from spring_kingdom.adapters._encoding.layout import ActionParts, Layout, ObservationParts
from spring_kingdom.adapters._encoding.observations import (
    LARGEST_GROUP,
    MOST_JOINED,
    Drawing,
    observe,
)
from spring_kingdom.adapters._encoding.opponents import OPPONENTS, Opponents, opponent_move
from spring_kingdom.adapters._encoding.stepping import (
    ENDING,
    MOVER,
    REPORT_LENGTH,
    RESTART,
    WINNER,
    Slot,
    Stepper,
    dealt_move,
    step_all,
)
