"""The game as arrays of numbers, for learning agents. These need only NumPy.

The modules `gymnasium`, `pettingzoo` and `openspiel` each need an extra, so none is imported here.
"""

from spring_kingdom.adapters._batch import Batch
from spring_kingdom.adapters._numbers import Encoding
from spring_kingdom.adapters._policy import policy_bot

__all__ = ["Batch", "Encoding", "policy_bot"]
