"""Checks the coach's sentences against a position, with the public API and by brute force."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count

from spring_kingdom import Game
from spring_kingdom._play.coach.what_if import edited, edits_of


def finishes(game):
    """The last move of every line that wins in the mover's turn, as `deploy C3` or `advance D1`."""
    seat, turn = game.to_move, game.view(None).turn
    found = set()

    def follow(now, attacked):
        drawn, moves = set(), now.legal_moves()
        first_release = next((move for move in moves if move.kind == "release"), None)
        for move in moves:
            # Within a turn, only the suits of a draw matter; and never where a castle goes.
            if move.kind == "castle" or (move.suits and set(move.suits) <= drawn):
                continue
            if move.kind == "release" and move != first_release:
                continue  # nor which prisoner goes
            drawn |= set(move.suits)
            later = now.copy()
            later.play(move)
            target = move.space if move.kind == "attack" else attacked
            if later.outcome and later.outcome.winner == seat:
                joined = later.outcome.reason == "castles"
                kind = move.kind if joined else "attack"
                found.add((kind, move.space if kind == "deploy" else target))
            elif (view := later.view(None)).turn == turn and view.step not in ("extra", "over"):
                follow(later, target)

    follow(game, None)
    return found


def turn_of(game, seat, hand=None):
    """The same board at the start of a seat's turn, which a slow start no longer binds."""
    edits = edits_of(game)
    hands = [list(hand) if hand and n == seat else old for n, old in enumerate(edits.hands, 1)]
    new = edited(game, replace(edits, mover=seat, hands=hands)).game
    if new and new.view(None).closed():
        return Game.from_position(new.to_position().replace("\nturn = 1\n", "\nturn = 2\n"))
    return new


def possible_hands(view, seat):
    """As far as 60 samples of the View find them."""
    return {view.sample(seed).view(seat).piles(seat).hand for seed in range(60)}


def wins_by_hand(game, viewer, seat):
    view = game.view(viewer)
    if view.outcome or view.is_out(seat):
        return {}
    return {hand: finishes(turn_of(game, seat, hand)) for hand in possible_hands(view, seat)}


def named_finishes(words):
    kinds = {"deploying at": "deploy", "attacking": "advance", "defeating the last": "attack"}
    return {
        (kind, space)
        for part in words.split(", or by ")
        for phrase, kind in kinds.items()
        if part.startswith(phrase)
        for space in re.findall(r"[A-Z]\d+", part)
    }


def army(words):
    """How many units of each seat and suit a phrase names."""
    found = re.findall(r"(?:(\d+) of )?\{(\d)'s\} (sword|shield|bow)", words)
    return Counter({(int(seat), suit): int(number or 1) for number, seat, suit in found})


def rings(view, spaces, passable):
    """The spaces that are reached after 0, 1, 2… steps."""
    reached = set(spaces)
    while True:
        yield reached
        wider = reached | {n for s in reached for n in view.neighbours(s) if passable(n)}
        if wider == reached:
            return
        reached = wider


def steps(view, start, goal):
    return next(n for n, ring in enumerate(rings(view, start, lambda _: True)) if goal in ring)


def gap(view, seat, start, goal):
    """How many units the seat must add to join two spaces; None if it cannot."""
    units, reached = view.units(), {start}
    for added in count():
        *_, reached = rings(view, reached, lambda s: s in units and units[s].seat == seat)
        if goal in reached:
            return added
        wider = reached | {n for s in reached for n in view.neighbours(s) if n not in units}
        if wider == reached:
            break
        reached = wider
    return None


def chain(view, seat):
    return max((len(area.castles) for area in view.areas() if area.seat == seat), default=0)


