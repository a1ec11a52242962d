"""Spring Kingdom: join four castles with swords, shields and bows."""

from importlib import import_module
from typing import TYPE_CHECKING

from spring_kingdom._game.move import Move
from spring_kingdom._rules.rules import Rules
from spring_kingdom._util.errors import IllegalMove, MalformedMove, RecordError, RulesError

if TYPE_CHECKING:
    from spring_kingdom._game.game import Game
    from spring_kingdom._game.view import View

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

_NEED_NUMBA = {"Game": "spring_kingdom._game.game", "View": "spring_kingdom._game.view"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> type:
        # Importing Numba takes half a second, which `--help` and the first page must not wait for.
        if name not in _NEED_NUMBA:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_NEED_NUMBA[name]), name)
