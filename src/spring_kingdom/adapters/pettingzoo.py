"""The game as a PettingZoo environment. It needs the `rl` extra."""

from typing import Any, NoReturn

from spring_kingdom._rules import Rules
from spring_kingdom._util import require

require("rl")

import pettingzoo  # noqa: E402 - only now is it known to be there

from spring_kingdom.adapters._parts import VERSION  # noqa: E402
from spring_kingdom.adapters._zoo import ZooEnvironment  # noqa: E402

__all__ = ["env"]


def env(
    rules: Rules | None = None, *, setup: str = "played", render_mode: str | None = None
) -> pettingzoo.AECEnv[str, Any, Any]:
    """The AEC environment. With `setup="dealt"` it begins at the first turn."""
    return pettingzoo.utils.OrderEnforcingWrapper(ZooEnvironment(rules, setup, render_mode))


def _withdrawn(**_arguments: object) -> NoReturn:
    raise ValueError(
        f"spring_kingdom-v0 is replaced: ask for spring_kingdom-v{VERSION}, and train again. "
        "Its observations are floats from 0 to 1, so do not scale them; its actions have other "
        "numbers; and a draw terminates. CHANGELOG.md has the details."
    )


pettingzoo.register("aec", "spring_kingdom-v0", _withdrawn)
pettingzoo.register("aec", f"spring_kingdom-v{VERSION}", env)
