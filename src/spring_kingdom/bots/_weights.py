"""The learned weights, on disk. `spring-kingdom train` writes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SHIPPED = Path(__file__).with_name("weights.npz")

Matrix = NDArray[np.float32]


class Weights(NamedTuple):
    """Each network as a row for each input, then its bias, then its output."""

    value: Matrix
    priors: Matrix

    def save(self, path: Path, command: str) -> None:
        """Write them, with the command that made them. A failure leaves the old file whole."""
        draft = path.with_name(f"{path.name}.part")
        with draft.open("wb") as file:
            halves = (matrix.astype(np.float16) for matrix in self)
            np.savez_compressed(file, value=next(halves), priors=next(halves), command=command)
        draft.replace(path)

    @staticmethod
    def load(path: Path) -> "Weights":
        """Read them."""
        with np.load(path) as stored:
            return Weights(stored["value"].astype(np.float32), stored["priors"].astype(np.float32))

    def packed(self) -> bytes:
        """As the structs of compiled code hold them."""
        return self.value.tobytes() + self.priors.tobytes()


@cache
def shipped() -> Weights:
    """The weights that the bots play with."""
    return Weights.load(SHIPPED)
