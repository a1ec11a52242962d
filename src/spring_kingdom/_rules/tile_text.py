"""A set of tiles as text: `5 flower, 4 X.X.X/.X`. `docs/components.md` has the format.

A picture shows a tile as it looks. So on the hex grid a character is half a space wide.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from spring_kingdom._rules.tiles import TILES, Cell, Grid, Tile, anchored, is_whole
from spring_kingdom._util import (
    Fault,
    RulesError,
    counted,
    excerpt,
    fold,
    listed,
    normalized,
    straighten,
)

SIZES = range(2, 10)
_LONGEST = 4000
_MARKS, _GAPS = "xo#*", "._-~ "
_PAIR = "-?[0-9]{1,3},-?[0-9]{1,3}"
_COUNT = re.compile(r"([0-9]{1,6})(?: ?[×:] ?| ?[x*](?: |$)| of(?: |$)| |$)")
_EXAMPLES = {"hex": "X.X.X/.X", "square": "XXX/X"}


class TileSet(NamedTuple):
    """Each tile as it was given, with its count if it has one."""

    grid: Grid
    tiles: tuple[tuple[Tile, int | None], ...]

    def __str__(self) -> str:
        return ", ".join(f"{n} {_spell(tile)}" if n else _spell(tile) for tile, n in self.tiles)


def as_text(value: object, option: str = "tiles") -> str:
    """The text of a set, which may also be given as a list of tiles, and a tile as its rows."""
    if isinstance(value, list | tuple):
        parts = [_rows(part) if isinstance(part, list | tuple) else part for part in value]
        if all(isinstance(part, str) for part in parts):
            return "\n\n".join(map(str, parts))
    if not isinstance(value, str):
        example = "5 flower, 4 X.X.X/.X" if option == "tiles" else "1sw* . ./. . 2bo*"
        raise RulesError.of(option, f'must be text like "{example}", not {excerpt(value)}')
    return str.__str__(value)


def _rows(rows: list[object] | tuple[object, ...]) -> str | None:
    return "\n".join(map(str, rows)) if all(isinstance(row, str) for row in rows) else None


def from_toml(typed: str, option: str = "tiles") -> str:
    """The text of a typed value: a TOML string or array, or bare words."""
    typed = straighten(typed.strip())
    if not typed.startswith(('"', "'", "[")):
        return typed
    try:
        return as_text(tomllib.loads(f"tiles = {typed}")["tiles"], option)
    except (tomllib.TOMLDecodeError, RecursionError):
        raise RulesError(f"{option}: {excerpt(typed)} lacks a comma or quotes") from None


@lru_cache(maxsize=256)
def read_tiles(text: str, grid: Grid | None) -> TileSet:
    """The set in a text. Unless it is given, the grid is that of a named shape, or else hex."""
    if len(text) > _LONGEST:
        raise RulesError.of("tiles", f"is longer than {_LONGEST} characters")
    entries = list(_entries(text))
    if not entries:
        raise RulesError.of("tiles", f"has no tile in {excerpt(text)}")
    named = (TILES[name].grid for _, rows in entries if (name := _name(rows)))
    grid = grid or next(named, "hex")
    tiles = []
    for place, (number, rows) in enumerate(entries, start=1):
        try:
            if number == 0:
                raise ValueError("has a count of 0; leave it out instead")
            tiles.append((_read_tile(rows, grid), number))
        except ValueError as fault:
            shown = f" ({excerpt('/'.join(rows).upper())})" if rows else ""
            about = Fault("tiles", str(fault), place)
            raise RulesError(f"tiles: tile {place}{shown} {fault}", about) from None
    return TileSet(grid, tuple(tiles))


def _entries(text: str) -> Iterator[tuple[int | None, list[str]]]:
    """Each tile's count and rows. A tile is on one line, or drawn on several under its count."""
    number: int | None = None
    rows: list[str] = []
    for line in [*normalized(text).lower().splitlines(), ""]:
        if line.strip() and not line.expandtabs().strip(_MARKS + _GAPS):
            rows.append(line.expandtabs().rstrip())
            continue
        if rows or number is not None:
            yield number, rows
        number, rows = None, []
        # A comma between two numbers is part of a position.
        for entry in filter(None, map(fold, re.split(r"[;+]|(?<![0-9]),|,(?![-0-9])", line))):
            if number is not None:
                yield number, []
            count = _COUNT.match(entry)
            number, shape = (int(count[1]), entry[count.end() :]) if count else (None, entry)
            if shape:
                yield number, _split_rows(shape)
                number = None


