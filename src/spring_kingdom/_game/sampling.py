"""Filling in the cards that a seat cannot see, in a way that could really have happened."""

from collections import Counter
from random import Random

from spring_kingdom._engine import DEPLOY_STEP, State
from spring_kingdom._game.move import SUITS, Move
from spring_kingdom._game.timeline import Timeline, state_of
from spring_kingdom._native import Row, only

Hand = Counter[str]


def sampled(known: Timeline, random: Random) -> Timeline:
    """A whole timeline that agrees with a seat's. Every unseen card is as likely as any other."""
    timeline = known.copy()
    timeline.start = known.start.copy()
    hands = {}
    for seat in range(1, timeline.island.rules.players + 1):
        if seat not in known.secrets:
            hands[seat] = _sample_hand(timeline.state, seat, random)
            _store(timeline.state.hand[seat], hands[seat])
            timeline.secrets[seat] = {}
    # Going back from the present, each hidden move is settled by the hand that it led to.
    for index in reversed(range(len(timeline.trail))):
        if timeline.trail[index].move.kind in {"deploy", "retreat", "draw", "deal"}:
            before = state_of(timeline.public(index))
            if before.player in hands:
                _undo(timeline, index, before, hands[before.player], random)
    for seat, hand in hands.items():
        _store(timeline.start.hand[seat], hand)
    return timeline


def _undo(timeline: Timeline, index: int, before: State, hand: Hand, random: Random) -> None:
    move, secrets = timeline.trail[index].move, timeline.secrets[before.player]
    if move.kind == "draw":
        secrets[index] = Move("draw", suits=tuple(sorted(hand.elements(), key=SUITS.index)))
        hand.clear()
    elif move.kind == "deal":
        suit = random.choice(list((hand - _load(before.shown[before.player])).elements()))
        secrets[index] = Move("deal", suit=suit)
        hand[suit] -= 1
    elif move.kind == "retreat" and move.space:
        space = only(timeline.island.notation.number(move.space))
        hand[timeline.island.units(before, space)[move.space].suit] -= 1
    elif move.suit and before.step == DEPLOY_STEP:
        hand[move.suit] += 1


def _sample_hand(state: State, seat: int, random: Random) -> Hand:
    shown = _load(state.shown[seat])
    unseen = list((_load(state.stock[seat]) - shown).elements())
    return shown + Counter(random.sample(unseen, state.hand_size[seat] - shown.total()))


def _load(pile: Row[int]) -> Hand:
    return Counter({suit: pile[number] for number, suit in enumerate(SUITS)})


def _store(pile: Row[int], hand: Hand) -> None:
    for number, suit in enumerate(SUITS):
        pile[number] = hand[suit]
