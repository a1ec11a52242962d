"""The built-in bots, users' own bots, and Quick setup.

A bot sees only a `View`, so none can cheat. The names in `__all__` are public; the others are for
this program's own packages.
"""

from spring_kingdom.bots._bots import Bot, choose_in_slices, make_bot
from spring_kingdom.bots._levels import NUMBERS, SKILLS
from spring_kingdom.bots._names import (
    LEVELS,
    QUICK,
    Level,
    Own,
    Search,
    is_own,
    names_in,
    parse,
    spelt,
)
from spring_kingdom.bots._own_files import OwnFiles, Seen, edited_since, joined
from spring_kingdom.bots._playable import Playable, UnplayableRules, playable_by
from spring_kingdom.bots._process import TIME_LIMIT, BotFailure, BotProcess
from spring_kingdom.bots._quick_setup import play_quick_setup, quick_setup

__all__ = ["Bot", "make_bot", "quick_setup"]
