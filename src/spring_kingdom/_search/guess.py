"""Guessing the hidden cards, from what a seat knows."""

from spring_kingdom._engine import DEAL, Options, State, in_deck, move_of, size
from spring_kingdom._native import Rng, below, compiled


@compiled
def _suit_from_deck(state: State, seat: int, rng: Rng) -> int:
    card = below(rng, size(state.stock[seat]) - size(state.hand[seat]))
    suit = 0
    while card >= in_deck(state, seat, suit):
        card -= in_deck(state, seat, suit)
        suit += 1
    return suit


@compiled
def guess_hands(rules: Options, state: State, seat: int, rng: Rng) -> None:
    """Give every other seat the cards that it has shown, and then any that it could hold."""
    for other in range(1, rules.players + 1):
        if other != seat:
            for suit in range(3):
                state.hand[other][suit] = state.shown[other][suit]
            for _ in range(state.hand_size[other] - size(state.shown[other])):
                state.hand[other][_suit_from_deck(state, other, rng)] += 1


@compiled
def guess_deal(state: State, rng: Rng) -> int:
    """A deal, by its odds."""
    return move_of(DEAL, 0, _suit_from_deck(state, state.player, rng), 0)
