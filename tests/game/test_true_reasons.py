"""A refusal is given exactly for illegal moves, and what it says is true of the position.

Each claim is checked here from a View's plain queries, not by the engine's own test.
"""

import re
from itertools import combinations_with_replacement
from random import Random

import pytest

from spring_kingdom import Move
from tests.engine.helpers import SUITS, tile
from tests.game.games import NUMBERS, some_moments

BEATS = {"sword": "shield", "shield": "bow", "bow": "sword"}


class Facts:
    """A view's position, and a move that was refused in it."""

    def __init__(self, view):
        self.view, self.rules = view, view.rules
        self.units, self.castles, self.groups = view.units(), set(view.castles()), view.groups()
        self.mine = {space for space, unit in self.units.items() if unit.seat == view.seat}
        self.piles = view.piles(view.seat)
        self.land = {view.cell(space): space for space in view.spaces()}
        self.kinds = {move.kind for move in view.legal_moves()}
        self.this_turn = {e.move.kind for e in view.events(-60) if e.turn == view.turn}
        self.move = self.reason = None

    @property
    def goal(self):
        return self.move.to or self.move.space

    def beside(self, *spaces):
        return {other for space in spaces for other in self.view.neighbours(space)}

    def touched(self, cell):
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]
        around = [
            (cell[0] + q, cell[1] + r) for q, r in steps[: 6 if self.rules.grid == "hex" else 4]
        ]
        return {self.land[other] for other in around if other in self.land}

    def count(self, cards):
        return getattr(cards, self.move.suit)

    def held(self, owner):
        return self.count(self.piles.prisoners[owner]) if owner in self.piles.prisoners else 0

    def hunters(self):
        """The sizes of the attacked group, and of each of mine beside it that beats its suit."""
        [prey] = [group for group in self.groups if self.goal in group.spaces]
        near = self.beside(*prey.spaces) & self.mine
        mine = [g for g in self.groups if BEATS[g.suit] == prey.suit and near & set(g.spaces)]
        return prey.spaces, [len(group.spaces) for group in mine]

    def needed(self, prey):
        defence = len(prey) + self.rules.castle_defence * bool(self.castles & set(prey))
        return min(defence + 1, self.rules.overwhelm)

    def is_too_small(self):
        prey, hunters = self.hunters()
        needed = self.needed(prey)
        return hunters and max(hunters) < needed and self.reason.endswith(f" {needed} units")

    def was_an_attacker(self):
        [(emptied, victim)] = self.view.events(-1)[0].removed.items()
        near = [group for group in self.groups if self.beside(emptied) & set(group.spaces)]
        prey = [emptied, *(s for g in near if (g.seat, g.suit) == victim for s in g.spaces)]
        return any(
            BEATS[group.suit] == victim.suit and len(group.spaces) >= self.needed(prey)
            for group in near
            if self.goal in self.mine & set(group.spaces)
        )

    def closed(self):
        is_slow = self.rules.slow_start and self.view.turn == 1
        return self.castles | self.beside(*self.castles) if is_slow else set()

    def has_room(self):
        free = set(self.view.spaces()) - self.units.keys() - self.closed()
        free |= self.mine - self.closed() if self.rules.replace else set()
        return bool(free - self.castles or free & self.beside(*self.mine))

    def is_further(self):
        nearest = {move.to for move in self.view.legal_moves() if move.space == self.move.space}
        reached = {self.move.space}
        while nearest and not nearest <= reached:
            reached |= self.beside(*reached)
        return nearest and self.goal not in reached

    def lacks_cards(self):
        left = list(self.piles.deck)
        if len(self.move.suits) > self.piles.deck_size:
            left = [a + b for a, b in zip(left, self.piles.discard, strict=True)]
        return any(self.move.suits.count(suit) > n for suit, n in zip(SUITS, left, strict=True))

    def spares_the_deck(self):
        counts = zip(SUITS, self.piles.deck, strict=True)
        is_short = len(self.move.suits) > self.piles.deck_size
        return is_short and any(self.move.suits.count(suit) < n for suit, n in counts)


