"""What is measured of a game. Every column can be worked out again from the game's record."""

from typing import TYPE_CHECKING

from spring_kingdom._game import SUITS

if TYPE_CHECKING:
    import polars as pl

Row = dict[str, int | float | str | bool | None]

USES = ("retreats", "advances", "reserves", "exchanges", "surrenders", "extra_turns", "overwhelms")
OFFERS = ("advances_offered", "reserves_offered", "extra_turns_offered")
STAGES = (20, 40, 60, 80)  # percent of a game's turns
DISTANCES = range(4)  # steps to the nearest castle; the last stands for all further ones too

COUNTS = (
    "attacks",
    *USES,
    *OFFERS,
    *(f"{what}_{suit}" for what in ("deployed", "attacks") for suit in SUITS),
    "attacks_coastal",
    *(f"attacks_castle_{steps}" for steps in DISTANCES),
)
COLUMNS: dict[str, type] = {
    "players": int,
    "winner": int,
    "reason": str,
    "turns": int,
    "from_position": bool,
    "start_board": str,
    "spaces": int,
    "coastal_spaces": int,
    "castles": int,
    "compact_seat": int,
    "start_favourite": int,
    "start_chance": float,
    **{f"leader_{stage}": int for stage in STAGES},
    "lead_changes": int,
    "winner_low": float,
    "first_sure": int,
    "settled_turns": int,
    **dict.fromkeys(COUNTS, int),
    **{f"even_attacks_castle_{steps}": float for steps in DISTANCES},
    **{f"winning_{suit}": int for suit in SUITS},
    "winning_reserves": int,
    "empty_spaces": int,
}


def schema() -> dict[str, "pl.DataType"]:
    """The columns, with their types in Polars."""
    import polars as pl

    types = {int: pl.Int32(), float: pl.Float64(), str: pl.String(), bool: pl.Boolean()}
    return {name: types[kind] for name, kind in COLUMNS.items()}
