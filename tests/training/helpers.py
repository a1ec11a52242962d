import numpy as np

from spring_kingdom._search.weights import SHIPPED
from spring_kingdom._training import Weights


def shipped_matrices():
    with np.load(SHIPPED) as stored:
        return Weights(stored["value"].astype(np.float32), stored["priors"].astype(np.float32))
