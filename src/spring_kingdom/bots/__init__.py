"""Bots. Each sees only a `View`, so none can cheat."""

from spring_kingdom.bots import _quick_setup
from spring_kingdom.bots._factory import Bot, make_bot
from spring_kingdom.bots._levels import LEVELS
from spring_kingdom.bots._names import QUICK, Level, Own, Search, is_own, names_in, parse
from spring_kingdom.bots._own_files import OwnFiles
from spring_kingdom.bots._quick_setup import chances, quick_setup, value_network
from spring_kingdom.bots._searching import SIMULATIONS, SearchBot, _networks, first_impressions

__all__ = ["Bot", "make_bot"]
