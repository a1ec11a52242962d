"""Confidence sequences: intervals that hold at every size of a run at once.

So a run may be looked at, stopped or extended at will. These are the beta-binomial and normal
mixtures of Howard, Ramdas, McAuliffe and Sekhon, "Time-uniform, nonparametric, nonasymptotic
confidence sequences" (2021).
"""

import math

from scipy.optimize import brentq
from scipy.special import betaln

from spring_kingdom.lab.estimates import Estimate

# The mixtures' weight, in games. They are tightest at about eight times this, and change slowly.
_PRIOR = 25
_NEARLY_0 = 1e-12


def errors_wide(games: float, risk: float) -> float:
    """How many standard errors an interval reaches to each side: 3.1 at 400 games and 5% risk."""
    return math.sqrt((1 + _PRIOR / games) * math.log((1 + games / _PRIOR) / risk**2))


def is_ruled_out(share: float, seen: float, games: float, risk: float) -> bool:
    """Whether seeing one share in so many games rules out another as the true one."""
    return _excess(share, seen, games, risk) > 0


def share_interval(seen: float, games: float, risk: float) -> Estimate:
    """All the shares that are not ruled out. For independent games the risk is a strict bound."""
    seen = min(max(seen, 0.0), 1.0)  # sums of fractions can stray by a rounding error
    return Estimate(seen, _lowest(seen, games, risk), 1 - _lowest(1 - seen, games, risk))


def _lowest(seen: float, games: float, risk: float) -> float:
    if seen <= _NEARLY_0 or not is_ruled_out(_NEARLY_0, seen, games, risk):
        return 0.0
    return float(brentq(_excess, _NEARLY_0, min(seen, 1 - _NEARLY_0), args=(seen, games, risk)))


def _excess(share: float, seen: float, games: float, risk: float) -> float:
    """The log of the odds against a share, less that of the odds which rule it out."""
    hits, misses = seen * games, (1 - seen) * games
    a, b = _PRIOR * share, _PRIOR * (1 - share)
    mixture = float(betaln(a + hits, b + misses) - betaln(a, b))
    return mixture - hits * math.log(share) - misses * math.log1p(-share) + math.log(risk)
