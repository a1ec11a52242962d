"""Declare that weights still fit the networks' inputs, after an edit that kept their meaning.

python3 run.py exec python tools/describe_weights.py [FILE]
"""

import sys
from pathlib import Path

import numpy as np

from spring_kingdom._search.weights import SHIPPED
from spring_kingdom._training import Weights

if __name__ == "__main__":
    path = Path(sys.argv[1]) if sys.argv[1:] else SHIPPED
    with np.load(path) as stored:
        weights, command = Weights(stored["value"], stored["priors"]), str(stored["command"])
    weights.save(path, command)
