"""The solo game as static files. `build` makes them, and `worker` runs in the visitor's browser."""
