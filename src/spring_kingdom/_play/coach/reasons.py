"""What some moves achieve, as facts that can be checked on the board. The weightiest come first.

Each is a phrase that follows "It" or "a reply that", and says nothing of the search's motives.
"""

import math
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from spring_kingdom._game import View
from spring_kingdom._play.scene.wording import Words
from spring_kingdom._play.scene.words import army, how_many, who, whose
from spring_kingdom._util import counted, listed
from spring_kingdom.analysis import (
    Threat,
    at_risk,
    attacks_earning_a_castle,
    best_chain,
    distances,
    is_harmless,
    missing_links,
    threat_by,
)

_NEAR = 2  # a gap of so few spaces matters more than a fight
# By the kind of move that ends the game.
WAYS = Words(
    "WAYS in _play/coach/reasons.py",
    {
        "deploy": "deploying at {}",
        "advance": "attacking {} and advancing",
        "attack": "defeating the last unit at {}",
    },
)


class Reason(NamedTuple):
    text: str
    spaces: list[str]  # to point at


def reasons(before: View, after: View, most: int = 2) -> list[Reason]:
    """The best things that the moves between two Views of one seat have done for it."""
    return list(islice(_Changes(before, after).weightiest_first(), most))


class _Changes:
    """Each method finds the reasons of one kind."""

    def __init__(self, before: View, after: View) -> None:
        assert before.seat is not None
        self.before, self.after, self.seat = before, after, before.seat
        self.rivals = [seat for seat in range(1, before.rules.players + 1) if seat != self.seat]
        self.events = after.events(len(before.history))
        self.units = after.units()
        placed = (space for event in self.events for space in event.placed)
        self.gained = [space for space in dict.fromkeys(placed) if space in self.units]

    def weightiest_first(self) -> Iterator[Reason]:
        if outcome := self.after.outcome:
            if outcome.winner == self.seat:
                yield Reason("wins the game", self.gained)
            elif outcome.winner is None:
                yield Reason("draws the game", [])
            return
        if not self.before.in_setup:
            yield from chain(self.defence(), self.threat(), self.chains(), self.sacrifice())
            gaps = self.gaps()
            yield from (reason for gap, reason in gaps if gap <= _NEAR)
            yield from self.fights()
            yield from (reason for gap, reason in gaps if gap > _NEAR)
            yield from self.development()
        yield from self.new_castles()

    def defence(self) -> Iterator[Reason]:
        for rival in self.rivals:
            threat = threat_by(self.before, rival)
            if threat is None or threat.needs_castle:  # only this seat's own blunder would make it
                continue
            is_stopped = is_harmless(self.after, rival)
            if links := [space for space in self.gained if ("deploy", space) in threat.finishes]:
                link = "{} last link" if is_stopped else "one of {} ways to win"
                yield Reason(f"blocks {link.format(whose(rival))} at {links[0]}", links[:1])
            elif is_stopped:
                yield Reason(f"stops {who(rival)} from winning next turn", threat.spaces)

    def threat(self) -> Iterator[Reason]:
        if threat := threat_by(self.after, self.seat):
            yield Reason(f"threatens to win by {way_to_win(threat)}", threat.spaces)

    def chains(self) -> Iterator[Reason]:
        was, now = best_chain(self.before, self.seat), best_chain(self.after, self.seat)
        if len(now) > max(len(was), 1):
            goal = self.after.rules.castles_to_win
            yield Reason(f"joins {len(now)} of the {goal} castles needed", now)
        for rival in self.rivals:
            was, now = best_chain(self.before, rival), best_chain(self.after, rival)
            if len(was) > max(len(now), 1):
                text = f"cuts {whose(rival)} chain from {len(was)} castles to {len(now)}"
                yield Reason(text, was)
        old = self.before.units()
        for space in self.gained:
            if space in self.after.castles() and (space not in old or old[space].seat != self.seat):
                yield Reason(f"takes the castle at {space}", [space])

    def sacrifice(self) -> Iterator[Reason]:
        for rival in self.rivals:
            if not set(self.gained) & set(self.after.targets(rival)):
                continue
            for space, _ in attacks_earning_a_castle(self.after, rival):
                if space in self.gained:
                    text = f"offers the unit at {space} as bait for a reserve castle"
                    yield Reason(text, [space])
                    return

    def fights(self) -> Iterator[Reason]:
        for event in self.events:
            if event.move.kind == "attack":
                verb = "captures" if event.captor else "destroys"
                yield Reason(f"{verb} {army(event.removed.values())}", list(event.removed))
            elif event.move.kind == "extra":
                yield Reason("buys another turn", [])
        still_here = {s for s, unit in self.before.units().items() if self.units.get(s) == unit}
        was, now = (at_risk(view, self.seat) for view in (self.before, self.after))
        if saved := sorted((was - now) & still_here):
            yield Reason(f"ends the threat to {army(self.units[s] for s in saved)}", saved)
        targets = set(self.after.targets(self.seat)) - set(self.before.targets(self.seat))
        if targets:
            yield Reason(f"threatens {army(self.units[s] for s in targets)}", sorted(targets))

    def gaps(self) -> list[tuple[float, Reason]]:
        """Of each seat's gaps that have changed in the mover's favour, the shortest."""
        found = []
        for seat in (self.seat, *self.rivals):
            was, now = missing_links(self.before, seat), missing_links(self.after, seat)
            sign = 1 if seat == self.seat else -1
            changes = [
                (min(was[pair], now[pair]), pair)
                for pair in was.keys() & now.keys()
                if was[pair] != now[pair] and sign * (was[pair] - now[pair]) > 0
            ]
            if changes:
                gap, pair = min(changes)
                best = best_chain(self.after, seat)
                if set(pair) <= set(best) and len(best) > len(best_chain(self.before, seat)):
                    continue  # `chains` has said so
                text = _changed_gap(seat, pair, was[pair], now[pair])
                found.append((gap, Reason(text, list(pair))))
        return sorted(found)

    def development(self) -> Iterator[Reason]:
        for group in self.after.groups():
            if len(group.spaces) > 1 and set(group.spaces) & set(self.gained):
                text = f"makes a group of {how_many(len(group.spaces), group.suit)}"
                yield Reason(text, list(group.spaces))
        old = [space for space, unit in self.before.units().items() if unit.seat == self.seat]
        was, now = distances(self.before, old), distances(self.after, self.gained)
        nearer = [(now[c], c) for c in self.after.castles() if 0 < now.get(c, 0) < was.get(c, 0)]
        if nearer:
            steps, castle = min(nearer)
            near = "next to" if steps == 1 else f"within {counted(int(steps), 'space')} of"
            yield Reason(f"comes {near} the castle at {castle}", [castle])

    def new_castles(self) -> Iterator[Reason]:
        """How near a new castle is to the seat's own."""
        castles = self.after.castles()
        own = [c for c in castles if c in self.units and self.units[c].seat == self.seat]
        for new in (castle for castle in castles if castle not in self.before.castles()):
            steps = distances(self.after, [new])
            if nearest := min(own, key=steps.__getitem__, default=None):
                away = f"{counted(int(steps[nearest]), 'space')} from {whose(self.seat)} castle"
                yield Reason(f"puts a castle {away} at {nearest}", [new, nearest])


def way_to_win(threat: Threat) -> str:
    """`deploying at C3 or D1`."""
    by_way: dict[str, list[str]] = {way: [] for way in WAYS.values()}
    for finish in threat.finishes:
        by_way[WAYS[finish.kind]].append(finish.space)
    return ", or by ".join(way.format(listed(spaces)) for way, spaces in by_way.items() if spaces)


def way_and_needs(threat: Threat) -> str:
    """`deploying at C3, given a sword`."""
    cards = listed(f"a {suit}" for suit in threat.suits) if threat.suits else "the right cards"
    needs = [cards] * (not threat.is_sure) + ["a well-placed reserve castle"] * threat.needs_castle
    return way_to_win(threat) + (f", given {' and '.join(needs)}" if needs else "")


def _changed_gap(seat: int, pair: tuple[str, str], was: float, now: float) -> str:
    castles = "the castles at {} and {}".format(*pair)
    if now == 0:
        return f"joins {castles}"
    if now == math.inf:
        return f"closes {whose(seat)} last open way between {castles}"
    change = "narrows the" if now < was else f"widens {whose(seat)}"
    return f"{change} gap between {castles} to {counted(int(now), 'space')}"
