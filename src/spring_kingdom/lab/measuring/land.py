"""Distances over an island. Sets of spaces are plain integers here, which is the quickest."""

from collections.abc import Iterator
from itertools import islice

from spring_kingdom._game import Island
from spring_kingdom._native import Spaces
from spring_kingdom.lab.measuring.columns import DISTANCES


class Land:
    """The spaces of one game."""

    def __init__(self, island: Island) -> None:
        self.whole = int(island.board.land)
        self.coast = int(island.board.coast)
        neighbours = island.board.neighbours
        self._neighbours = [int(neighbours[space]) for space in range(len(island.names))]
        self._zones: dict[int, list[int]] = {}

    def rings(self, spaces: int) -> Iterator[int]:
        """These spaces, then those one step from them, and so on."""
        reached = ring = int(spaces)
        while ring:
            yield ring
            beside = 0
            for space in Spaces(ring):
                beside |= self._neighbours[space]
            ring = beside & ~reached
            reached |= ring

    def zones(self, castles: int) -> list[int]:
        """The spaces at each of `DISTANCES` from the nearest of these castles."""
        if castles not in self._zones:
            near = [*islice(self.rings(castles), len(DISTANCES) - 1)]
            near += [0] * (len(DISTANCES) - 1 - len(near))
            self._zones[castles] = [*near, self.whole - sum(near)]
        return self._zones[castles]

    def spread(self, spaces: Spaces) -> float:
        """The mean number of steps between two of these spaces, of which there are two or more."""
        total, later = 0, int(spaces)
        for space in spaces:
            later ^= 1 << space
            sought = later
            for steps, ring in enumerate(self.rings(1 << space)):
                total += steps * (ring & sought).bit_count()
                sought &= ~ring
                if not sought:
                    break
        return 2 * total / (len(spaces) * (len(spaces) - 1))
