"""Learning the networks' weights from self-play: `spring-kingdom train`."""

from spring_kingdom._training.generations import Generation, Plan, Training
from spring_kingdom._training.weights import Weights
