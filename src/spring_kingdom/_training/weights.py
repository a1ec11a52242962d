"""The two networks as matrices, and their file."""

import io
import json
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._native import WIDTH
from spring_kingdom._search import BLOCK_ROWS, BLOCKS, Networks, input_digests, load_weights
from spring_kingdom._search.evaluation import PATTERNS, ROUTE_COST, UNITS
from spring_kingdom._training.fitting import Matrix
from spring_kingdom._training.inputs import NUMBERS
from spring_kingdom._util import write_bytes

_VALUE_ROWS = NUMBERS + 2 * PATTERNS + 2


class Weights(NamedTuple):
    """Each network as a row for each input, then its bias, then its output."""

    value: Matrix
    priors: Matrix

    @classmethod
    def initial(cls, random: np.random.Generator) -> Self:
        """Noise, but for a bias towards short routes and many units, so that games end."""
        value = random.normal(0, 0.1, (_VALUE_ROWS, WIDTH))
        priors = random.normal(0, 0.05, (BLOCKS * BLOCK_ROWS + 2, WIDTH))
        value[-1] *= 0.1
        value[:, 0] = value[NUMBERS:-2] = 0
        value[[ROUTE_COST, UNITS, -2, -1], 0] = -1.5, 1, 4, 2
        return cls(value.astype(np.float32), priors.astype(np.float32))

    @classmethod
    def load(cls, path: Path) -> Self:
        """It raises `ValueError` if they were trained on other inputs."""
        rows = np.frombuffer(load_weights(path), np.float32).reshape(-1, WIDTH).copy()
        return cls(rows[:_VALUE_ROWS], rows[_VALUE_ROWS:])

    def save(self, path: Path, command: str) -> None:
        """Write them, with their inputs and their command."""
        value, priors = (matrix.astype("<f2", order="C") for matrix in self)
        inputs = json.dumps(input_digests())
        save_arrays(path, value=value, priors=priors, inputs=inputs, command=command)

    def as_saved(self) -> "Weights":
        """A copy, rounded as a file would round it."""
        return Weights(*(matrix.astype(np.float16).astype(np.float32) for matrix in self))

    def networks(self) -> Networks:
        return Networks.from_buffer_copy(self.value.tobytes() + self.priors.tobytes())


def save_arrays(path: Path, **arrays: Any) -> None:
    """A failure leaves the old file whole."""
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    write_bytes(path, file.getvalue())


def load_arrays(path: Path) -> dict[str, NDArray[Any]]:
    with np.load(path) as stored:
        return dict(stored)
