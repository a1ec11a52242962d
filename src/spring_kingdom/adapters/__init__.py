"""The game in other frameworks. Each module here needs its own extra, so none is imported."""
