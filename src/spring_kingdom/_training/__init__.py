"""Learning the weights from self-play: `spring-kingdom train`."""
