"""What clients may send."""

from pydantic import BaseModel, ConfigDict

from spring_kingdom._play import MoveText  # noqa: F401


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)
