"""Errors, files, text and digests. Nothing here knows the game."""
