"""The island's shape, from observations: as a picture for convolutions, or as a graph.

A network may call these on its tensors, so that a replay buffer holds only the short observations.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._rules import STEPS, Grid
from spring_kingdom.adapters._parts import Spec, split

Numbers = NDArray[np.int64]


class Planes(NamedTuple):
    """The parts from `land` to `area_castles` on a grid, and where each space lies on it."""

    planes: Any  # by plane, row and column: a tensor if the observation was one
    rows: Numbers
    columns: Numbers


def planes_of(spec: Spec, observation: Any, cropped: bool) -> Planes:
    columns, rows, spaces = _island(spec, observation)
    if not cropped:
        spaces = np.pad(
            spaces, [(0, 0), *((0, spec.side - n) for n in spaces.shape[1:])], constant_values=-1
        )
    parts, games = spec.layout.observation, np.shape(observation)[:-1]
    starts = np.arange(0, parts.cells, spec.layout.spaces)[:, None, None]
    # Indexing is all that every library's tensors can do. Nobody is their own prisoner, so that
    # count is a 0 for the water.
    places = np.where(spaces[:, None] < 0, parts.prisoners, starts + spaces[:, None])
    flat = observation.reshape(-1, parts.size)
    planes = flat[np.arange(len(flat))[:, None, None, None], places]
    return Planes(
        planes.reshape((*games, *places.shape[1:])),
        rows.reshape(*games, -1),
        columns.reshape(*games, -1),
    )


def neighbours_of(spec: Spec, observation: Any, grid: Grid) -> Numbers:
    columns, rows, spaces = _island(spec, observation)
    games = np.arange(len(spaces))[:, None]
    is_land = spaces[games, rows, columns] == np.arange(spec.layout.spaces)
    shore = np.pad(spaces, [(0, 0), (1, 1), (1, 1)], constant_values=-1)
    beside = np.stack([shore[games, rows + 1 + r, columns + 1 + q] for q, r in STEPS[grid]], axis=1)
    found: Numbers = np.where(is_land[:, None], beside, -1)
    return found.reshape(*np.shape(observation)[:-1], *found.shape[1:])


def _island(spec: Spec, observation: Any) -> tuple[Numbers, Numbers, Numbers]:
    """For each game: every space's column and row, and a grid of the spaces' numbers."""
    seen, count = split(spec.observation, observation), spec.layout.spaces
    # A list is what any tensor can give, on any device.
    land = np.array(seen["land"].tolist(), np.bool_).reshape(-1, count)
    cells = np.array(seen["cells"].tolist()).reshape(-1, 2, count)
    columns, rows = np.rint(cells * spec.side).astype(np.int64).swapaxes(0, 1)
    spaces = np.full((len(land), rows.max() + 1, columns.max() + 1), -1)
    games, numbers = land.nonzero()
    spaces[games, rows[land], columns[land]] = numbers
    return columns, rows, spaces
