"""Fitting a network of one hidden layer to choices: among seats, or among moves.

Both networks score each candidate, and a softmax turns a choice's scores into shares.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_DECAY = 0.02


class Optimiser(NamedTuple):
    """AdamW's settings. The last two keep an input that is seldom active from learning noise."""

    batch: int
    epsilon: float
    sparse_decay: float


@dataclass
class Choices:
    """Many choices, with the candidates of each in a run of rows."""

    numbers: NDArray[Any]  # the first inputs
    active: NDArray[np.int16]  # which of the others are 1, padded with -1
    sizes: NDArray[np.int64]
    shares: Matrix

    def __post_init__(self) -> None:
        self.starts = np.cumsum(self.sizes) - self.sizes

    def pick(self, chosen: NDArray[np.int64]) -> "Choices":
        sizes = self.sizes[chosen]
        shift = self.starts[chosen] - (np.cumsum(sizes) - sizes)
        rows = np.arange(sizes.sum()) + np.repeat(shift, sizes)
        return Choices(self.numbers[rows], self.active[rows], sizes, self.shares[rows])


def predict(weights: Matrix, choices: Choices) -> tuple[Matrix, Matrix]:
    """Each candidate's share, and its hidden layer."""
    numbers = choices.numbers.astype(np.float32)
    summed = numbers @ weights[: numbers.shape[1]] + _sum_rows(choices.active, weights)
    hidden = np.maximum(summed + weights[-2], 0)
    scores = hidden @ weights[-1]
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, choices.starts), choices.sizes))
    return odds / np.repeat(np.add.reduceat(odds, choices.starts), choices.sizes), hidden


def gradient(weights: Matrix, choices: Choices) -> tuple[Matrix, float]:
    """Of the mean cross-entropy; and that mean."""
    shares, hidden = predict(weights, choices)
    error = (shares - choices.shares) / len(choices.sizes)
    back = error[:, None] * weights[-1] * (hidden > 0)
    grad = np.zeros_like(weights)
    grad[: choices.numbers.shape[1]] = choices.numbers.astype(np.float32).T @ back
    _add_to_rows(choices.active, back, grad)
    grad[-2], grad[-1] = back.sum(axis=0), error @ hidden
    return grad, -float(choices.shares @ np.log(shares + 1e-9)) / len(choices.sizes)


def fit(
    weights: Matrix,
    choices: Choices,
    steps: int,
    rate: float,
    optimiser: Optimiser,
    random: np.random.Generator,
) -> float:
    """Improve the weights in place by AdamW, with a falling rate. Returns the late loss."""
    mean, variance = np.zeros_like(weights), np.zeros_like(weights)
    decay, losses = np.full((len(weights), 1), _DECAY, np.float32), []
    decay[choices.numbers.shape[1] : -2] = optimiser.sparse_decay
    for step in range(1, steps + 1):
        chosen = random.integers(len(choices.sizes), size=optimiser.batch)
        grad, loss = gradient(weights, choices.pick(chosen))
        mean += 0.1 * (grad - mean)
        variance += 0.01 * (grad * grad - variance)
        spread = np.sqrt(variance / (1 - 0.99**step)) + optimiser.epsilon
        step_size = rate * min(step / 20, 1.02 - step / steps)
        weights -= step_size * (mean / (1 - 0.9**step) / spread + decay * weights)
        losses.append(loss)
    return float(np.mean(losses[steps // 2 :]))


_kernel: Callable[[Any], Callable[..., Any]] = numba.njit(nogil=True)


@_kernel
def _sum_rows(rows: NDArray[np.int16], weights: Matrix) -> Matrix:
    summed = np.zeros((len(rows), weights.shape[1]), np.float32)
    for i in range(len(rows)):
        target = summed[i]
        for row in rows[i]:
            if row >= 0:
                source = weights[row]
                for j in range(len(target)):
                    target[j] += source[j]
    return summed


@_kernel
def _add_to_rows(rows: NDArray[np.int16], back: Matrix, grad: Matrix) -> None:
    for i in range(len(rows)):
        source = back[i]
        for row in rows[i]:
            if row >= 0:
                target = grad[row]
                for j in range(len(source)):
                    target[j] += source[j]
