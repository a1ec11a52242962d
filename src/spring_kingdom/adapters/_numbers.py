"""Between a `View` and its moves, and their numbers."""

import operator
import threading
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._engine import Moves
from spring_kingdom._game import Island, Move, Timeline, View, timeline_of
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove, excerpt
from spring_kingdom.adapters._encoding import (
    Drawing,
    Layout,
    Opponents,
    action_of,
    mark_legal,
    observe,
)
from spring_kingdom.adapters._grid import Planes, neighbours_of, planes_of
from spring_kingdom.adapters._parts import Spec, across, scale_of, spec_of, split


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.moves, self.opponents = Moves(), Opponents()


scratch = _Scratch()


class LegalActions(NamedTuple):
    """The legal actions of one decision."""

    mask: NDArray[np.bool_]
    codes: NDArray[np.int64]  # the engine's moves; only those under the mask mean anything

    def code(self, action: Any) -> int:
        """The move of a legal action; for any other, raises `IllegalMove`."""
        number = whole_number(action, "an action")
        if not (0 <= number < len(self.mask) and self.mask[number]):
            raise IllegalMove(why_illegal(number, self.mask))
        return int(self.codes[number])


def whole_number(value: Any, meaning: str) -> int:
    """The value as an `int`, if it is one of any library's."""
    try:
        if isinstance(value, bool):
            raise TypeError
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{meaning} is a whole number, not {excerpt(value)}") from None


def why_illegal(action: int, mask: NDArray[np.bool_]) -> str:
    """Why an action that the mask does not allow is refused."""
    if not 0 <= action < len(mask):
        return f"there is no action {action}: they are 0 to {len(mask) - 1}"
    return f"action {action} is not legal now: the action mask allows {mask.sum()} others"


def legal_actions(layout: Layout, timeline: Timeline) -> LegalActions:
    """The actions of the seat that is to move, whose hand must be known; none at a deal."""
    island, size = timeline.island, layout.actions.size
    legal = LegalActions(np.zeros(size, np.bool_), np.empty(size, np.int64))
    if timeline.to_move():
        mark_legal(
            layout, island.options, island.board, timeline.state, scratch.moves, *legal, 0, 0
        )
    return legal


def observation_of(layout: Layout, known: Timeline, seat: int) -> NDArray[np.float32]:
    """What is known of a timeline, from one seat's place at the table."""
    island, out = known.island, np.empty(layout.observation.size, np.float32)
    observe(layout, island.options, island.board, known.state, Drawing(), seat, out, 0)
    return out


class Encoding:
    """A rule set's observations and actions as numbers: the same in every adapter."""

    def __init__(self, rules: Rules | None = None) -> None:
        if not isinstance(rules, Rules | None):
            raise TypeError(f"expected Rules, not {type(rules).__name__}")
        self._rules = rules or Rules()
        self._spec = spec_of(self._rules)

    @property
    def rules(self) -> Rules:
        """The rules that it encodes."""
        return self._rules

    @property
    def num_actions(self) -> int:
        """How many actions there are, legal or not."""
        return self._spec.layout.actions.size

    @property
    def low(self) -> NDArray[np.float32]:
        """The least that each number of an observation can be: 0."""
        return np.zeros(self._spec.layout.observation.size, np.float32)

    @property
    def high(self) -> NDArray[np.float32]:
        """The most that each can be: 1."""
        return self.low + 1

    @property
    def scale(self) -> NDArray[np.float32]:
        """What a 1 stands for, so that `(observation * scale).round()` has the counts."""
        return scale_of(self._spec.observation)

    def observation(self, view: View) -> NDArray[np.float32]:
        """What a seat knows of the present position."""
        timeline = self._timeline(view)
        if view.seat is None:
            raise ValueError("an observation is a seat's, and this is a spectator's view")
        return observation_of(self._spec.layout, timeline, view.seat)

    def action_mask(self, view: View) -> NDArray[np.bool_]:
        """Which actions are legal: none, unless the view's seat is to move."""
        timeline = self._timeline(view)
        if view.seat != view.to_move:
            return np.zeros(self.num_actions, np.bool_)
        return legal_actions(self._spec.layout, timeline).mask

    def action(self, view: View, move: Move | str) -> int:
        """The number of a legal move."""
        timeline = self._timeline(view)
        island, code = timeline.island, view._legal_code(move)
        return action_of(self._spec.layout, island.options, island.board, timeline.state, code)

    def move(self, view: View, action: int) -> Move:
        """The move of a legal action."""
        timeline = self._timeline(view)
        if view.to_move is None or view.seat != view.to_move:
            raise IllegalMove("the game is over" if view.outcome else "it is not your move")
        return timeline.island.notation[legal_actions(self._spec.layout, timeline).code(action)]

    def split_observation(self, array: Any) -> dict[str, Any]:
        """The named parts of an array whose last axis is an observation."""
        return split(self._spec.observation, array)

    def split_actions(self, array: Any) -> dict[str, Any]:
        """The named parts of an array whose last axis is the actions, such as a mask."""
        return split(self._spec.actions, array)

    def planes(self, observation: Any, *, cropped: bool = False) -> Planes:
        """The board of one or many observations, on a grid that holds any island.

        If `cropped`, the grid is only as large as these islands need.
        """
        return planes_of(self._spec, observation, cropped)

    def neighbours(self, observation: Any) -> NDArray[np.int64]:
        """By direction and space, the number of the next space, or -1 for water."""
        return neighbours_of(self._spec, observation, self._rules.grid)

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self._rules,)

    def __repr__(self) -> str:
        return f"Encoding({self._rules!r})"

    def _timeline(self, view: View) -> Timeline:
        timeline = timeline_of(view)
        if view.rules is not self._rules and view.rules != self._rules:
            raise ValueError(f"this is an encoding of {self._rules!r}, not of {view.rules!r}")
        if timeline.start.turn:
            _check_fit(timeline.island, self._spec)
        return timeline


def _check_fit(island: Island, spec: Spec) -> None:
    """A drawn board may be larger than any that tiles make."""
    side = across(island.cells.values())
    if len(island.names) > spec.layout.spaces or side > spec.side:
        raise ValueError(
            f"this drawn board has {len(island.names)} spaces and is {side} across, and its "
            f"rules' tiles make at most {spec.layout.spaces} and {spec.side}"
        )
