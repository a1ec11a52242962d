"""A board with its rules, the names of its spaces, and the engine's code for each `Move` on it."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from operator import itemgetter
from string import ascii_uppercase

from spring_kingdom._engine import (
    ORIGIN,
    Board,
    State,
    Survey,
    add_space,
    cells_of,
    find_closed,
    find_groups,
    find_targets,
    moves,
    options_of,
    pack,
    split,
    unpack,
    unpack_kind,
)
from spring_kingdom._game.move import KINDS, SUITS, Move
from spring_kingdom._game.pieces import Area, Group, Unit
from spring_kingdom._native import Row, Spaces
from spring_kingdom._rules import Cell, Rules, anchored
from spring_kingdom._util import IllegalMove

_KINDS: dict[str, int] = {kind: getattr(moves, kind.upper()) for kind in KINDS}
_KIND_NAMES = {number: name for name, number in _KINDS.items()}
_PILES = {moves.FROM_DECK: "deck", moves.FROM_DISCARD: "discard"}
_FEW_SHAPES = 3  # with more, the ways to lay a tile are too many to keep

Shapes = tuple[tuple[Cell, ...], ...]


class Island:
    """The land of one game, as far as it has been laid."""

    def __init__(self, rules: Rules, board: Board, names: tuple[str, ...]) -> None:
        self.rules = rules
        self.options = options_of(rules)
        self.board = board
        self.names = names
        self.notation = _notation_of(names, _shapes(rules))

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

    def areas(self, state: State) -> Iterator[Area]:
        """Every area on the board, by seat."""
        for seat in range(1, self.rules.players + 1):
            for area in self.parts(state.units[seat]):
                yield Area(seat, self.named(area), self.named(area & state.castles))

    def groups(self, state: State) -> Iterator[Group]:
        """Every group, by seat and suit."""
        seats, found, survey = range(1, self.rules.players + 1), self.targets(state), Survey()
        targets = {seat: found[seat] for seat in seats}
        for seat in seats:
            for number, suit in enumerate(SUITS):
                survey.whole = state.units[seat] & state.suits[number]
                for i in range(find_groups(self.options, self.board, state, survey)):
                    group, strength = survey.parts[i], (survey.defence[i], survey.falls_to[i])
                    hunters = tuple(other for other in seats if targets[other] & group)
                    yield Group(seat, suit, self.named(group), hunters, *strength)

    def closed(self, state: State) -> Spaces:
        """The spaces that a slow start closes this turn."""
        survey = Survey()
        find_closed(self.options, self.board, state, survey)
        return survey.whole

    def parts(self, spaces: Spaces) -> Iterator[Spaces]:
        """The connected parts of a set of spaces."""
        survey = Survey()
        survey.whole = spaces
        return (survey.parts[i] for i in range(split(self.board, survey)))

    def __reduce__(self) -> tuple[object, ...]:
        return Island, (self.rules, self.board, self.names)


class Notation:
    """The move of each code, built once: building a move costs more than playing it."""

    def __init__(self, names: tuple[str, ...], shapes: Shapes) -> None:
        self.names = names
        self.shapes = shapes
        self._numbers = {name: number for number, name in enumerate(names)}
        self._codes: dict[str, int] = {}
        self._moves: dict[int, Move] = {}

    def __getitem__(self, code: int) -> Move:
        move = self._moves.get(code)
        if move is None:
            move = self._decode(code)
            if not move.cells or len(self.shapes) <= _FEW_SHAPES:
                self._moves[code] = move
                self._codes[str(move)] = code
        return move

    def moves(self, codes: list[int]) -> list[Move]:
        """The moves of these codes. Listing them is most of what a move from Python costs."""
        if len(codes) > 1:  # or else itemgetter gives no tuple
            try:
                return list(itemgetter(*codes)(self._moves))
            except KeyError:
                pass  # some are new
        return [self[code] for code in codes]

    def number(self, space: str, error: type[ValueError] = ValueError) -> int:
        """The engine's number for a space."""
        if space not in self._numbers:
            raise error(f"there is no space {space} on this board")
        return self._numbers[space]

    def code(self, move: Move | str) -> int:
        """The code of a move, legal or not."""
        text = str(move) if isinstance(move, Move) else move
        known = self._codes.get(text) if isinstance(text, str) else None
        # Anyone can construct a Move, so an unknown one is checked like any other text.
        return self._encode(Move.parse(text)) if known is None else known

    def _encode(self, move: Move) -> int:
        kind = _KINDS[move.kind]
        suit = SUITS.index(move.suit) if move.suit else 0
        if move.space:
            second = self.number(move.to, IllegalMove) if move.to else suit
            return pack(kind, self.number(move.space, IllegalMove), second, 0)
        if move.cells:
            shape, (q, r) = anchored(move.cells), move.cells[0]
            index = self.shapes.index(shape) if shape in self.shapes else len(self.shapes)
            return pack(kind, index, q + ORIGIN, r + ORIGIN)
        if move.suits:
            return pack(kind, *map(move.suits.count, SUITS))
        if kind == moves.EXTRA:
            one, two, three, four = map(move.owners.count, (1, 2, 3, 4))
            return pack(kind, one | two << 8, suit, three | four << 8)
        if move.owners:
            return pack(kind, move.owners[0], suit, 0)
        pile = moves.FROM_DISCARD if move.pile == "discard" else moves.FROM_DECK
        return pack(kind, pile, suit, 0)

    def _decode(self, code: int) -> Move:
        kind = _KIND_NAMES[unpack_kind(code)]
        first, second, third = (unpack(code, index) for index in range(3))
        match kind:
            case "tile":
                left, top = second - ORIGIN, third - ORIGIN
                return Move(kind, cells=tuple((left + q, top + r) for q, r in self.shapes[first]))
            case "castle" | "retreat" | "attack" | "advance":
                return Move(kind, space=self.names[first])
            case "relocate":
                return Move(kind, space=self.names[first], to=self.names[second])
            case "garrison" | "deal":
                return Move(kind, suit=SUITS[second])
            case "deploy":
                return Move(kind, suit=SUITS[second], space=self.names[first])
            case "draw":
                counts = zip(SUITS, (first, second, third), strict=True)
                return Move(kind, suits=tuple(suit for suit, n in counts for _ in range(n)))
            case "release":
                return Move(kind, suit=SUITS[second], owners=(first,))
            case "take":
                return Move(kind, suit=SUITS[second], pile=_PILES[first])
            case "extra":
                paid = enumerate((first | third << 16).to_bytes(4, "little"), start=1)
                owners = tuple(owner for owner, n in paid for _ in range(n))
                return Move(kind, suit=SUITS[second], owners=owners)
        return Move(kind)


# Games with the same spaces and tile share their moves.
_notation_of = lru_cache(maxsize=256)(Notation)


@lru_cache(maxsize=256)
def _shapes(rules: Rules) -> Shapes:
    options = options_of(rules)
    return tuple(cells_of(options.shapes[i]) for i in range(options.shape_count))
