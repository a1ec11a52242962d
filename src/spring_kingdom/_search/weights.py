"""The learned weights, on disk. `spring-kingdom train` writes them."""

import io
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._util import Parts, changed, code_of, listed, write_bytes

SHIPPED = Path(__file__).with_name("weights.npz")
_INPUTS = (
    "spring_kingdom._search.evaluation.features",
    "spring_kingdom._search.questions",
    "spring_kingdom._search.traits",
)
_MOST_NAMED = 5

Matrix = NDArray[np.float32]


class Weights(NamedTuple):
    """Each network as a row for each input, then its bias, then its output."""

    value: Matrix
    priors: Matrix

    def save(self, path: Path, command: str) -> None:
        """Write them, with their inputs and their command. A failure leaves the old file whole."""
        value, priors = (matrix.astype(np.float16) for matrix in self)
        inputs, file = json.dumps(_inputs()), io.BytesIO()
        np.savez_compressed(file, value=value, priors=priors, inputs=inputs, command=command)
        write_bytes(path, file.getvalue())

    @staticmethod
    def load(path: Path) -> "Weights":
        """Read them, or raise `ValueError` if their rows stand for other inputs than today's."""
        with np.load(path) as stored:
            if "inputs" not in stored:
                raise _misfit(path, "do not say which inputs they were trained on")
            if others := changed(json.loads(str(stored["inputs"])), _inputs()):
                names = [name.removeprefix("spring_kingdom.") for name in others]
                names[_MOST_NAMED:] = ["more"] if names[_MOST_NAMED:] else []
                raise _misfit(path, f"were trained before a change to {listed(names, 'and')}")
            return Weights(stored["value"].astype(np.float32), stored["priors"].astype(np.float32))

    def packed(self) -> bytes:
        """As the structs of compiled code hold them."""
        return self.value.tobytes() + self.priors.tobytes()


@cache
def shipped() -> Weights:
    """The weights that the bots play with."""
    return Weights.load(SHIPPED)


def _inputs() -> Parts:
    """The code that lays the inputs out, and its constants, such as the steps and kinds of move."""
    return code_of(*_INPUTS, follow=lambda _: False)


def _misfit(path: Path, why: str) -> ValueError:
    return ValueError(
        f'the bots\' weights {why}. Train them again with: spring-kingdom train --out "{path}"\n'
        "If every input still means what it did, run tools/describe_weights.py instead."
    )
