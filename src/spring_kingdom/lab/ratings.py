"""Elo ratings from the scores of pairings: the Bradley-Terry model, fitted by Newton's method."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from spring_kingdom.lab.estimates import Estimate, Z

_ELO = 400 / math.log(10)  # points for one unit of log-odds
_STEPS = 200
_SETTLED = 1e-9


def ratings(
    bots: Sequence[str], pairings: Mapping[tuple[str, str], tuple[float, float]]
) -> dict[str, Estimate]:
    """Ratings that average 0, from each pairing's score for its first bot and its games.

    Every pair is credited with one more game, a draw, so that a clean sweep has a finite rating.
    """
    games = 1 - np.eye(len(bots))
    points = games / 2
    for (one, other), (score, played) in pairings.items():
        i, j = bots.index(one), bots.index(other)
        points[i, j] += score * played
        points[j, i] += (1 - score) * played
    games = points + points.T
    strength = np.zeros(len(bots))
    for _ in range(_STEPS):
        expected = 1 / (1 + np.exp(strength - strength[:, None]))
        weights = games * expected * expected.T
        # Only differences can be known. The constant pins the average, and is taken off again.
        information = np.diag(weights.sum(axis=1)) - weights
        covariance = np.linalg.inv(information + 1 / len(bots)) - 1 / len(bots)
        step = covariance @ (points - games * expected).sum(axis=1)
        strength += step / max(1.0, np.abs(step).max())  # a long step can overshoot
        if np.abs(step).max() < _SETTLED:
            break
    errors = Z * np.sqrt(covariance.diagonal())
    return {
        bot: Estimate(*(float(_ELO * x) for x in (value, value - error, value + error)))
        for bot, value, error in zip(bots, strength, errors, strict=True)
    }
