"""A trained policy as a bot."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._game import Move, View
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove
from spring_kingdom.adapters._episode import is_dealt
from spring_kingdom.adapters._numbers import Encoding
from spring_kingdom.bots import Bot, Playable, make_bot

Policy = Callable[[NDArray[np.float32], NDArray[np.bool_]], Any]


def policy_bot(
    policy: Policy, rules: Rules | Iterable[Rules] | None = None, *, setup: str = "dealt"
) -> Callable[..., Bot]:
    """The class of a bot that plays these rules by `policy(observation, action_mask)`.

    That gives an action, or a score for every action. An agent that learnt with a dealt setup
    has never laid an island, so `greedy` does that for it.
    """
    if not callable(policy):
        raise TypeError("a policy is a function of an observation and an action mask")
    is_list = isinstance(rules, Iterable) and not isinstance(rules, Mapping | str)
    trained: Any = rules if is_list else [rules]
    rule_sets, skips_setup = [Encoding(each).rules for each in trained], is_dealt(setup)
    playable = Playable.of(rule_sets)

    class PolicyBot:
        playable_rules = rule_sets

        def __init__(self, seed: int | None = None) -> None:
            self._builder = make_bot("greedy", seed)

        def choose(self, view: View) -> Move | str:
            playable.require(view.rules, "This agent")
            if view.in_setup and skips_setup:
                return self._builder.choose(view)
            encoding = Encoding(view.rules)
            answer = policy(encoding.observation(view), encoding.action_mask(view))
            return encoding.move(view, _action_in(answer, encoding.action_mask(view)))

    return PolicyBot


def _action_in(answer: Any, mask: NDArray[np.bool_]) -> Any:
    if isinstance(answer, tuple):  # many libraries add a recurrent network's state
        answer = answer[0]
    numbers = np.ravel(answer.tolist() if hasattr(answer, "tolist") else answer)
    if len(numbers) == 1:
        if numbers[0] in np.flatnonzero(~mask):
            raise IllegalMove(f"action {numbers[0]} is not legal now: the policy must use its mask")
        return numbers[0]
    if len(numbers) != len(mask):
        raise ValueError(f"a policy gives an action or {len(mask)} scores, not {len(numbers)}")
    if np.isnan(numbers[mask]).any():
        raise ValueError("the policy's scores have NaN in them")
    return np.flatnonzero(mask)[numbers[mask].argmax()]
