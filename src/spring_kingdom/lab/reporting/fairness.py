"""Whether the seats are even."""

import math
from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple

from scipy.special import ndtri

from spring_kingdom.lab.reporting.sequences import is_ruled_out
from spring_kingdom.lab.reporting.tallies import RISK, Tally

MARGIN = 0.05  # seats this near to an equal share count as even
_POWER = 0.8


class Fairness(NamedTuple):
    """`even` and `unfair` are shown within and beyond the margin; an `edge` may be either."""

    verdict: Literal["even", "edge", "unfair", "unknown", "confounded"]
    seat: int | None = None  # the furthest from its share, of those shown to differ from it


def fairness(shares: Sequence[Tally], risk: float = RISK) -> Fairness:
    """The verdict on each seat's share of the wins. Even seats are called uneven at that risk."""
    if not shares:
        return Fairness("unknown")
    even, risk = 1 / len(shares), seat_risk(len(shares), risk)
    off = {
        seat: share.value - even
        for seat, share in enumerate(shares, start=1)
        if share.against(even, risk)
    }
    # Of two seats, name the stronger.
    seat = max(off, key=lambda seat: (round(abs(off[seat]), 9), off[seat]), default=None)
    if all(share.is_near(even, MARGIN) for share in shares):
        return Fairness("even", seat)
    if seat is None:
        return Fairness("unknown")
    side = 1 if off[seat] > 0 else -1
    is_beyond = shares[seat - 1].against(even + side * MARGIN, risk) == side
    return Fairness("unfair" if is_beyond else "edge", seat)


def seat_risk(players: int, risk: float = RISK) -> float:
    """The risk for each seat. Two seats are one question, since one's share fixes the other's."""
    return risk if players == 2 else risk / players


def games_needed(players: int, risk: float = RISK) -> int:
    """How many won games find, four times in five, a seat that is `MARGIN` above its share."""
    even, risk = 1 / players, seat_risk(players, risk)
    unlucky = float(ndtri(_POWER)) * math.sqrt((even + MARGIN) * (1 - even - MARGIN))
    return next(
        games
        for games in count(500, 100)
        if is_ruled_out(even, even + MARGIN - unlucky / math.sqrt(games), games, risk)
    )
