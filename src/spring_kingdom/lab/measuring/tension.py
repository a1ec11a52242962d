"""The story that a game's chances tell: who led, and when it was over in all but name."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from spring_kingdom.lab.measuring.columns import STAGES, Row

CLEAR_LEAD = 0.2  # over the next seat; the evaluation wavers by less from one turn to the next
SURE = 0.9
# The columns that depend on the evaluation.
JUDGED = (
    *("start_favourite", "start_chance", "lead_changes", "first_sure", "winner_low"),
    *("settled_turns", *(f"leader_{stage}" for stage in STAGES)),
)

Chances = Sequence[float]  # from seat 1 on


def tension(by_turn: Sequence[Chances], winner: int | None) -> Row:
    """The columns that come from the chances at the start of each turn."""
    if not by_turn:
        return {}
    clear = [_leader(chances) for chances in by_turn if _lead(chances) >= CLEAR_LEAD]
    row: Row = {
        "start_favourite": _leader(by_turn[0]),
        "start_chance": round(max(by_turn[0]), 4),
        **{f"leader_{stage}": _leader(by_turn[len(by_turn) * stage // 100]) for stage in STAGES},
        "lead_changes": sum(one != other for one, other in pairwise(clear)),
        "first_sure": next((_leader(chances) for chances in by_turn if max(chances) >= SURE), None),
    }
    if winner:
        own = [chances[winner - 1] for chances in by_turn]
        row["winner_low"] = round(min(own), 4)
        # Backwards from the real result, so that a lead which was later lost settles nothing.
        row["settled_turns"] = sum(1 for _ in takewhile(lambda c: c >= SURE, reversed(own)))
    return row


def _leader(chances: Chances) -> int:
    return chances.index(max(chances)) + 1


def _lead(chances: Chances) -> float:
    *_, second, best = sorted(chances)
    return best - second