CLAIMS = {
    "is not possible now": lambda f: f.move.kind not in f.kinds,
    "not the shape": lambda f: len(f.move.cells) == 2,
    "only water": lambda f: f.land.keys() & f.move.cells,
    "must touch": lambda f: sum(len(f.touched(c)) for c in f.move.cells) < f.rules.tile_contact,
    "every space of that tile": lambda f: all(f.touched(c) & f.castles for c in f.move.cells),
    "not on the tile just laid": lambda f: f.goal[0] != f.view.spaces()[-1][0],
    "already has a unit": lambda f: f.goal in f.units,
    "already has a castle": lambda f: f.goal in f.castles,
    "must stand apart": lambda f: (
        f.rules.castle_spacing and f.beside(f.goal) & f.castles - {f.move.space}
    ),
    "not on the coast": lambda f: not f.view.is_coastal(f.goal),
    "is further": Facts.is_further,
    "not a landlocked castle": lambda f: (
        f.move.space not in f.castles & f.mine or f.view.is_coastal(f.move.space)
    ),
    "already on the board": lambda f: not f.count(f.piles.starting),
    "must draw exactly": lambda f: len(f.move.suits) != len(f.view.legal_moves()[0].suits),
    "left to draw": Facts.lacks_cards,
    "deck is short": Facts.spares_the_deck,
    "the deck has no": lambda f: not f.count(f.piles.deck),
    "discard pile has no": lambda f: not f.count(f.piles.discard),
    "in your hand": lambda f: not f.count(f.piles.hand),
    "must deploy the": lambda f: f.view.taken not in {None, f.move.suit},
    "an opponent's unit": lambda f: f.goal in f.units.keys() - f.mine,
    "no unit next to it": lambda f: f.goal in f.castles and not f.beside(f.goal) & f.mine,
    "have no retreat": lambda f: not f.rules.retreat,
    "closed in the first turn": lambda f: f.goal in f.closed(),
    "cannot also retreat": lambda f: "release" in f.this_turn,
    "cannot also exchange": lambda f: "retreat" in f.this_turn,
    "already retreated": lambda f: "retreat" in f.this_turn,
    "you have no unit on": lambda f: f.goal not in f.mine,
    "no opponent has a unit": lambda f: f.goal not in f.units.keys() - f.mine,
    "the suit that beats it": lambda f: not f.hunters()[1],
    "must have at least": Facts.is_too_small,
    "dominated the lost unit": lambda f: not f.was_an_attacker(),
    "have no exchange": lambda f: f.rules.exchange == "off",
    "already exchanged": lambda f: "release" in f.this_turn and f.rules.exchange != "free",
    "nothing to take": lambda f: not f.piles.deck_size + sum(f.piles.discard),
    "no space to deploy on": lambda f: not f.has_room(),
    "as a prisoner": lambda f: not f.held(f.move.owners[0]),
    "costs exactly": lambda f: len(f.move.owners) != f.rules.extra_turn_cost,
    "as prisoners": lambda f: any(f.held(o) < f.move.owners.count(o) for o in f.move.owners),
    "while you can deploy": lambda f: "deploy" in f.kinds,
    "must retreat": lambda f: f.kinds == {"retreat"},
    "must attack": lambda f: f.rules.must_attack and f.view.targets(f.view.seat),
}


def attempts(view, random):
    """Every move of the kinds now asked for, or many of them, and one of each other kind."""
    spaces, legal = view.spaces(), view.legal_moves()
    owners = [o for n in (2, 3, 4) for o in combinations_with_replacement("1234", n)]
    by_kind = {
        "tile": ["tile 0,0 1,0"],
        "relocate": [f"relocate {c} {space}" for c in view.castles() for space in spaces],
        "draw": [
            " ".join(["draw", *suits])
            for size in range(1, 7)
            for suits in combinations_with_replacement(SUITS, size)
        ],
        "deploy": [f"deploy {suit} {space}" for suit in SUITS for space in spaces],
        "release": [f"release {owner} {suit}" for owner in "1234" for suit in SUITS],
        "take": [f"take {suit} {pile}" for suit in SUITS for pile in ("deck", "discard")],
        "extra": [" ".join(["extra", suit, *seats]) for suit in SUITS for seats in owners],
        "pass": ["pass"],
    }
    by_kind |= {kind: [f"{kind} {suit}" for suit in SUITS] for kind in ("garrison", "deal")}
    for kind in ("castle", "retreat", "attack", "advance"):
        by_kind[kind] = [f"{kind} {space}" for space in spaces]
    for move in legal[:: max(1, len(legal) // 8)] if view.step == "tile" else []:
        for right, down in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            by_kind["tile"].append(tile((q + right, r + down) for q, r in move.cells))
    asked = {move.kind for move in legal}
    for kind, texts in by_kind.items():
        yield from random.sample(texts, min(len(texts), 40 if kind in asked else 1))


@pytest.mark.parametrize("number", NUMBERS)
def test_a_move_is_refused_exactly_if_it_is_illegal_and_for_a_true_reason(number):
    random = Random(number)
    for game in some_moments(number, 20):
        if not game.to_move:
            continue
        view = game.view(game.to_move)
        facts, legal = Facts(view), set(view.legal_moves())
        for move in map(Move.parse, attempts(view, random)):
            reason = view.refusal(move)
            facts.move, facts.reason = move, reason
            names_a_group = move.kind == "retreat" and move.space in facts.mine
            assert (reason is None) == (
                move in legal or (names_a_group and "retreat" in facts.kinds)
            )
            if reason:
                [claim] = [claim for words, claim in CLAIMS.items() if re.search(words, reason)]
                assert claim(facts), f"{move}: {reason}\n{game.to_record()}"
