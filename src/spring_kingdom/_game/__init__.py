"""The friendly API over the engine: games, views, notation and records."""
