"""The errors that bad input raises. Each message names its cause in plain words."""


class IllegalMove(ValueError):
    """A move that the rules forbid in this position."""


class MalformedMove(IllegalMove):
    """Text that is no move in any position."""


class RulesError(ValueError):
    """An option that is unknown, of the other edition or out of range, or a bad rules file."""


class RecordError(ValueError):
    """A record or a drawn position that cannot be read or played."""
