"""The named parts of an observation and of the actions, and their sizes under a rule set.

Trained agents depend on every number here. A change needs a new version of the environment's name.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._game import STEPS
from spring_kingdom._rules import (
    FOUNDING_ROUNDS,
    OPTIONS,
    Cells,
    Grid,
    Rules,
    Value,
    box_of,
    cards_of,
    idle_options,
    reading_order,
    spell,
    tiles_needed,
)
from spring_kingdom._rules import STEPS as DIRECTIONS
from spring_kingdom._util import RulesError, listed
from spring_kingdom.adapters._encoding import MAX_TURNS_SHOWN, ActionParts, Layout, ObservationParts

# Room for the largest values of the options, so that one network fits every variant.
_MOST_DRAWN = 6
_MOST_PAID = 4  # for an extra turn

_STEPS = (
    *("tile", "castle", "garrison", "relocate", "draw", "deal", "deploy", "take", "place"),
    *("attack", "advance", "reserve", "extra", "over"),
)
_REFUSED_STEPS = ("exchange",)  # only rules that are refused have them

# The options that may have any value. One that is listed nowhere here must keep its default.
_ENCODED = {
    *("edition", "players", "tile", "tile_contact", "extra_tiles", "castle_spacing"),
    *("neutral_castle", "guest_garrison", "founding_order", "first_turn", "cards_per_suit"),
    *("drawing", "min_draw", "max_draw", "hand_size", "recycle", "replace", "slow_start"),
    *("overwhelm", "must_attack", "reserve_castles", "castle_defence", "capture"),
    *("starting_prisoners", "castles_to_win", "quiet_limit", "round_limit"),
}
# Each way of drawing has its own set of actions, and so allows its own values of the others.
_ENCODED_WITH: dict[str, dict[str, Sequence[Value]]] = {
    "income": {
        **dict.fromkeys(("retreat", "advance", "relocate"), (False, True)),
        "exchange": ("off",),
        "extra_turn_cost": (0,),
    },
    "blind": {
        **dict.fromkeys(("retreat", "advance", "relocate"), (False,)),
        "exchange": ("instead", "extra", "off"),
        "extra_turn_cost": range(_MOST_PAID + 1),
    },
}


class Part(NamedTuple):
    """A run of numbers, and their bounds."""

    shape: tuple[int, ...]
    high: int = 1
    low: int = 0


class Spec(NamedTuple):
    """A rule set's parts, in order. Its encodings share it: nobody may change it."""

    actions: dict[str, Part]
    observation: dict[str, Part]
    layout: Layout


@lru_cache(maxsize=64)
def spec_of(rules: Rules) -> Spec:
    """The encoding of a rule set. It raises `RulesError` for a mix that has none."""
    _check(rules)
    layout, box = Layout(), box_of(rules)
    for number, step in STEPS.items():
        if step in _STEPS:
            layout.steps[number] = _STEPS.index(step)
        elif step not in _REFUSED_STEPS:
            raise LookupError(f"_REFUSED_STEPS, in adapters/_parts.py, lacks the step {step}")
    layout.spaces, layout.kinds = _most_spaces(rules), len(box.kinds)
    layout.payments = comb(_MOST_PAID + rules.players - 2, _MOST_PAID)
    for direction, (q, r) in enumerate(DIRECTIONS[box.grid]):
        layout.directions[q + 1][r + 1] = direction
    planes = 0
    for index, way in enumerate(way for kind in box.kinds for way in kind.ways):
        border, around = layout.borders[index], _around(way, box.grid)
        border.first_plane, border.size = planes, len(around)
        for i, (q, r) in enumerate(around):
            border.q[i], border.r[i] = q, r
        planes += len(around)
    spec = Spec(_actions(rules, layout, planes), _observation(rules, layout), layout)
    _place(spec.actions, layout.actions)
    _place(spec.observation, layout.observation)
    return spec


def bounds(parts: dict[str, Part]) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """The least and the most that each number can be."""
    sizes = [prod(part.shape) for part in parts.values()]
    low = np.repeat([part.low for part in parts.values()], sizes)
    high = np.repeat([part.high for part in parts.values()], sizes)
    return low.astype(np.int8), high.astype(np.int8)


