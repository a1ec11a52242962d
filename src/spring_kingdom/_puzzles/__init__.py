"""Two-player puzzles: proving them, playing the other side, and mining them from self-play.

Only `collection` can be imported without the engine.
"""
