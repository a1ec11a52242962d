"""Reading a chosen hand from its player's moves, by Bayes' rule, with the priors as their model.

A hand that was dealt is left to the odds of the deck: reading one shows no gain.
"""

from collections.abc import Callable
from itertools import accumulate
from operator import add

from spring_kingdom._engine import DEPLOY_STEP, State, unpack
from spring_kingdom._game import SUITS, Timeline, state_of
from spring_kingdom._search.guess import Reading
from spring_kingdom._search.tree import Node

_UNFORESEEN = 0.05  # added to the chance of every deploy, since people do not play by our priors

Hands = dict[tuple[int, ...], float]
Model = Callable[[Timeline], list[Node]]  # each legal move, with its prior


def read_hand(timeline: Timeline, seat: int, model: Model) -> Reading:
    """The hands that a seat may hold, with their odds; or none, if it has not drawn this one."""
    reading = Reading()
    hands = _likely_hands(timeline, seat, model) if timeline.state.hand_size[seat] else {}
    for hand, odds in zip(hands, accumulate(hands.values()), strict=True):
        reading.odds[reading.count] = odds
        for suit, count in enumerate(hand):
            reading.hands[reading.count][suit] = count
        reading.count += 1
    return reading


def _likely_hands(timeline: Timeline, seat: int, model: Model) -> Hands:
    def moves_at(state: State) -> list[Node]:
        return model(Timeline(timeline.island, state, state, [], {}))

    played = len(timeline.trail)
    draws = (n for n in reversed(range(played)) if timeline.trail[n].move.kind == "draw")
    drawn = next((n for n in draws if state_of(timeline.public(n)).mover == seat), None)
    if drawn is None:
        return {}
    hands = {
        tuple(unpack(node.move, suit) for suit in range(3)): node.prior
        for node in moves_at(state_of(timeline.public(drawn)))
    }
    after = state_of(timeline.public(drawn + 1))
    for index in range(drawn + 1, played):
        before, after = after, state_of(timeline.public(index + 1))
        if before.hand_size[seat] == after.hand_size[seat]:
            continue
        if (suit := timeline.trail[index].move.suit) and before.step == DEPLOY_STEP:
            before.hand[seat] = before.stock[seat]
            hands = _after_choosing(hands, SUITS.index(suit), moves_at(before))
        change = [after.stock[seat][n] - before.stock[seat][n] for n in range(3)]
        hands = {tuple(map(add, hand, change)): odds for hand, odds in hands.items()}
    stock = after.stock[seat]  # an exchange may have shown that a card was still in the deck
    return {
        hand: odds for hand, odds in hands.items() if all(hand[n] <= stock[n] for n in range(3))
    }


def _after_choosing(hands: Hands, suit: int, moves: list[Node]) -> Hands:
    """A player who deploys a poor suit probably lacks the better ones."""
    priors = [1e-3] * 3
    for node in moves:
        if node.need:
            priors[unpack(node.move, 1)] += node.prior
    return {
        hand: odds * (_UNFORESEEN + priors[suit] / sum(priors[n] for n in range(3) if hand[n]))
        for hand, odds in hands.items()
        if hand[suit]
    }
