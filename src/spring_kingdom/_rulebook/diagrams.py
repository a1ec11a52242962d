"""The rulebook's examples. Each is a real position, and the engine plays its moves.

In a drawing the rows are tiles A, B and C, and seat 1 is Red.
"""

from typing import NamedTuple

from spring_kingdom._art import Board
from spring_kingdom._game import Game, View, board_of
from spring_kingdom._rules import Rules
from spring_kingdom.bots import play_quick_setup


class Picture(NamedTuple):
    """One board of a diagram, and a label for each ringed space."""

    title: str
    board: Board
    marks: dict[str, str]


class Diagram(NamedTuple):
    """A position with some spaces ringed, and perhaps what it becomes."""

    title: str
    before: View
    marks: dict[str, str]
    after: View | None = None

    def pictures(self) -> list[Picture]:
        """Before, and then any afterwards."""
        before = Picture(self.title, board_of(self.before), self.marks)
        if self.after is None:
            return [before]
        return [before, Picture(f"{self.title}, afterwards", board_of(self.after), {})]


def _example(
    title: str, board: str, *moves: str, first: str = "", ringed: str = "", **options: str | int
) -> Diagram:
    """The board after the move `first`, if there is one, and again after `moves`."""
    settings = "".join(f"{name} = {value}\n" for name, value in options.items())
    game = Game.from_position(f"{settings}hand 1 = sword shield\nhand 2 = bow\n[board]\n{board}")
    if first:
        game.play(first)
    before = game.view(None)
    for move in moves:
        game.play(move)
    marks = dict.fromkeys(ringed.split(), "")
    return Diagram(title, before, marks, game.view(None) if moves else None)


def _victory(castles: int) -> Diagram:
    road = ["1sw*", "1sw", "1sh*", ".", "1bo*", "1bo", "1sw*", "1sw", "1sh*", "1sh", "1bo*"]
    board = " ".join(road[: 2 * castles - 1]) + "\n2sw" + " ." * (2 * castles - 3)
    return _example("A win", board, "deploy shield A4", ringed="A4", castles_to_win=castles)


def _overwhelming(size: int) -> Diagram:
    board = "2sw " * (size + 1) + "\n" + "1bo " * size
    return _example("A group that overwhelms a larger one", board, overwhelm=size)


def _own_island(rules: Rules) -> dict[str, Diagram]:
    game = Game(rules, seed=0)
    start = game.view(None)
    names = {space: "" if space in start.castles() else space for space in start.spaces()}
    play_quick_setup(game, 3)
    return {
        "first_tile": Diagram("The starting tile", start, names),
        "island": Diagram("An island after setup", game.view(None), {}),
    }


_GATES = """
    .   .   .   .   *
      1sh *   .   .
"""
_DOMINATION = """
    1sw 1sw .   .   .
      .   1sw 2sh 2sh
"""
_STANDOFF = """
    .   .   .   .
      1sw 2sh 1sw
"""
_INCOME = """
    1sw* .   *   .   2bo*
      .   1sh .   .
"""
_THREATENED = """
    1sw 1sw 2bo 2bo
      .   .   2bo
"""
_SIEGE = """
    1sw 1sw .   .
      .   .   2sh*
"""
_ONSET = "deploy sword B2"


def diagrams(rules: Rules) -> dict[str, Diagram]:
    """Every example by name. Those that show one of the rules' numbers follow these rules."""
    return _own_island(rules) | {
        "victory": _victory(rules.castles_to_win),
        "overwhelming": _overwhelming(rules.overwhelm),
        "gates": _example("Two castles", _GATES, ringed="B2"),
        "domination": _example("Three swords beside two shields", _DOMINATION),
        "standoff": _example("A shield between two lone swords", _STANDOFF),
        "income": _example("The castles that pay", _INCOME, ringed="A1 A3"),
        "retreat": _example("A retreat", _THREATENED, "retreat A1"),
        "advance": _example(
            "An advance", _SIEGE, "attack B3", "advance A1", first=_ONSET, ringed="A1"
        ),
        "surrender": _example(
            "A surrender", _THREATENED, "deploy shield A1", ringed="A1", edition="prisoners"
        ),
        "capture": _example("A capture", _SIEGE, "attack B3", first=_ONSET, edition="prisoners"),
    }
