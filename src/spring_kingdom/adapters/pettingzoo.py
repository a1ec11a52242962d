"""The game as a PettingZoo environment. It needs the `rl` extra."""

from typing import Any

from spring_kingdom._rules import Rules
from spring_kingdom._util import require

require("rl")

import pettingzoo  # noqa: E402 - only now is it known to be there

from spring_kingdom.adapters._environment import Environment  # noqa: E402

__all__ = ["env"]


def env(
    rules: Rules | None = None, *, setup: str = "played", render_mode: str | None = None
) -> pettingzoo.AECEnv[str, Any, Any]:
    """The AEC environment `spring_kingdom_v0`. With `setup="dealt"` it begins at the first turn."""
    return pettingzoo.utils.OrderEnforcingWrapper(Environment(rules, setup, render_mode))


pettingzoo.register("aec", "spring_kingdom-v0", env)
