"""A board drawn in text: a line for each row, and a word for each position.

On the hex grid every second row sits half a space to the right. Indenting it is only for the eye.
A position's `[board]` is written so, and the option `island` is the same with `/` between its rows.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from string import ascii_uppercase

from spring_kingdom._rules.box import MAX_LAND
from spring_kingdom._rules.tiles import Cell, Grid, is_whole
from spring_kingdom._util import RulesError, counted, excerpt, fold

WATER, EMPTY, CASTLE = "~", ".", "*"
_SUITS = {
    word: suit for suit in ("sword", "shield", "bow") for word in (suit[:2], suit, f"{suit}s")
}
_LONGEST = 4000

Unit = tuple[int, str]  # seat and suit


def land_in(grid: Grid, row: str, r: int) -> Iterator[tuple[Cell, int, str]]:
    """The cell, the column and the word of each space in a row."""
    for column, word in enumerate(fold(row).split()):
        if word != WATER:
            yield (column - (r // 2 if grid == "hex" else 0), r), column, word


def read_space(word: str) -> tuple[Unit | None, bool]:
    """Its unit, and whether it has a castle."""
    unit, has_castle = word.removesuffix(CASTLE), word.endswith(CASTLE)
    if unit in {"", EMPTY}:
        return None, has_castle
    if unit[0] not in "1234" or unit[1:] not in _SUITS:
        raise ValueError(
            f"{excerpt(word)} is not a space: write {WATER} for water, {EMPTY} for land, "
            f"{CASTLE} for a castle, and a unit like 1sw, 2sh or 1bo{CASTLE}"
        )
    return (int(unit[0]), _SUITS[unit[1:]]), has_castle


def spell_space(unit: Unit | None, has_castle: bool) -> str:
    return (f"{unit[0]}{unit[1][:2]}" if unit else "") + CASTLE * has_castle or EMPTY


def draw_rows(grid: Grid, words: Mapping[Cell, str], width: int, water: str = WATER) -> list[str]:
    """The rows of a drawing with these words for the spaces, each `width` columns wide."""
    hexagonal = grid == "hex"
    top = min(r for _, r in words)
    placed = {
        (q + ((r - top) // 2 if hexagonal else 0), r - top): word for (q, r), word in words.items()
    }
    left = min(column for column, _ in placed)
    rows = []
    for row in range(max(row for _, row in placed) + 1):
        right = max(column for column, other in placed if other == row)
        line = "".join(placed.get((i, row), water).ljust(width) for i in range(left, right + 1))
        rows.append((" " * (width // 2 if hexagonal and row % 2 else 0) + line).rstrip())
    return rows


def spell_island(grid: Grid, words: Mapping[Cell, str]) -> str:
    return "/".join(" ".join(row.split()) for row in draw_rows(grid, words, width=6))


def read_island(text: str, grid: Grid) -> dict[Cell, str]:
    """The word for each space, spelt in its one way."""
    if len(text) > _LONGEST:
        raise RulesError.of("island", f"is longer than {_LONGEST} characters")
    board = re.sub(r"(?i)#.*|\[ ?board ?\]", "", text)  # as it is copied from a position
    rows = enumerate(filter(str.strip, re.split("[/\n]", board)))
    try:
        spaces = (space for r, row in rows for space in land_in(grid, row, r))
        words = {cell: spell_space(*read_space(word)) for cell, _, word in spaces}
    except ValueError as fault:
        raise RulesError.of("island", f"cannot be read: {fault}") from None
    if not 0 < len(words) <= MAX_LAND:
        raise RulesError.of("island", f"has {len(words)} spaces; it takes 1 to {MAX_LAND}")
    if not is_whole(set(words), grid):
        raise RulesError.of("island", "is in pieces: its spaces must be joined by their edges")
    if len({r for _, r in words}) > len(ascii_uppercase):
        raise RulesError.of("island", f"has over {len(ascii_uppercase)} rows")
    return words


def check_units(words: Iterable[str], players: int, cards: Mapping[str, int]) -> None:
    """Refuse an island that does not fit the table. `cards` is what each seat has to spare."""
    units = Counter(unit for unit, _ in map(read_space, words) if unit)
    if (seats := {seat for seat, _ in units}) != set(range(1, players + 1)):
        has = f"units of seats {', '.join(map(str, sorted(seats)))}" if seats else "no unit"
        raise RulesError.of("island", f"has {has}, so it is not for {players} players")
    for (seat, suit), number in units.items():
        if number > cards[suit]:
            owned = f"and that seat has only {cards[suit]}"
            raise RulesError.of("island", f"has {counted(number, suit)} of seat {seat}, {owned}")


def check_castles(words: Iterable[str], reserve: int, to_win: int) -> None:
    if (castles := sum(word.endswith(CASTLE) for word in words)) + reserve < to_win:
        has = f"{counted(castles, 'castle')}, with {reserve} in reserve"
        raise RulesError.of("island", f"has {has}, and it takes {to_win} to win")
