"""Guessing the hidden cards, from what a seat knows."""

import math
from typing import Annotated

from spring_kingdom._engine import DEAL, SEATS, Options, State, in_deck, move_of, size
from spring_kingdom._native import Byte, Float32, Row, Struct, compiled, struct

_MOST_DRAWS = 28  # the ways to choose six cards of three suits


@struct
class Reading(Struct):
    """The hands that a seat's play points to. With none, any cards of its deck are as likely."""

    count: int
    odds: Annotated[Row[Float32], _MOST_DRAWS]  # of each hand and all before it
    hands: Annotated[Row[Annotated[Row[Byte], 3]], _MOST_DRAWS]


@struct
class Luck(Struct):
    """Where guesses come from: a Kronecker sequence, which spreads them more evenly than dice."""

    place: int  # in the sequence
    cards: int  # guessed so far at that place
    readings: Annotated[Row[Reading], SEATS]


@compiled
def _suit_at(state: State, seat: int, fraction: float) -> int:
    """The suit of the card that is so far through a seat's deck, sorted by suit."""
    card = int(fraction * (size(state.stock[seat]) - size(state.hand[seat])))
    suit = 0
    while card >= in_deck(state, seat, suit):
        card -= in_deck(state, seat, suit)
        suit += 1
    return suit


@compiled
def next_fraction(luck: Luck) -> float:
    """For the next card: from 0 up to 1."""
    luck.cards += 1
    turns = luck.place * math.sqrt(4 * luck.cards - 1.99)  # no two cards keep in step
    return turns - int(turns)


@compiled
def guess_hands(rules: Options, state: State, seat: int, luck: Luck) -> None:
    """Give every other seat a hand as it was read; or the cards that it has shown, and any more."""
    for other in range(1, rules.players + 1):
        reading = luck.readings[other]
        if reading.count:
            odds, index = next_fraction(luck) * reading.odds[reading.count - 1], 0
            while reading.odds[index] < odds:
                index += 1
            for suit in range(3):
                state.hand[other][suit] = reading.hands[index][suit]
        elif other != seat:
            for suit in range(3):
                state.hand[other][suit] = state.shown[other][suit]
            for _ in range(state.hand_size[other] - size(state.shown[other])):
                state.hand[other][_suit_at(state, other, next_fraction(luck))] += 1


@compiled
def guess_deal(state: State, fraction: float) -> int:
    """A deal, by its odds if the fraction is random."""
    return move_of(DEAL, 0, _suit_at(state, state.player, fraction), 0)
