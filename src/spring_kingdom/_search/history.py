"""The history heuristic: a deploy that did well in one line is tried sooner in the others."""

from typing import Annotated

from spring_kingdom._engine import DEPLOY, SEATS, kind_of, operand
from spring_kingdom._native import MAX_SPACES, Float32, Row, Struct, inlined, struct

_LOGITS = 10.0  # for each unit of chance that a deploy gains
_DOUBT = 3.0  # tries that gained nothing, which every deploy starts with


@struct
class Tally(Struct):
    """What one deploy has gained, over the moves beside it."""

    gain: Float32
    tries: Float32


@struct
class History(Struct):
    """By seat, then suit, then space."""

    tallies: Annotated[Row[Tally], (SEATS - 1) * 3 * MAX_SPACES]


@inlined
def _place(seat: int, deploy: int) -> int:
    return ((seat - 1) * 3 + operand(deploy, 1)) * MAX_SPACES + operand(deploy, 0)


@inlined
def note_gain(history: History, seat: int, move: int, gain: float) -> None:
    """Take in how much better than the moves beside it a move has turned out."""
    if kind_of(move) == DEPLOY:
        tally = history.tallies[_place(seat, move)]
        tally.gain += gain
        tally.tries += 1.0


@inlined
def history_bonus(history: History, seat: int, move: int) -> float:
    """What to add to a move's logit."""
    if kind_of(move) != DEPLOY:
        return 0.0
    tally = history.tallies[_place(seat, move)]
    return _LOGITS * tally.gain / (tally.tries + _DOUBT)
