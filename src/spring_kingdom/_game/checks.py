"""Checks on arguments. A bad seat must never reach compiled code, which would not notice."""

import operator
import secrets

from spring_kingdom._rules import Rules
from spring_kingdom._util import excerpt


def checked_seat(rules: Rules, seat: int) -> int:
    """The seat, if the game has it."""
    if isinstance(seat, bool) or seat not in range(1, rules.players + 1):
        raise ValueError(f"the seats are 1 to {rules.players}, not {excerpt(seat)}")
    return int(seat)


def checked_seed(seed: int | None) -> int:
    """The seed, or an unguessable one."""
    try:
        return secrets.randbits(128) if seed is None else operator.index(seed)
    except TypeError:
        raise TypeError(f"a seed is a whole number, not {excerpt(seed)}") from None
