"""A checked set of options, and the rules file that holds one."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from spring_kingdom._rules.box import Box, check_box, packed
from spring_kingdom._rules.declaration import Declaration
from spring_kingdom._rules.island_text import check_castles, check_units, read_island, spell_island
from spring_kingdom._rules.options import Component, Option, Value, look_up, spell
from spring_kingdom._rules.tile_text import read_tiles
from spring_kingdom._rules.tiles import TILES
from spring_kingdom._util import (
    Line,
    RulesError,
    blaming,
    check_comments,
    digest,
    fold,
    fold_name,
    names_given,
    read_lines,
    said,
    settings_in,
    split_setting,
    without_chat,
    without_title,
)

FOUNDING_ROUNDS = 3
_OWN = "custom"  # what `tile` reads as, when `tiles` or `island` has taken its place


class Rules(Declaration):
    """Any options, frozen and checked: `Rules(edition="prisoners", players=3, retreat=True)`.

    Those that are left out have the edition's defaults.
    """

    def __init__(self, /, **options: Value) -> None:
        edition = Rules.edition.check(options.get("edition", "coast"))
        values = {option.name: option.defaults[edition] for option in OPTIONS}
        for name, value in options.items():
            values[name] = look_up(name, ALL_OPTIONS).check(value)
        _settle_components(values)
        vars(self).update((o.name, values[o.name]) for o in ALL_OPTIONS if o.name in values)
        if self.tiles:
            game = f"{edition.title()} for {self.players} players"
            check_box(box_of(self), tiles_needed(self), game)
        if self.island:
            spare = {suit: n - self.starting_prisoners for suit, n in cards_of(self).items()}
            words = read_island(self.island, self.grid).values()
            check_units(words, self.players, spare)
            check_castles(words, self.reserve_castles, self.castles_to_win)

    def options(self) -> dict[str, Value]:
        """Every option, and those components that are set, by name."""
        return {name: value for name, value in vars(self).items() if value != _OWN}

    def to_toml(self) -> str:
        """A rules file with every option spelled out."""
        return "".join(f"{name} = {spell(value)}\n" for name, value in self.options().items())

    @staticmethod
    def from_toml(text: str | bytes) -> "Rules":
        """The rules of a flat TOML file; options that it leaves out have their defaults."""
        return read_rules(settings_of_file(text), RulesError)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("Rules are frozen; make new ones")

    __delattr__ = __setattr__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{k}={v!r}' for k, v in changes_of(self).items())})"


ALL_OPTIONS: tuple[Option[Any], ...] = tuple(
    o for o in vars(Declaration).values() if isinstance(o, Option)
)
COMPONENTS = tuple(o for o in ALL_OPTIONS if isinstance(o, Component))
OPTIONS = tuple(o for o in ALL_OPTIONS if o not in COMPONENTS)  # those that have defaults
_NAMES = [option.name for option in ALL_OPTIONS]
_NAME = "|".join(_NAMES).replace("_", "[ _]")
_WORDS = {value for option in ALL_OPTIONS for value in option.allowed if isinstance(value, str)}
_VALUE = rf"""(?:"[^"]*+"|'[^']*+'|[0-9]++|true|false|on|yes|no|{"|".join(sorted(_WORDS))})"""
SETTING = rf"({_NAME}) ?[=:] ?{_VALUE}"


def _settle_components(values: dict[str, Any]) -> None:
    """Spell the tiles one way, and drop what says nothing."""
    if not values.get("flip_tiles"):
        values.pop("flip_tiles", None)
    text, grid, tile = values.pop("tiles", ""), values.pop("grid", None), values["tile"]
    if (island := values.pop("island", "")).strip():
        if text.strip() or tile != Rules.tile.defaults[values["edition"]]:
            raise RulesError("island takes the place of tile and tiles, so leave those out")
        grid = grid or Rules().grid
        values.pop("flip_tiles", None)
        values.update(tile=_OWN, island=spell_island(grid, read_island(island, grid)), grid=grid)
    elif text.strip():
        if tile != Rules.tile.defaults[values["edition"]]:
            raise RulesError(f'tiles takes the place of tile, so leave out tile = "{tile}"')
        tiles = read_tiles(text, grid)
        values.update(tile=_OWN, tiles=str(tiles), grid=tiles.grid)
    elif grid not in (None, TILES[tile].grid):
        raise RulesError(f"grid is {grid}, but the {tile} tile is not; grid goes with tiles")


