"""The game as arrays of numbers, for learning agents. These two need only NumPy.

The modules `pettingzoo` and `openspiel` each need an extra, so neither is imported here.
"""

from spring_kingdom.adapters._batch import Batch
from spring_kingdom.adapters._numbers import Encoding

__all__ = ["Batch", "Encoding"]
