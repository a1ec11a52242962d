"""What the new-game form offers, and rule sets as people type them into addresses."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar, cast
from urllib.parse import urlencode

from typing_extensions import TypedDict

from spring_kingdom._rules import (
    ALL_OPTIONS,
    COMPONENTS,
    OPTIONS,
    PARTS,
    TILES,
    Cell,
    Grid,
    Option,
    Rules,
    Value,
    all_presets,
    changes_of,
    idle_options,
    island_text,
    look_up,
    read_tiles,
)
from spring_kingdom.bots import LEVELS, NUMBERS

T = TypeVar("T")


class WithEdition(TypedDict):
    edition: str


RuleOptions = Annotated[dict[str, Value], WithEdition]


class IdleCase(TypedDict):
    when: dict[str, list[Value]]
    """It holds if each of these options has one of its values, or is set if none is listed."""
    why: str


class OptionInfo(TypedDict):
    name: str
    part: str
    label: str
    help: str
    defaults: dict[str, Value]
    allowed: list[Value]
    words: dict[str, str]
    """For the values that do not speak for themselves, by their spelling in an address."""
    house: bool
    idle: list[IdleCase]


class LevelInfo(TypedDict):
    name: str
    number: int | None
    """Its place on the scale, if it has one. `level:N` is then a name for it too."""
    description: str
    is_own: bool
    """Whether it is the host's. /api/levels says if such a bot can play a rule set."""


class Levels(TypedDict):
    levels: list[str]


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
    parts: list[str]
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
        "parts": list(PARTS),
        "options": list(map(_option_info, OPTIONS)),
        "components": list(map(_option_info, COMPONENTS)),
        "shapes": {name: _fields(ShapeInfo, tile) for name, tile in TILES.items()},
        "presets": [_fields(PresetInfo, preset) for preset in all_presets()],
        "levels": _level_infos(levels),
    }


def _level_infos(levels: Mapping[str, str]) -> list[LevelInfo]:
    """The scale, each level once and by its word if it has one; and then the other bots."""
    on_scale = {number: name for name, number in NUMBERS.items()}
    names = [*on_scale.values(), *(name for name in levels if name not in NUMBERS)]
    return [
        {"name": n, "number": NUMBERS.get(n), "description": levels[n], "is_own": n not in LEVELS}
        for n in names
    ]


def _option_info(option: Option[Any]) -> OptionInfo:
    info = _fields(OptionInfo, option)
    info["words"] = _words(option)
    info["idle"] = [_fields(IdleCase, case) for case in option.idle]
    return info


def _words(option: Option[Any]) -> dict[str, str]:
    if option.allowed and isinstance(option.allowed[0], bool):
        return {"true": "on", "false": "off"}
    return {value: words[0].lower() + words[1:] for value, words in option.words.items()}


def value_words(option: Option[Any], value: Value) -> str:
    """`on`, `3` or `dealt blind`."""
    return _words(option).get(str(value).lower(), str(value))


def changes_in_play(rules: Rules) -> list[tuple[Option[Any], Value]]:
    """What makes these rules another game than their edition, for as many players."""
    changes, left_out = changes_of(rules), {"edition", "players", "grid", *idle_options(rules)}
    return [(o, changes[o.name]) for o in ALL_OPTIONS if o.name in changes.keys() - left_out]


def title_of(rules: Rules) -> str:
    """`Coast`, or `Coast variant` if it is not played as the rulebook has it."""
    return rules.edition.title() + " variant" * bool(changes_in_play(rules))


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


def island_shape(rules: Rules) -> TileSet:
    """The land of the option `island`, as one tile."""
    cells = island_text.read_island(rules.island, rules.grid)
    return {"grid": rules.grid, "tiles": [{"cells": list(cells), "count": 1}]}


def _fields(shape: type[T], source: object) -> T:
    return cast(T, {name: getattr(source, name) for name in shape.__annotations__})
