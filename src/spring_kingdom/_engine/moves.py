"""Moves as integers: a kind and up to three operands.

| kind                     | first  | second               | third                |
|--------------------------|--------|----------------------|----------------------|
| tile                     | shape  | q + ORIGIN           | r + ORIGIN           |
| castle, retreat, attack, advance | space |               |                      |
| relocate                 | space  | destination          |                      |
| garrison, deal           |        | suit                 |                      |
| deploy                   | space  | suit                 |                      |
| release                  | owner  | suit                 |                      |
| take                     | pile   | suit                 |                      |
| draw                     | swords | shields              | bows                 |
| extra                    | seats 1 and 2's cards, a byte each | suit | seats 3 and 4's |
"""

from typing import Annotated

from spring_kingdom._native import Row, Spaces, Struct, compiled, struct

(
    TILE,
    CASTLE,
    GARRISON,
    RELOCATE,
    DRAW,
    DEAL,
    RETREAT,
    DEPLOY,
    ATTACK,
    ADVANCE,
    RELEASE,
    TAKE,
    EXTRA,
    PASS,
) = range(14)

FROM_DECK, FROM_DISCARD = range(2)
ORIGIN = 1 << 15
MAX_MOVES = 16384  # `Rules` refuses tiles that could be laid in more ways


@struct
class Moves(Struct):
    """A list of moves."""

    count: int
    codes: Annotated[Row[int], MAX_MOVES]


def pack(kind: int, first: int, second: int, third: int) -> int:
    """A move's code."""
    return kind | first << 8 | second << 24 | third << 40


def unpack(move: int, index: int) -> int:
    """A move's first (0), second (1) or third (2) operand."""
    return move >> (8 + 16 * index) & 0xFFFF


def unpack_kind(move: int) -> int:
    """A move's kind."""
    return move & 0xFF


# Python's notation calls the plain functions, and the rules call these.
move_of = compiled(pack)
operand = compiled(unpack)
kind_of = compiled(unpack_kind)


@compiled
def released(move: int, owner: int) -> int:
    """How many of a seat's cards an `extra` move releases."""
    return (operand(move, 0) | operand(move, 2) << 16) >> 8 * (owner - 1) & 0xFF


@compiled
def offer(moves: Moves, kind: int, first: int, second: int, third: int) -> None:
    """Add a move to a list."""
    if moves.count == MAX_MOVES:
        raise OverflowError("too many legal moves")
    moves.codes[moves.count] = move_of(kind, first, second, third)
    moves.count += 1


@compiled
def offer_spaces(moves: Moves, kind: int, spaces: Spaces, suit: int) -> None:
    """Add a move for each of these spaces. Only tiles are many enough to fill a list."""
    count = moves.count
    for space in spaces:
        moves.codes[count] = move_of(kind, space, suit, 0)
        count += 1
    moves.count = count


@compiled
def offer_again(moves: Moves, count: int, suits_on: int) -> None:
    """Add the latest moves once more with a later suit, which is far quicker than listing them."""
    end = moves.count
    for index in range(end, end + count):
        moves.codes[index] = moves.codes[index - count] + move_of(0, 0, suits_on, 0)
    moves.count = end + count
