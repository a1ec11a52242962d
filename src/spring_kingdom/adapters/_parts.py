"""The named parts of an observation and of the actions, and their sizes under a rule set.

Trained agents depend on every number here. A change needs a new `VERSION`.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import comb, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._game import STEPS
from spring_kingdom._rules import (
    FOUNDING_ROUNDS,
    Cell,
    Cells,
    Grid,
    Kind,
    Rules,
    box_of,
    idle_options,
    island_text,
    reading_order,
    tiles_needed,
)
from spring_kingdom._rules import STEPS as DIRECTIONS
from spring_kingdom.adapters._encoding import (
    LARGEST_GROUP,
    MOST_JOINED,
    ActionParts,
    Layout,
    ObservationParts,
)

VERSION = 1

# Room for the largest values of the options, so that one network fits every mix.
_MOST_DRAWN = 6
_MOST_PAID = 4  # for an extra turn
_MOST_CARDS = 30  # of a suit
_MOST_HELD = 8
_MOST_RESERVED = 4
_LAST_TURNS = 16  # a clock is shown twice: as a share of its limit, and of so many turns

# A new option goes at the end, into a spare place, so that older agents read the same numbers.
SHOWN_OPTIONS = (
    *("tile_contact", "extra_tiles", "castle_spacing", "neutral_castle", "guest_garrison"),
    *("relocate", "founding_order", "first_turn", "swords", "shields", "bows", "drawing"),
    *("min_draw", "max_draw", "hand_size", "recycle", "retreat", "replace", "slow_start"),
    *("overwhelm", "must_attack", "advance", "reserve_castles", "castle_defence", "capture"),
    *("starting_prisoners", "exchange", "extra_turn_cost", "castles_to_win", "quiet_limit"),
    "round_limit",
)
_RULE_PLACES = 48


class Part(NamedTuple):
    """A run of numbers, and the count that reads as 1: for all of them, or for each."""

    shape: tuple[int, ...]
    scale: int | tuple[int, ...] = 1


class Spec(NamedTuple):
    """A rule set's parts, in order. Its encodings share it: nobody may change it."""

    actions: dict[str, Part]
    observation: dict[str, Part]
    layout: Layout
    side: int  # of a square grid that holds any island


@lru_cache(maxsize=64)
def spec_of(rules: Rules) -> Spec:
    """The encoding of a rule set."""
    layout, box = Layout(), box_of(rules)
    tiles = tiles_needed(Rules(players=rules.players, extra_tiles=True))
    starting, *others = (kind for kind, number in box.supply(tiles) for _ in range(number))
    layout.spaces, side = (
        measure(starting) + sum(sorted(map(measure, others), reverse=True)[: tiles - 1])
        for measure in (_area, _length)
    )
    if rules.island:
        cells = island_text.read_island(rules.island, rules.grid)
        layout.spaces, side = len(cells), across(cells)
    layout.kinds = len(box.kinds)
    layout.payments = comb(_MOST_PAID + rules.players - 2, _MOST_PAID)
    planes = 0
    for index, way in enumerate(way for kind in box.kinds for way in kind.ways):
        border, around = layout.borders[index], _around(way, box.grid)
        border.first_plane, border.size = planes, len(around)
        for i, (q, r) in enumerate(around):
            border.q[i], border.r[i] = q, r
        planes += len(around)
    numbers, scales = zip(*_rule_numbers(rules), strict=True)
    observation = _observation(rules, layout, tiles, side) | {"rules": Part((len(scales),), scales)}
    spec = Spec(_actions(rules, layout, planes), observation, layout, side)
    _place(spec.actions, layout.actions)
    _place(spec.observation, layout.observation)
    counts = [1] * layout.observation.rules + list(numbers)
    for index, factor in enumerate(counts / scale_of(observation)):
        layout.factors[index] = factor
    return spec


def scale_of(parts: dict[str, Part]) -> NDArray[np.float32]:
    """For each number, the count that reads as 1."""
    runs = [np.broadcast_to(part.scale, part.shape).ravel() for part in parts.values()]
    return np.concatenate(runs, dtype=np.float32)


