"""The learned weights, which `spring-kingdom train` writes as a NumPy archive.

It is read with the standard library, so that playing needs no NumPy.
"""

import json
import struct
from functools import cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from spring_kingdom._game import Timeline
from spring_kingdom._native import paged, prebuilt
from spring_kingdom._search.evaluation import BoardSummary, Evaluation, evaluate
from spring_kingdom._search.networks import Networks
from spring_kingdom._util import Parts, changed, code_of, listed

SHIPPED = Path(__file__).with_name("weights.npz")
_INPUTS = "evaluation.features", "evaluation.patterns", "move_features"
_MOST_NAMED = 5


def load_weights(path: Path) -> bytes:
    """Both networks as their structs hold them, or `ValueError` if they had other inputs."""
    try:
        with ZipFile(path) as archive:
            arrays = {Path(n).stem: _array_data(archive.read(n)) for n in archive.namelist()}
    except BadZipFile:
        raise ValueError(f"{path} is not a whole file of weights") from None
    if "inputs" not in arrays:
        raise _misfit(path, "do not say which inputs they were trained on")
    if others := changed(json.loads(arrays["inputs"].decode("utf-32-le")), input_digests()):
        names = [name.removeprefix("spring_kingdom.") for name in others]
        names[_MOST_NAMED:] = ["more"] if names[_MOST_NAMED:] else []
        raise _misfit(path, f"were trained before a change to {listed(names, 'and')}")
    halves = arrays["value"] + arrays["priors"]
    count = len(halves) // 2
    return struct.pack(f"{count}f", *struct.unpack(f"<{count}e", halves))


@prebuilt
def shipped_weights() -> bytes:
    """The weights that the bots play with."""
    return load_weights(SHIPPED)


@cache
def shipped_networks() -> Networks:
    """They are shared, so nobody may change them."""
    return paged(Networks, shipped_weights())


def static_chances(timeline: Timeline) -> dict[int, float]:
    """Each seat's chance of winning by the shipped evaluation, with no search."""
    island, summary, evaluation = timeline.island, BoardSummary(), Evaluation()
    network = shipped_networks().value
    evaluate(island.options, island.board, timeline.state, network, summary, evaluation)
    return {seat: evaluation.chances[seat] for seat in range(1, island.rules.players + 1)}


def input_digests() -> Parts:
    """The code that lays the inputs out, and its constants, such as the steps and kinds of move."""
    return code_of(*(f"{__package__}.{name}" for name in _INPUTS), follow=lambda _: False)


def _array_data(npy: bytes) -> bytes:
    """What follows the header of a `.npy` file, whose length is in its bytes 8 and 9."""
    return npy[10 + int.from_bytes(npy[8:10], "little") :]


def _misfit(path: Path, why: str) -> ValueError:
    return ValueError(
        f'the bots\' weights {why}. Train them again with: spring-kingdom train --out "{path}"\n'
        "If every input still means what it did, run tools/describe_weights.py instead."
    )
