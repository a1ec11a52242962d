"""The errors that bad input raises. Each message names its cause in plain words."""

from typing import NamedTuple


class IllegalMove(ValueError):
    """A move that the rules forbid in this position."""


class MalformedMove(IllegalMove):
    """Text that is no move in any position."""


class Fault(NamedTuple):
    """What is wrong with one option, for a form that has its own name for it."""

    option: str
    reason: str  # the rest of a sentence that begins with the option, or with the tile
    tile: int | None = None  # its place in the option `tiles`, from 1


class RulesError(ValueError):
    """An option that is unknown or out of range, or a bad rules file."""

    def __init__(self, message: str, about: Fault | None = None) -> None:
        super().__init__(message)
        self.about = about

    @staticmethod
    def of(option: str, reason: str) -> "RulesError":
        """The error of one option: `RulesError.of("players", "must be 2 to 4")`."""
        return RulesError(f"{option} {reason}", Fault(option, reason))


class RecordError(ValueError):
    """A record or a drawn position that cannot be read or played."""
