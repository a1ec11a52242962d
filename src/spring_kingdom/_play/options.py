"""What the new-game form offers, and rule sets as people type them into addresses."""

from collections.abc import Mapping
from typing import Annotated, TypeVar, cast
from urllib.parse import urlencode

from typing_extensions import TypedDict

from spring_kingdom._rules import (
    ALL_OPTIONS,
    COMPONENTS,
    OPTIONS,
    TILES,
    Cell,
    Grid,
    Rules,
    Value,
    all_presets,
    changes_of,
    look_up,
    read_tiles,
)

T = TypeVar("T")


class WithEdition(TypedDict):
    edition: str


RuleOptions = Annotated[dict[str, Value], WithEdition]


class OptionInfo(TypedDict):
    name: str
    label: str
    help: str
    defaults: dict[str, Value]
    allowed: list[Value]


class LevelInfo(TypedDict):
    name: str
    description: str


class ShapeInfo(TypedDict):
    grid: str
    cells: list[Cell]


class PresetInfo(TypedDict):
    name: str
    edition: str
    players: int
    options: dict[str, Value]
    median_turns: float | None
    minutes: int | None


class Options(TypedDict):
    editions: list[str]
    options: list[OptionInfo]
    components: list[OptionInfo]
    shapes: dict[str, ShapeInfo]
    presets: list[PresetInfo]
    levels: list[LevelInfo]


class RuleSet(TypedDict):
    rules: RuleOptions
    link: str


class TileInfo(TypedDict):
    cells: list[Cell]
    count: int | None
    """None is as many as are wanted."""


class TileSet(TypedDict):
    grid: Grid
    tiles: list[TileInfo]


def form_options(levels: Mapping[str, str]) -> Options:
    return {
        "editions": list(Rules.edition.allowed),
        "options": [_fields(OptionInfo, option) for option in OPTIONS],
        "components": [_fields(OptionInfo, option) for option in COMPONENTS],
        "shapes": {name: _fields(ShapeInfo, tile) for name, tile in TILES.items()},
        "presets": [_fields(PresetInfo, preset) for preset in all_presets()],
        "levels": [{"name": name, "description": line} for name, line in levels.items()],
    }


def typed_rules(typed: Mapping[str, str]) -> Rules:
    return Rules(**{name: look_up(name, ALL_OPTIONS).read(text) for name, text in typed.items()})


def rule_set(rules: Rules, address: str) -> RuleSet:
    """With a link to the form at that address, filled in."""
    changed = {name: str(value).lower() for name, value in changes_of(rules).items()}
    return {"rules": rules.options(), "link": f"{address}/?{urlencode(changed)}"}


def tile_set(text: str, grid: Grid | None) -> TileSet:
    """The shapes in the option `tiles`, or the one that `tile` names."""
    found = read_tiles(text, grid)
    return {
        "grid": found.grid,
        "tiles": [{"cells": list(tile.cells), "count": count} for tile, count in found.tiles],
    }


def _fields(shape: type[T], source: object) -> T:
    return cast(T, {name: getattr(source, name) for name in shape.__annotations__})
