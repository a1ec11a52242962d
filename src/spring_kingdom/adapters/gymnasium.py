"""The game as a Gymnasium environment, for one learner against bots. It needs the `rl` extra."""

from collections.abc import Sequence
from typing import cast

from spring_kingdom._rules import Rules
from spring_kingdom._util import require

require("rl")

import gymnasium  # noqa: E402 - only now is it known to be there

from spring_kingdom.adapters._gym import GymEnvironment, Opponent, Reward  # noqa: E402
from spring_kingdom.adapters._parts import VERSION  # noqa: E402

__all__ = ["env"]

_NAME = f"spring_kingdom-v{VERSION}"


def env(
    rules: Rules | None = None,
    opponent: Opponent | Sequence[Opponent] = "greedy",
    *,
    setup: str = "dealt",
    seat: int | None = None,
    reward: Reward | None = None,
    render_mode: str | None = None,
) -> GymEnvironment:
    """From a list of opponents, each seat gets one at random for each game.

    `reward(before, after)` is given the learner's Views round a step, in place of the result.
    """
    made = gymnasium.make(
        _NAME,
        rules=rules,
        opponent=opponent,
        setup=setup,
        seat=seat,
        reward=reward,
        render_mode=render_mode,
    )
    return cast(GymEnvironment, made)


# A wrapper would hide `action_masks`.
gymnasium.register(
    _NAME,
    f"{GymEnvironment.__module__}:GymEnvironment",
    order_enforce=False,
    disable_env_checker=True,
)
