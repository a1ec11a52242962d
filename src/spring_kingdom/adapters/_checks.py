"""Checks on the arguments that the adapters share."""

import operator
from typing import Any

from spring_kingdom._rules import Rules
from spring_kingdom._util import excerpt


def checked_rules(rules: Rules | None) -> Rules:
    """The rules, or the default ones."""
    if not isinstance(rules, Rules | None):
        raise TypeError(f"expected Rules, not {type(rules).__name__}")
    return rules or Rules()


def is_dealt(setup: str) -> bool:
    """Whether setup is dealt by lot, rather than played."""
    if setup not in ("played", "dealt"):
        raise ValueError(f"setup is played or dealt, not {excerpt(setup)}")
    return setup == "dealt"


def whole_number(value: Any, meaning: str) -> int:
    """The value as an `int`, if it is one of any library's."""
    try:
        if isinstance(value, bool):
            raise TypeError
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{meaning} is a whole number, not {excerpt(value)}") from None
