"""Spring Kingdom: join four castles with swords, shields and bows."""

from spring_kingdom._game import Game, Move, View
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove, MalformedMove, RecordError, RulesError

__all__ = [
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "RecordError",
    "Rules",
    "RulesError",
    "View",
]
