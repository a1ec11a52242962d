"""Learning the networks' weights from self-play: `spring-kingdom train`."""

from spring_kingdom._training.generations import Weights, train