class Facts:
    """What a seat's go did. Each method is given the words that its pattern caught."""

    def __init__(self, before: Game, after: Game, seat: int) -> None:
        self.games, self.seat = (before, after), seat
        self.before, self.after = before.view(seat), after.view(seat)
        self.old, self.new = self.before.units(), self.after.units()
        self.events = self.after.events(len(before.history))

    def check(self, phrase):
        """Returns the name of the claim, once it is found true."""
        for pattern, name in CLAIMS.items():
            if found := re.fullmatch(pattern.replace("@", r"\{(\d)(?:'s)?\}"), phrase):
                words = [int(w) if w and w.isdigit() else w for w in found.groups()]
                assert getattr(self, name)(*words), f"{phrase}\n{self.games[1].to_record()}"
                return name
        raise AssertionError(f"no check for: {phrase}")

    def ways(self, when, seat):
        return set().union(*wins_by_hand(self.games[when], self.seat, seat).values())

    def holds(self, space):
        return space in self.new and self.new[space].seat == self.seat

    def own(self, units):
        return [space for space, unit in units.items() if unit.seat == self.seat]

    def wins(self):
        return self.after.outcome.winner == self.seat

    def draws(self):
        return self.after.outcome.winner is None

    def blocks(self, seat, space):
        was_link = ("deploy", space) in self.ways(0, seat)
        return was_link and self.holds(space) and not self.ways(1, seat)

    def blocks_one(self, seat, space):
        return ("deploy", space) in self.ways(0, seat) and self.holds(space)

    def stops(self, seat):
        return self.ways(0, seat) and not self.ways(1, seat)

    def threatens_win(self, words):
        named = named_finishes(words)
        return named and named <= finishes(turn_of(self.games[1], self.seat))

    def joins(self, number, goal):
        grew = chain(self.before, self.seat) < number == chain(self.after, self.seat)
        return grew and goal == self.after.rules.castles_to_win

    def cuts(self, seat, was, now):
        return was > now and (chain(self.before, seat), chain(self.after, seat)) == (was, now)

    def takes(self, space):
        return (
            space in self.after.castles() and self.holds(space) and space not in self.own(self.old)
        )

    def attacks(self, verb, words):
        fallen = [e.removed[e.move.space] for e in self.events if e.move.kind == "attack"]
        return army(words) == Counter(fallen) and (verb == "captures") == self.after.rules.capture

    def baits(self, space):
        rivals = range(1, self.after.rules.players + 1)
        is_target = any(space in self.after.targets(seat) for seat in rivals)
        is_new = any(space in event.placed for event in self.events)
        return self.holds(space) and is_new and is_target and self.after.reserve > 0

    def buys(self):
        return self.after.to_move == self.seat and self.after.turn == self.before.turn + 1

    def saves(self, words):
        def targets(view):
            return {s for seat in range(1, view.rules.players + 1) for s in view.targets(seat)}

        safe = (targets(self.before) - targets(self.after)) & set(self.own(self.new))
        return army(words) == Counter(self.new[s] for s in safe if self.new[s] == self.old[s])

    def threatens(self, words):
        new = set(self.after.targets(self.seat)) - set(self.before.targets(self.seat))
        return army(words) == Counter(self.new[space] for space in new)

    def links(self, one, other):
        return self.narrows(one, other, 0)

    def narrows(self, one, other, now):
        was = gap(self.before, self.seat, one, other)
        castles = {one, other} <= set(self.after.castles())
        return castles and gap(self.after, self.seat, one, other) == now and (was or 999) > now

    def widens(self, seat, one, other, now):
        return gap(self.before, seat, one, other) < now == gap(self.after, seat, one, other)

    def closes(self, seat, one, other):
        was, now = (gap(view, seat, one, other) for view in (self.before, self.after))
        return was is not None and now is None

    def groups(self, size, suit):
        placed = {space for event in self.events for space in event.placed}
        return any(
            (g.seat, g.suit, len(g.spaces)) == (self.seat, suit, size) and placed & set(g.spaces)
            for g in self.after.groups()
        )

    def nears(self, distance, castle):
        now = steps(self.after, self.own(self.new), castle)
        return now == (distance or 1) < steps(self.before, self.own(self.old), castle)

    def founds(self, distance, seat, castle):
        [new] = set(self.after.castles()) - set(self.before.castles())
        is_own = seat == self.seat and self.holds(castle) and castle in self.after.castles()
        return is_own and steps(self.after, [new], castle) == distance


_PAIR = r"between the castles at (\w+) and (\w+)"
CLAIMS = {
    "wins the game": "wins",
    "draws the game": "draws",
    r"blocks @ last link at (\w+)": "blocks",
    r"blocks one of @ ways to win at (\w+)": "blocks_one",
    "stops @ from winning next turn": "stops",
    "threatens to win by (.+)": "threatens_win",
    r"joins (\d) of the (\d) castles needed": "joins",
    r"cuts @ chain from (\d) castles to (\d)": "cuts",
    r"takes the castle at (\w+)": "takes",
    "(captures|destroys) (.+)": "attacks",
    r"offers the unit at (\w+) as bait for a reserve castle": "baits",
    "buys another turn": "buys",
    "ends the threat to (.+)": "saves",
    "threatens (.+)": "threatens",
    r"joins the castles at (\w+) and (\w+)": "links",
    rf"narrows the gap {_PAIR} to (\d+) spaces?": "narrows",
    rf"widens @ gap {_PAIR} to (\d+) spaces?": "widens",
    f"closes @ last open way {_PAIR}": "closes",
    r"makes a group of (\d+) (\w+)s": "groups",
    r"comes (?:next to|within (\d+) spaces of) the castle at (\w+)": "nears",
    r"puts a castle (\d+) spaces? from @ castle at (\w+)": "founds",
}
