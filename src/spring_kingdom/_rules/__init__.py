"""The options of a game, its components and the presets. Forms and files derive from these."""
