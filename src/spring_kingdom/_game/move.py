"""A move, and its notation. Nothing here knows a position."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from spring_kingdom._rules import Cell, reading_order
from spring_kingdom._util import MalformedMove, excerpt, fold, listed

SUITS = ("sword", "shield", "bow")
HIDDEN = "?"

_EXAMPLES = {
    "tile": "tile 2,-1 3,-1 2,0",
    "castle": "castle B2",
    "garrison": "garrison sword",
    "relocate": "relocate B4 B1",
    "draw": "draw sword sword bow",
    "deal": "deal bow",
    "retreat": "retreat B2",
    "deploy": "deploy bow C3",
    "attack": "attack D1",
    "advance": "advance C3",
    "release": "release 2 sword",
    "take": "take bow deck",
    "extra": "extra sword 2 2 3 3",
    "pass": "pass",
}
KINDS = tuple(_EXAMPLES)
_LONGEST = 200


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One decision. `str(move)` is its notation; the fields that its kind lacks are empty."""

    kind: str
    suit: str | None = None
    space: str | None = None
    to: str | None = None
    suits: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    owners: tuple[int, ...] = ()
    pile: str | None = None
    _text: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        cells = (f"{q},{r}" for q, r in self.cells)
        words = [self.suit, self.space, self.to, *self.suits, *cells, *self.owners, self.pile]
        if self.kind == "release":
            words.reverse()
        text = " ".join([self.kind, *(str(word) for word in words if word is not None)])
        object.__setattr__(self, "_text", text)

    @property
    def hidden(self) -> bool:
        """Whether this is another player's draw or deal, with `?` for its suits."""
        return self.suit == HIDDEN or HIDDEN in self.suits

    @staticmethod
    def parse(text: str) -> "Move":
        """The move that the text names, whatever its letter case, spacing or plurals."""
        if not isinstance(text, str):
            raise MalformedMove(f"a move is a Move or its text, not {excerpt(text)}")
        return _parse(fold(text)[: _LONGEST + 1])

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self._text}>" if self.hidden else f"Move.parse({self._text!r})"

    def __hash__(self) -> int:
        return hash(self._text)


@lru_cache(maxsize=8192)
def _parse(text: str) -> Move:
    # A comma joins a tile's q and r. Anywhere else it only separates words.
    comma = "," if text.startswith("tile") else " "
    kind, *words = re.sub(" ?, ?", comma, text).split() or [""]
    if kind not in _EXAMPLES:
        raise MalformedMove(f"{excerpt(text)} is not a move: moves begin with {listed(_EXAMPLES)}")
    try:
        if len(text) > _LONGEST:
            raise ValueError("it is too long")
        return _build(kind, words)
    except ValueError as cause:
        raise MalformedMove(
            f"{excerpt(text)} is not a move: {cause}; write it like `{_EXAMPLES[kind]}`"
        ) from None


def _build(kind: str, words: list[str]) -> Move:
    match [kind, *words]:
        case ["pass"]:
            return Move(kind)
        case ["castle" | "retreat" | "attack" | "advance", space]:
            return Move(kind, space=_space(space))
        case ["garrison" | "deal", suit]:
            return Move(kind, suit=read_suit(suit))
        case ["deploy", suit, space]:
            return Move(kind, suit=read_suit(suit), space=_space(space))
        case ["relocate", space, to]:
            return Move(kind, space=_space(space), to=_space(to))
        case ["draw", _, *_]:
            return Move(kind, suits=tuple(sorted(map(read_suit, words), key=SUITS.index)))
        case ["tile", _, *_]:
            return Move(kind, cells=reading_order(tuple(map(_cell, words))))
        case ["release", owner, suit]:
            return Move(kind, suit=read_suit(suit), owners=(_seat(owner),))
        case ["take", suit, pile]:
            return Move(kind, read_suit(suit), pile=_word(pile, "deck|discard", "deck or discard"))
        case ["extra", suit, *owners] if owners:
            return Move(kind, suit=read_suit(suit), owners=tuple(sorted(map(_seat, owners))))
    raise ValueError("it has too few or too many words")


def read_suit(word: str) -> str:
    """The suit that a folded word names, in the singular or plural."""
    if word.removesuffix("s") not in SUITS:
        raise ValueError(f"{excerpt(word)} is not {listed(SUITS)}")
    return word.removesuffix("s")


def _word(word: str, pattern: str, meaning: str) -> str:
    if not re.fullmatch(pattern, word):
        raise ValueError(f"{excerpt(word)} is not {meaning}")
    return word


def _space(word: str) -> str:
    return _word(word, "[a-z][1-9][0-9]{0,2}", "the name of a space").upper()


def _seat(word: str) -> int:
    return int(_word(word, "[1-4]", "a seat from 1 to 4"))


def _cell(word: str) -> Cell:
    q, r = _word(word, "-?[0-9]{1,4},-?[0-9]{1,4}", "a position q,r").split(",")
    return int(q), int(r)
