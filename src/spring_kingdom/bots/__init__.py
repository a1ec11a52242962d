"""Bots. Each sees only a `View`, so none can cheat."""

from spring_kingdom.bots._factory import Bot, make_bot

__all__ = ["Bot", "make_bot"]
