"""The plain values that a View answers with."""

from dataclasses import dataclass
from typing import NamedTuple

from spring_kingdom._game.move import Move
from spring_kingdom._native import Row


class Unit(NamedTuple):
    """A card on the board."""

    seat: int
    suit: str


class Cards(NamedTuple):
    """How many cards of each suit."""

    sword: int
    shield: int
    bow: int


def cards_of(pile: Row[int]) -> Cards:
    return Cards(pile[0], pile[1], pile[2])


@dataclass(frozen=True, slots=True)
class Group:
    """A largest connected set of units of one seat and suit."""

    seat: int
    suit: str
    spaces: tuple[str, ...]
    threatened_by: tuple[int, ...]  # the seats that dominate it
    defence: int  # how many units it counts as when it is attacked
    falls_to: int  # the size of the smallest group that could dominate it


@dataclass(frozen=True, slots=True)
class Area:
    """A largest connected set of one seat's units, and the castles under it."""

    seat: int
    spaces: tuple[str, ...]
    castles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Piles:
    """A seat's cards off the board. `hand` and `deck` are None in anybody else's View."""

    hand: Cards | None
    hand_size: int
    deck: Cards | None
    deck_size: int
    discard: Cards
    starting: Cards
    prisoners: dict[int, Cards]  # held by this seat, by owner


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `winner` is None if nobody won."""

    winner: int | None
    reason: str


@dataclass(frozen=True, slots=True)
class Event:
    """A move of the history, and what it did."""

    move: Move
    seat: int  # who made it; for a deal, who was dealt
    step: str
    player: int  # whose turn it was
    turn: int
    placed: dict[str, Unit]
    removed: dict[str, Unit]
    captor: int | None  # who took the removed units prisoner
    recycled: bool  # whether the discard pile became the deck for this draw or deal
    lost_to: int | None  # the opponent who won the removed units, as prisoners or not