def _split_rows(shape: str) -> list[str]:
    rows = [row.strip() for row in shape.split("/")]
    # A blank could be a gap, or only follow a slash or the x of `3 x`.
    if any(" " in row and not row.strip(_MARKS + _GAPS) for row in rows):
        raise RulesError(f"tiles: in {excerpt(shape.upper())}, write each gap as a dot")
    return rows


def _name(rows: list[str]) -> str:
    """The shape's name, if that is what the rows are, in the singular."""
    word = "/".join(rows)
    return next((name for name in TILES if word in (name, f"{name}s", f"{name}es")), "")


def _read_tile(rows: list[str], grid: Grid) -> Tile:
    if not rows:
        raise ValueError("has a count but no shape")
    if tile := TILES.get(_name(rows)):
        if tile.grid != grid:
            raise ValueError(f"is of the {tile.grid} grid, but this set is of the {grid} grid")
        return tile
    if len(rows) == 1 and re.fullmatch(f"{_PAIR}( {_PAIR})*", rows[0]):
        cells = {(int(q), int(r)) for q, r in (pair.split(",") for pair in rows[0].split())}
        if len(cells) < len(rows[0].split()):
            raise ValueError("has a position twice")
    else:
        cells = _read_picture(rows, grid)
    if len(cells) not in SIZES:
        size = counted(len(cells), "space")
        raise ValueError(f"has {size}; a tile has {SIZES[0]} to {SIZES[-1]}")
    if not is_whole(cells, grid):
        raise ValueError("is in pieces: its spaces must be joined by their edges")
    shape = anchored(tuple(cells))
    alike = (tile for tile in TILES.values() if (tile.grid, anchored(tile.cells)) == (grid, shape))
    return next(alike, Tile(grid, shape))


def _read_picture(rows: list[str], grid: Grid) -> set[Cell]:
    if any(row.strip(_MARKS + _GAPS) for row in rows):
        raise ValueError(
            f"is not {listed(TILES)}, nor a picture like {_EXAMPLES[grid]} "
            "with X for a space, a dot for a gap and / between rows"
        )
    if len(rows) == 1 and rows[0].strip() != rows[0].strip(_GAPS):
        raise ValueError("looks like one row of a tile; put / between a tile's rows")
    marks = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in _MARKS}
    if grid == "square":
        # A blank between all the characters only makes the picture look square.
        columns = {x % 2 for row in rows for x, c in enumerate(row) if c != " "}
        return {(x // 2, y) for x, y in marks} if len(columns) == 1 else marks
    if len({(x + y) % 2 for x, y in marks}) > 1:
        raise ValueError(
            "is not on the hex grid, where a row has a gap between its spaces and the next row "
            'sits under the gaps, like .X.X/X.X.X; for squares, set grid = "square"'
        )
    return {((x - y) // 2, y) for x, y in marks}


def _spell(tile: Tile) -> str:
    return next((name for name, known in TILES.items() if known == tile), None) or picture(tile)


def picture(tile: Tile) -> str:
    """A tile on one line."""
    marks = {(2 * q + r if tile.grid == "hex" else q, r) for q, r in anchored(tile.cells)}
    columns = range(min(x for x, _ in marks), max(x for x, _ in marks) + 1)
    rows = range(max(y for _, y in marks) + 1)
    return "/".join("".join(".X"[(x, y) in marks] for x in columns).rstrip(".") for y in rows)
