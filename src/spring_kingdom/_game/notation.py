"""Between a `Move` and the engine's code for it."""

from functools import lru_cache
from operator import itemgetter

from spring_kingdom._engine import ORIGIN, cells_of, moves, options_of, pack, unpack, unpack_kind
from spring_kingdom._game.move import KINDS, SUITS, Move
from spring_kingdom._rules import Cell, Rules, anchored
from spring_kingdom._util import IllegalMove

_KINDS: dict[str, int] = {kind: getattr(moves, kind.upper()) for kind in KINDS}
_KIND_NAMES = {number: name for name, number in _KINDS.items()}
_PILES = {moves.FROM_DECK: "deck", moves.FROM_DISCARD: "discard"}
_FEW_SHAPES = 3  # with more, the ways to lay a tile are too many to keep

Shapes = tuple[tuple[Cell, ...], ...]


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
notation_of = lru_cache(maxsize=256)(Notation)


@lru_cache(maxsize=256)
def shapes_of(rules: Rules) -> Shapes:
    options = options_of(rules)
    return tuple(cells_of(options.shapes[i]) for i in range(options.shape_count))
