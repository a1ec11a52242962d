"""Fitting a network of one hidden layer to choices: among seats, or among moves.

Both networks score each candidate, and a softmax turns a choice's scores into shares.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_BATCH = 256
_DECAY = 0.02


@dataclass
class Choices:
    """Many choices, with the candidates of each in a run of rows."""

    inputs: NDArray[Any]  # numbers; or, if integers, the inputs that are 1, padded with -1
    sizes: NDArray[np.int64]
    shares: Matrix

    def __post_init__(self) -> None:
        self.starts = np.cumsum(self.sizes) - self.sizes

    def pick(self, chosen: NDArray[np.int64]) -> "Choices":
        sizes = self.sizes[chosen]
        shift = self.starts[chosen] - (np.cumsum(sizes) - sizes)
        rows = np.arange(sizes.sum()) + np.repeat(shift, sizes)
        return Choices(self.inputs[rows], sizes, self.shares[rows])


def predict(weights: Matrix, choices: Choices) -> tuple[Matrix, Matrix]:
    """Each candidate's share, and its hidden layer."""
    inputs = choices.inputs
    summed = _sum_rows(inputs, weights) if inputs.dtype.kind == "i" else inputs @ weights[:-2]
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
    if choices.inputs.dtype.kind == "i":
        _add_to_rows(choices.inputs, back, grad)
    else:
        grad[:-2] = choices.inputs.T @ back
    grad[-2], grad[-1] = back.sum(axis=0), error @ hidden
    return grad, -float(choices.shares @ np.log(shares + 1e-9)) / len(choices.sizes)


def fit(
    weights: Matrix, choices: Choices, steps: int, rate: float, random: np.random.Generator
) -> float:
    """Improve the weights in place by AdamW, with a falling rate. Returns the late loss."""
    mean, variance = np.zeros_like(weights), np.zeros_like(weights)
    losses = []
    for step in range(1, steps + 1):
        grad, loss = gradient(
            weights, choices.pick(random.integers(len(choices.sizes), size=_BATCH))
        )
        mean += 0.1 * (grad - mean)
        variance += 0.01 * (grad * grad - variance)
        direction = mean / (1 - 0.9**step) / (np.sqrt(variance / (1 - 0.99**step)) + 1e-5)
        step_size = rate * min(step / 20, 1.02 - step / steps)
        weights -= step_size * (direction + _DECAY * weights)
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
