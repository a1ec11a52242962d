"""What the editor may change of a position, as the page sends it. This needs no engine."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from spring_kingdom._game import SUITS

Seat = Annotated[int, Field(ge=1, le=4)]
Hand = Annotated[list[Annotated[int, Field(ge=0, le=30)]], Field(min_length=3, max_length=3)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class PlacedUnit(_Strict):
    seat: Seat
    suit: str = Field(pattern=f"^({'|'.join(SUITS)})$")


class Edits(_Strict):
    units: dict[str, PlacedUnit]
    castles: list[str]
    hands: list[Hand] = Field(description="By seat: swords, shields and bows.")
    mover: Seat
    reserve: int = Field(ge=0, le=30)
