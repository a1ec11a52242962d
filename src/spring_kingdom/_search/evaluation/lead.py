"""The plain measure that `greedy` plays by, as a bot and as a batch's opponent."""

import math

from spring_kingdom._engine import Options, State
from spring_kingdom._native import shared
from spring_kingdom._search.evaluation.summary import BoardSummary

_UNIT_VALUE = 0.7  # in deployments saved


@shared
def lead_of(rules: Options, state: State, summary: BoardSummary, seat: int) -> float:
    """How much shorter a seat's route is than its nearest rival's, with an eye on units."""
    own = rival = -math.inf
    for each in range(1, rules.players + 1):
        side = summary.sides[each]
        units = len(state.units[each]) + int(bool(side.targets))
        standing = _UNIT_VALUE * units - side.route.cost
        if each == seat:
            own = standing
        else:
            rival = max(rival, standing)
    return math.inf if state.winner == seat else own - rival
