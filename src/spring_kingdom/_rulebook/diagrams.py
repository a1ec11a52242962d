"""The rulebook's examples: real positions, which the engine plays by the book's own rules.

In a drawing the rows are tiles A, B and C, and seat 1 is Red.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spring_kingdom._art import Board
from spring_kingdom._game import Game, View, board_of
from spring_kingdom._rules import OPTIONS, Rules, spell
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


# An example is a few turns of two players, on hexagons, with cards to spare.
_STAGED = ("players", "tile", "cards_per_suit", "quiet_limit", "round_limit")


def _example(
    title: str, board: str, rules: Rules, moves: str = "", *, first: str = "", ringed: str = ""
) -> Diagram:
    """The board after the move `first`, if there is one, and again after `moves`."""
    names = (option.name for option in OPTIONS if option.name not in _STAGED)
    settings = "".join(f"{name} = {spell(getattr(rules, name))}\n" for name in names)
    hands = f"hand 1 = {'sword' if first else 'shield'}\nhand 2 = bow"
    game = Game.from_position(f"{settings}mover = 1\nturn = 9\n{hands}\n[board]\n{board}", seed=0)
    if first:
        game.play(first)
    before = game.view(None)
    for move in filter(None, moves.split(", ")):
        game.play(move)
    marks = dict.fromkeys(ringed.split(), "")
    return Diagram(title, before, marks, game.view(None) if moves else None)


def _first_tile(rules: Rules) -> Diagram:
    start = Game(rules, seed=0).view(None)
    names = {space: "" if space in start.castles() else space for space in start.spaces()}
    return Diagram("The starting tile", start, names)


def _island(rules: Rules) -> Diagram:
    game = Game(rules, seed=0)
    play_quick_setup(game, 3)
    return Diagram("An island after setup", game.view(None), {})


def _victory(rules: Rules) -> Diagram:
    road = ["1sw*", "1sw", "1sh*", ".", "1bo*", "1bo", "1sw*", "1sw", "1sh*", "1sh", "1bo*"]
    length = 2 * rules.castles_to_win - 1
    board = " ".join(road[:length]) + "\n2sw" + " ." * (length - 2)
    return _example("A win", board, rules, "deploy shield A4", ringed="A4")


def _overwhelming(rules: Rules) -> Diagram:
    board = "2sw " * (rules.overwhelm + 1) + "\n" + "1bo " * rules.overwhelm
    return _example("A group that overwhelms a larger one", board, rules)


def _siege(title: str, rules: Rules, then: str = "", ringed: str = "") -> Diagram:
    """An attack on a castle by three swords, or by as many as its defence calls for."""
    (garrison,) = _example(title, "2sh* .", rules).before.groups()
    swords = max(3, garrison.falls_to)
    board = "1sw " * (swords - 1) + ". .\n" + ". " * (swords - 1) + "2sh*"
    onset = f"deploy sword B{swords - 1}"
    return _example(title, board, rules, f"attack B{swords}, {then}", first=onset, ringed=ringed)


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
_DEFENCE = """
    .   .   .   .   .
      2sh 1sw 1sw 2sh*
"""
_INCOME = """
    1sw* .   *   .   2bo*
      .   1sh .   .
"""
_THREATENED = """
    1sw 1sw 2bo 2bo
      .   .   2bo
"""

# Each can be drawn for any rules whose book shows it.
DIAGRAMS: dict[str, Callable[[Rules], Diagram]] = {
    "first_tile": _first_tile,
    "island": _island,
    "victory": _victory,
    "overwhelming": _overwhelming,
    "gates": partial(_example, "Two castles", _GATES, ringed="B2"),
    "domination": partial(_example, "Three swords beside two shields", _DOMINATION),
    "standoff": partial(_example, "A shield between two lone swords", _STANDOFF),
    "defence": partial(_example, "A shield in the open, and one in a castle", _DEFENCE),
    "income": partial(_example, "The castles that pay", _INCOME, ringed="A1 A3"),
    "retreat": partial(_example, "A retreat", _THREATENED, moves="retreat A1"),
    "surrender": partial(
        _example, "A surrender", _THREATENED, moves="deploy shield A1", ringed="A1"
    ),
    "capture": partial(_siege, "A capture"),
    "advance": partial(_siege, "An advance", then="advance A1", ringed="A1"),
}
