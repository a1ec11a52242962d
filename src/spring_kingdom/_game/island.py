"""A board with its rules and the names of its spaces. It never changes, so games share it."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from string import ascii_uppercase

from spring_kingdom._engine import Board, State, Survey, add_space, find_targets, options_of, split
from spring_kingdom._game.move import SUITS
from spring_kingdom._game.notation import notation_of, shapes_of
from spring_kingdom._game.pieces import Unit
from spring_kingdom._native import Row, Spaces
from spring_kingdom._rules import Cell, Rules


class Island:
    """The land of one game, as far as it has been laid."""

    def __init__(self, rules: Rules, board: Board, names: tuple[str, ...]) -> None:
        self.rules = rules
        self.options = options_of(rules)
        self.board = board
        self.names = names
        self.notation = notation_of(names, shapes_of(rules))

    @staticmethod
    def of_cells(rules: Rules, cells: Mapping[str, Cell]) -> "Island":
        """An island of any shape, from at most 128 named and distinct cells."""
        board = Board()
        for q, r in cells.values():
            add_space(options_of(rules), board, q, r)
        return Island(rules, board, tuple(cells))

    def grown(self, board: Board) -> "Island":
        """The island of a board that has one tile more."""
        letter = ascii_uppercase[ascii_uppercase.index(self.names[-1][0]) + 1 if self.names else 0]
        added = (f"{letter}{number + 1}" for number in range(len(board.newest_tile)))
        return Island(self.rules, board, (*self.names, *added))

    @cached_property
    def cells(self) -> dict[str, Cell]:
        return {name: (self.board.q[i], self.board.r[i]) for i, name in enumerate(self.names)}

    def named(self, spaces: Spaces) -> tuple[str, ...]:
        return tuple(map(self.names.__getitem__, spaces))

    def units(self, state: State, spaces: Spaces) -> dict[str, Unit]:
        """The units on these spaces, in the order of the spaces."""
        found = {}
        for seat in range(1, self.rules.players + 1):
            if own := state.units[seat] & spaces:
                for number, suit in enumerate(SUITS):
                    found.update(dict.fromkeys(own & state.suits[number], Unit(seat, suit)))
        return {self.names[space]: found[space] for space in sorted(found)}

    def targets(self, state: State) -> Row[Spaces]:
        """What each seat could attack."""
        survey = Survey()
        find_targets(self.options, self.board, state, survey)
        return survey.targets

    def parts(self, spaces: Spaces) -> Iterator[Spaces]:
        """The connected parts of a set of spaces."""
        survey = Survey()
        survey.whole = spaces
        return (survey.parts[i] for i in range(split(self.board, survey)))

    def __reduce__(self) -> tuple[object, ...]:
        return Island, (self.rules, self.board, self.names)