def _check(rules: Rules) -> None:
    allowed, harmless = _ENCODED_WITH[rules.drawing], {*_ENCODED, *idle_options(rules)}
    beyond = [
        f"{option.name} = {spell(value)}"
        for option in OPTIONS
        if option.name not in harmless
        and (value := getattr(rules, option.name))
        not in allowed.get(option.name, [option.defaults[rules.edition]])
    ]
    if beyond:
        raise RulesError(
            f"the adapters cannot yet encode {listed(beyond, 'and')} with drawing = "
            f"{spell(rules.drawing)}; Game, the bots and the lab play any rules"
        )


def _most_spaces(rules: Rules) -> int:
    needed = tiles_needed(rules)
    supply = box_of(rules).supply(needed)
    starting, *others = (len(kind.cells) for kind, number in supply for _ in range(number))
    return starting + sum(sorted(others, reverse=True)[: needed - 1])


def _around(tile: Cells, grid: Grid) -> Cells:
    near = {(q + right, r + down) for q, r in tile for right, down in DIRECTIONS[grid]}
    return reading_order(tuple(near - set(tile)))


def _actions(rules: Rules, layout: Layout, tile_planes: int) -> dict[str, Part]:
    spaces = layout.spaces
    shapes: dict[str, tuple[int, ...]] = {"deploy": (3, spaces), "attack": (spaces,), "pass": (1,)}
    if rules.drawing == "income":
        draws = comb(_MOST_DRAWN + 3, 3) - 1
        shapes |= {"draw": (draws,), "retreat": (spaces,), "advance": (spaces,)}
    else:
        shapes |= {"release": (rules.players - 1, 3), "take": (2, 3), "extra": (3, layout.payments)}
    shapes |= {"castle": (spaces,), "garrison": (3,)}
    if rules.drawing == "income":
        shapes["relocate"] = (FOUNDING_ROUNDS, spaces)
    shapes["tile"] = (tile_planes, spaces)
    return {name: Part(shape) for name, shape in shapes.items()}


def _observation(rules: Rules, layout: Layout) -> dict[str, Part]:
    spaces, players, cards = layout.spaces, rules.players, max(cards_of(rules).values())
    # A hand drawn by income has no limit: on a full board, a retreat may find nowhere to deploy.
    hand = sum(cards_of(rules).values()) if rules.drawing == "income" else rules.hand_size
    return {
        "land": Part((spaces,)),
        "coast": Part((spaces,)),
        "castles": Part((spaces,)),
        "focus": Part((spaces,)),
        "units": Part((players, 3, spaces)),
        "targets": Part((players, spaces)),
        "group_size": Part((spaces,), cards),
        "area_castles": Part((spaces,), FOUNDING_ROUNDS * players + _other_castles(rules)),
        "cells": Part((2, spaces), spaces, -spaces),
        "neighbours": Part((len(DIRECTIONS[rules.grid]), spaces), spaces - 1, -1),
        "step": Part((len(_STEPS),)),
        "seat": Part((players,)),
        "player": Part((players,)),
        "mover": Part((players,)),
        "victim": Part((players,)),
        "out": Part((players,)),
        "taken": Part((3,)),
        "retreated": Part((1,)),
        "exchanged": Part((1,)),
        "reserve": Part((1,), max(_other_castles(rules), 1)),
        "turns_left": Part((1,), min(rules.round_limit * players, MAX_TURNS_SHOWN)),
        "quiet_turns_left": Part((1,), min(rules.quiet_limit * players + 1, MAX_TURNS_SHOWN)),
        "tiles_laid": Part((layout.kinds,), tiles_needed(rules)),
        "hand": Part((3,), min(hand, cards)),
        "hand_size": Part((players,), hand),
        "stock": Part((players, 3), cards),
        "shown": Part((players, 3), min(hand, cards)),
        "discard": Part((players, 3), cards),
        "starting": Part((players, 3)),
        "prisoners": Part((players, players, 3), cards),
    }


def _other_castles(rules: Rules) -> int:
    """The most that are not founded: the reserve's, and the starting tile's."""
    return rules.reserve_castles + rules.neutral_castle


def _place(parts: dict[str, Part], starts: ActionParts | ObservationParts) -> None:
    at = 0
    for name, part in parts.items():
        setattr(starts, "pass_" if name == "pass" else name, at)
        at += prod(part.shape)
    starts.size = at
