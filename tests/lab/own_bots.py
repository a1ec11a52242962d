"""Users' bots, good and bad. Tests name them by this file's path."""

import ctypes
import os
import random
import sys
import time

from spring_kingdom import View


class Plain:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return str(self.random.choice(view.legal_moves()))


class Noisy(Plain):
    def choose(self, view):
        print('{"move": "pass"}')
        os.write(1, b"thinking aloud\n")
        assert sys.stdin.read() == ""
        return super().choose(view)


class Spy(Plain):
    def choose(self, view):
        assert type(view) is View
        hands = view._timeline.state.hand
        assert not any(hands[3 - view.seat]), "the other hand has come into this process"
        return super().choose(view)


class Raises(Plain):
    def choose(self, view):
        return 1 / 0


class Exits(Plain):
    def choose(self, view):
        os._exit(7)


class Segfaults(Plain):
    def choose(self, view):
        return ctypes.memmove(0, b"x", 1) if os.name == "posix" else os.abort()


class Hangs(Plain):
    def choose(self, view):
        print("hanging in process", os.getpid())
        time.sleep(600)


class HangsInItsSecondGame(Hangs):
    games = 0

    def __init__(self, seed):
        super().__init__(seed)
        self.has_moved = False

    def choose(self, view):
        type(self).games += not self.has_moved
        self.has_moved = True
        return Plain.choose(self, view) if self.games == 1 else super().choose(view)


class Cheats(Plain):
    def choose(self, view):
        return "deploy bow Z9"


class Forgets(Plain):
    def choose(self, view):
        pass