def box_of(rules: Rules) -> Box:
    """The tiles of these rules, whether their own or one of the named shapes."""
    tiles = rules.tiles or rules.tile
    if rules.island:  # none is laid, but the engine takes its grid from them
        tiles = next(name for name, tile in TILES.items() if tile.grid == rules.grid)
    return packed(read_tiles(tiles, rules.grid).tiles, rules.flip_tiles)


def tiles_needed(rules: Rules) -> int:
    """How many tiles the island has after setup."""
    extra = rules.extra_tiles and rules.players < 4
    return 1 if rules.island else 1 + rules.players * (FOUNDING_ROUNDS + extra)


def caption_of(rules: Rules) -> str:
    """A few words that tell own tiles, or a fixed island, from any others. Else nothing."""
    code = digest([rules.tiles, rules.island, rules.grid])[:4].upper()
    return f"island {code}" if rules.island else rules.tiles and f"own tiles {code}"


def has_prisoners(rules: Rules) -> bool:
    """Whether anybody can come to hold a prisoner."""
    return rules.capture or rules.starting_prisoners


def idle_options(rules: Rules) -> dict[str, str]:
    """The options whose values change nothing beside the others, each with the reason."""
    values = rules.options()
    return {
        option.name: case.why
        for option in OPTIONS
        for case in reversed(option.idle)
        if case.holds(values)
    }


def cards_of(rules: Rules) -> dict[str, int]:
    """How many cards of each suit a player owns."""
    return {"sword": rules.swords, "shield": rules.shields, "bow": rules.bows}


def changes_of(rules: Rules) -> dict[str, Value]:
    """The edition, and the options that differ from its defaults."""
    usual = Rules(edition=rules.edition).options() | {"edition": ""}
    return {name: value for name, value in rules.options().items() if value != usual.get(name)}


def amended(options: Mapping[str, Value], changes: Mapping[str, Value]) -> dict[str, Value]:
    """Options with some changed. Setting `tile`, `tiles` or `island` drops the other two."""
    dropped = set()
    for name in "tile", "tiles", "island":
        if changes.get(name):
            dropped |= {"tile", "tiles", "island", *["grid"] * (name == "tile")}
        elif name in changes and options.get(name):
            dropped |= {name, "grid"}
    return {name: value for name, value in options.items() if name not in dropped} | dict(changes)


def is_like_setting(text: str) -> bool:
    """Whether a line seems meant as a setting, though it may be a wrong one."""
    text = fold(text[:200])
    if re.match(rf"[\w\"' -]{{1,40}}=|\[[a-z ]*\]$|.*\b(?:{_NAME}) ?=|(?:{_NAME})( \w+)?$", text):
        return True
    if re.fullmatch(rf"\w+ ?: ?{_VALUE}", text):
        return True
    named = re.match(rf"([\w -]{{1,40}}?)(?: ?:| {_VALUE}$)", text)
    return bool(named and difflib.get_close_matches(fold_name(named[1]), _NAMES, 1, 0.8))


def settings_of_file(text: str | bytes) -> list[Line]:
    """The settings of a rules file, without its title or the chat around it."""
    lines = without_title(read_lines(text, RulesError), is_like_setting)
    # Text with no setting at all is no rules file, and must not pass for an empty one.
    if any(is_like_setting(line.text) for line in said(lines)[:1]):
        lines = without_chat(lines, is_like_setting)
    settings = said(lines)
    if settings:  # copied out of a record, it has a heading
        first = re.sub(r"(?i)^\[ ?rules ?\]\s*", "", settings[0].text)
        settings[0] = settings[0]._replace(text=first)
    settings = settings_in(settings)
    check_comments(lines, SETTING, names_given(settings), RulesError)
    return settings


def read_rules(lines: Iterable[Line], error: type[ValueError]) -> Rules:
    """The rules that lines of `option = value` give.

    They are read one by one, not as a TOML document, so that `Retreat = True` is understood and
    every fault has a line.
    """
    values: dict[str, Value] = {}
    given_at: dict[str, Line] = {}
    seen = set()
    for line in lines:
        if line.text in seen:
            continue
        seen.add(line.text)
        with blaming(line, error):
            name, text = split_setting(line.text)
            value = look_up(name, ALL_OPTIONS).read(text)
            if values.setdefault(name, value) != value:
                raise RulesError(f"{name} has another value on line {given_at[name].number}")
            given_at[name] = line
    # Only these can be at fault together with other options.
    culprits = filter(None, map(given_at.get, ("island", "tiles", "grid")))
    with blaming(next(culprits, Line(0, "")), error):
        return Rules(**values)
