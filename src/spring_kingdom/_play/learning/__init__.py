"""Lessons and puzzles, as the page takes them. The server keeps nothing of anybody's go at one."""

from spring_kingdom._play.learning.exercises import catalogue, hint, is_puzzle, standing

__all__ = ["catalogue", "hint", "is_puzzle", "standing"]
