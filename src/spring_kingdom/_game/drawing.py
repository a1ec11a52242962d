"""A drawn board, as `island_text` has its words, to an `Island` and back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from spring_kingdom._engine import State
from spring_kingdom._game.island import Island
from spring_kingdom._game.move import SUITS
from spring_kingdom._game.pieces import Unit
from spring_kingdom._native import MAX_SPACES, only
from spring_kingdom._rules import Cell, Rules, amended, island_text
from spring_kingdom._util import Line, RecordError, blaming, excerpt, fold


class Drawn(NamedTuple):
    island: Island
    units: dict[str, Unit]
    castles: list[str]


def read_drawing(rules: Rules, rows: list[Line], tile_rows: list[Line] | None) -> Drawn:
    """The board of a drawing. Without a second drawing of tile letters, each row is a tile."""
    words = {cell: (line, word) for cell, line, word in _land(rules, rows)}
    if not words:
        raise RecordError(f"line {rows[0].number}: the board is all water")
    letters = _row_letters(words) if tile_rows is None else _tile_letters(rules, words, tile_rows)
    numbers: Counter[str] = Counter()
    cells = {}
    for cell in sorted(words, key=letters.__getitem__):
        numbers[letters[cell]] += 1
        cells[f"{letters[cell]}{numbers[letters[cell]]}"] = cell
    # Where the drawing sits on the page makes no difference to the game.
    left, top = next(iter(cells.values()))
    island = Island.of_cells(rules, {name: (q - left, r - top) for name, (q, r) in cells.items()})
    _, *apart = island.parts(island.board.land)
    if apart:
        name = island.named(apart[0])[0]
        raise RecordError(f"line {words[cells[name]][0].number}: {name} is cut off by water")
    drawn = Drawn(island, {}, [])
    for name, cell in cells.items():
        line, word = words[cell]
        with blaming(line, RecordError):
            _read_space(drawn, name, word)
    return drawn


def is_like_row(text: str) -> bool:
    """Whether a line seems meant as a row of a drawing, though it may be a wrong one."""
    words = fold(text).split()
    known = sum(bool(re.search(r"^[~.*]+$|[1-4](?:sw|sh|bo)", word)) for word in words)
    return bool(words) and (len(words) <= 2 * known or all(len(word) == 1 for word in words))


def _land(rules: Rules, rows: list[Line]) -> Iterator[tuple[Cell, Line, str]]:
    count = 0
    for r, line in enumerate(rows):
        for cell, column, word in island_text.land_in(rules.grid, line.text, r):
            count += 1
            if max(count, column + 1, r + 1) > MAX_SPACES:
                raise RecordError(
                    f"line {line.number}: a board has at most {MAX_SPACES} spaces, rows and columns"
                )
            yield cell, line, word


def _row_letters(words: Mapping[Cell, tuple[Line, str]]) -> dict[Cell, str]:
    for (_, r), (line, _) in words.items():
        if r >= len(ascii_uppercase):
            raise RecordError(
                f"line {line.number}: a board of over 26 rows needs a [tiles] section"
            )
    return {cell: ascii_uppercase[cell[1]] for cell in words}


def _tile_letters(
    rules: Rules, words: Mapping[Cell, tuple[Line, str]], tile_rows: list[Line]
) -> dict[Cell, str]:
    letters = {}
    for cell, line, word in _land(rules, tile_rows):
        if not re.fullmatch("[a-z]", word):
            raise RecordError(f"line {line.number}: {excerpt(word)} is not a tile's letter")
        if cell not in words:
            raise RecordError(f"line {line.number}: [tiles] has land where [board] has water")
        letters[cell] = word.upper()
    for cell, (line, _) in words.items():
        if cell not in letters:
            raise RecordError(f"line {line.number}: [board] has land where [tiles] has water")
    return letters


def _read_space(drawn: Drawn, name: str, word: str) -> None:
    unit, has_castle = island_text.read_space(word)
    if has_castle:
        drawn.castles.append(name)
    if unit and unit[0] > drawn.island.rules.players:
        raise ValueError(f"a game of {drawn.island.rules.players} players has no seat {unit[0]}")
    if unit:
        drawn.units[name] = Unit(*unit)


def state_with(island: Island, units: Mapping[str, Unit], castles: Iterable[str]) -> State:
    """A state that has nothing but these on its board."""
    state = State()
    for name, unit in units.items():
        space = only(island.notation.number(name))
        state.occupied |= space
        state.units[unit.seat] |= space
        state.suits[SUITS.index(unit.suit)] |= space
    for name in castles:
        state.castles |= only(island.notation.number(name))
    return state


@lru_cache(maxsize=16)
def fixed_island(rules: Rules) -> Drawn:
    """That of the option `island`, which all games of these rules share."""
    return read_drawing(rules, [Line(0, row) for row in rules.island.split("/")], None)


def contents(island: Island, state: State) -> dict[str, str]:
    units, castles = island.units(state, state.occupied), island.named(state.castles)
    return {
        name: island_text.spell_space(units.get(name), name in castles) for name in island.names
    }


def named_rows(island: Island, state: State) -> Iterator[tuple[str, str]]:
    """For a reader: each row's names of spaces, and the row to put under it of what is on them."""
    names = draw(island, {name: name for name in island.names}, width=6, water="")
    return zip(names, draw(island, contents(island, state), width=6, water=""), strict=True)


def draw(
    island: Island, words: Mapping[str, str], width: int, water: str = island_text.WATER
) -> list[str]:
    """The rows of a drawing with these words for the spaces, each `width` columns wide."""
    by_cell = {cell: words[name] for name, cell in island.cells.items()}
    return island_text.draw_rows(island.rules.grid, by_cell, width, water)


def on_island(island: Island, state: State) -> Rules:
    """The same rules, with this board as their fixed island."""
    words = {island.cells[name]: word for name, word in contents(island, state).items()}
    grid = island.rules.grid
    changes = {"island": island_text.spell_island(grid, words), "grid": grid}
    return Rules(**amended(island.rules.options(), changes))