def split(parts: dict[str, Part], array: Any) -> dict[str, Any]:
    """The last axis of an array, as views of its parts."""
    array = array if hasattr(array, "reshape") else np.asarray(array)  # tensors stay tensors
    size = sum(prod(part.shape) for part in parts.values())
    if tuple(array.shape[-1:]) != (size,):
        raise ValueError(f"the last axis must have {size} numbers; the shape is {array.shape}")
    found, at = {}, 0
    for name, part in parts.items():
        end = at + prod(part.shape)
        found[name], at = array[..., at:end].reshape((*array.shape[:-1], *part.shape)), end
    return found


def across(cells: Iterable[Cell]) -> int:
    """The side of the smallest square grid that holds them."""
    return int(np.ptp(list(cells), axis=0).max()) + 1


def _area(kind: Kind) -> int:
    return len(kind.cells)


def _length(kind: Kind) -> int:
    return max(map(across, (kind.cells, *kind.ways)))


def _around(tile: Cells, grid: Grid) -> Cells:
    near = {(q + right, r + down) for q, r in tile for right, down in DIRECTIONS[grid]}
    return reading_order(tuple(near - set(tile)))


def _rule_numbers(rules: Rules) -> list[tuple[int, int]]:
    """Each number and its scale. Idle options are 0, so that rules which play alike look alike."""
    numbers, idle = [], idle_options(rules)
    for name in SHOWN_OPTIONS:
        allowed, value = getattr(Rules, name).allowed, getattr(rules, name) * (name not in idle)
        if isinstance(value, str):
            numbers += [(int(value == word), 1) for word in allowed]
        else:
            numbers.append((value, int(max(allowed))))
    return numbers + [(0, 1)] * (_RULE_PLACES - len(numbers))


def _actions(rules: Rules, layout: Layout, tile_planes: int) -> dict[str, Part]:
    spaces = layout.spaces
    return {
        "deploy": Part((3, spaces)),
        "attack": Part((spaces,)),
        "retreat": Part((spaces,)),
        "advance": Part((spaces,)),
        "castle": Part((spaces,)),
        "pass": Part((1,)),
        "draw": Part((comb(_MOST_DRAWN + 3, 3) - 1,)),
        "release": Part((rules.players - 1, 3)),
        "take": Part((2, 3)),
        "extra": Part((3, layout.payments)),
        "garrison": Part((3,)),
        "relocate": Part((FOUNDING_ROUNDS, spaces)),
        "tile": Part((tile_planes, spaces)),
    }


def _observation(rules: Rules, layout: Layout, tiles: int, side: int) -> dict[str, Part]:
    spaces, players = layout.spaces, rules.players
    return {
        "land": Part((spaces,)),
        "coast": Part((spaces,)),
        "castles": Part((spaces,)),
        "focus": Part((spaces,)),
        "units": Part((players, 3, spaces)),
        "targets": Part((players, spaces)),
        "group_size": Part((spaces,), LARGEST_GROUP),
        "area_castles": Part((spaces,), MOST_JOINED),
        "cells": Part((2, spaces), side),
        "step": Part((len(STEPS),)),
        "seat": Part((players,)),
        "player": Part((players,)),
        "mover": Part((players,)),
        "victim": Part((players,)),
        "out": Part((players,)),
        "taken": Part((3,)),
        "retreated": Part((1,)),
        "exchanged": Part((1,)),
        "exchanging_late": Part((1,)),
        "reserve": Part((1,), _MOST_RESERVED),
        "turns_left": Part((2,), (rules.round_limit * players, _LAST_TURNS)),
        "quiet_turns_left": Part((2,), (rules.quiet_limit * players + 1, _LAST_TURNS)),
        "tiles_laid": Part((layout.kinds,), tiles),
        "hand": Part((3,), _MOST_HELD),
        "hand_size": Part((players,), _MOST_HELD),
        "stock": Part((players, 3), _MOST_CARDS),
        "shown": Part((players, 3), _MOST_HELD),
        "discard": Part((players, 3), _MOST_CARDS),
        "starting": Part((players, 3)),
        "prisoners": Part((players, players, 3), _MOST_CARDS),
    }


def _place(parts: dict[str, Part], starts: ActionParts | ObservationParts) -> None:
    at = 0
    for name, part in parts.items():
        setattr(starts, "pass_" if name == "pass" else name, at)
        at += prod(part.shape)
    starts.size = at
