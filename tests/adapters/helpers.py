"""Rule sets that strain the encoding, and seeded games over them."""

import os
from functools import cache
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

from spring_kingdom import Game, Rules
from tests.game import games

MIXED = Rules(
    edition="prisoners",
    players=3,
    tiles="3 XXXXXXXXX, 4 XXX/X, 6 XX",
    grid="square",
    flip_tiles=True,
    swords=5,
    bows=7,
    round_limit=6,
)
LINES = Rules(tiles="X.X.X.X.X.X.X.X.X, 2 triangle", players=4, tile_contact=1, round_limit=3)
SHORT = [
    Rules(edition=edition, players=players, round_limit=24 // players, cards_per_suit=5)
    for edition in ("coast", "prisoners")
    for players in (2, 3, 4)
]
# Random play soon wins these.
_EASY = {"tile": "triangle", "castles_to_win": 3, "castle_spacing": False}
QUICK = [Rules(retreat=False, **_EASY), Rules(edition="prisoners", players=3, **_EASY)]
MIXES = [
    Rules(castle_defence=1, replace=True, capture=True, first_turn="last", round_limit=12),
    Rules(
        edition="prisoners",
        tile="triangle",
        castles_to_win=6,
        reserve_castles=4,
        must_attack=True,
        exchange="off",
        extra_turn_cost=2,
        round_limit=20,
    ),
    Rules(edition="prisoners", exchange="free", retreat=True, advance=True, round_limit=12),
    *map(games.mixed_rules, range(16)),
]


def needs(module):
    """Skip where a framework has no build; but never in CI, which would hide a fault."""
    if find_spec(module) is None and not os.environ.get("CI"):
        pytest.skip(f"{module} is not installed", allow_module_level=True)


@cache
def moments(rules):
    """A copy of a random game before each move, deals included, and at its end."""
    game, random = Game(rules, manual_deals=True), Random(1)
    copies = [game.copy()]
    while game.outcome is None:
        game.play(games.choose(game, random))
        copies.append(game.copy())
    return copies


def counts(encoding, observation):
    return encoding.split_observation((observation * encoding.scale).round())


def any_legal(masks, random):
    """A legal action for each mask."""
    return np.array([random.choice(np.flatnonzero(mask)) for mask in masks])
