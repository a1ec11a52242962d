"""A board drawn in text: a line for each row, and a word for each position.

On the hex grid every second row sits half a space to the right. Indenting it is only for the eye.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from spring_kingdom._engine import State
from spring_kingdom._game.island import Island
from spring_kingdom._game.move import SUITS
from spring_kingdom._game.pieces import Unit
from spring_kingdom._native import MAX_SPACES
from spring_kingdom._rules import Cell, Rules
from spring_kingdom._util import Line, RecordError, blaming, excerpt, fold

WATER, EMPTY, CASTLE = "~", ".", "*"
_SUIT_WORDS = {word: suit for suit in SUITS for word in (suit[:2], suit, f"{suit}s")}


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
        for column, word in enumerate(fold(line.text).split()):
            if word != WATER:
                count += 1
                if max(count, column + 1, r + 1) > MAX_SPACES:
                    raise RecordError(
                        f"line {line.number}: a board has at most {MAX_SPACES} spaces, "
                        "rows and columns"
                    )
                yield (column - (r // 2 if rules.grid == "hex" else 0), r), line, word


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
    if word.endswith(CASTLE):
        drawn.castles.append(name)
    unit = word.removesuffix(CASTLE)
    if unit in {"", EMPTY}:
        return
    if unit[0] not in "1234" or unit[1:] not in _SUIT_WORDS:
        raise ValueError(
            f"{excerpt(word)} is not a space: write {WATER} for water, {EMPTY} for land, "
            f"{CASTLE} for a castle, and a unit like 1sw, 2sh or 1bo{CASTLE}"
        )
    if int(unit[0]) > drawn.island.rules.players:
        raise ValueError(f"a game of {drawn.island.rules.players} players has no seat {unit[0]}")
    drawn.units[name] = Unit(int(unit[0]), _SUIT_WORDS[unit[1:]])


def contents(island: Island, state: State) -> dict[str, str]:
    words = dict.fromkeys(island.names, "")
    for name, unit in island.units(state, state.occupied).items():
        words[name] = f"{unit.seat}{unit.suit[:2]}"
    for name in island.named(state.castles):
        words[name] += CASTLE
    return {name: word or EMPTY for name, word in words.items()}


def named_rows(island: Island, state: State) -> Iterator[tuple[str, str]]:
    """For a reader: each row's names of spaces, and the row to put under it of what is on them."""
    names = draw(island, {name: name for name in island.names}, width=6, water="")
    return zip(names, draw(island, contents(island, state), width=6, water=""), strict=True)


def draw(island: Island, words: Mapping[str, str], width: int, water: str = WATER) -> list[str]:
    """The rows of a drawing with these words for the spaces, each `width` columns wide."""
    hexagonal = island.rules.grid == "hex"
    top = min(r for _, r in island.cells.values())
    placed = {
        (q + ((r - top) // 2 if hexagonal else 0), r - top): words[name]
        for name, (q, r) in island.cells.items()
    }
    left = min(column for column, _ in placed)
    rows = []
    for row in range(max(row for _, row in placed) + 1):
        right = max(column for column, other in placed if other == row)
        line = "".join(placed.get((i, row), water).ljust(width) for i in range(left, right + 1))
        rows.append((" " * (width // 2 if hexagonal and row % 2 else 0) + line).rstrip())
    return rows
