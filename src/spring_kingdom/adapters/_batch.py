"""Many games, stepped together in compiled code."""

import ctypes
import threading
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spring_kingdom._engine import options_of
from spring_kingdom._game import Timeline, checked_seed
from spring_kingdom._native import paged, seeded
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove, excerpt, listed
from spring_kingdom.adapters._encoding import (
    ENDING,
    MOVER,
    OPPONENTS,
    REPORT_LENGTH,
    RESTART,
    WINNER,
    Slot,
    Stepper,
    step_all,
)
from spring_kingdom.adapters._episode import is_dealt, returns
from spring_kingdom.adapters._numbers import Encoding, whole_number, why_illegal
from spring_kingdom.adapters._parts import spec_of

_STAMP = 1 << 56  # above every move's code
_LAST_STAMP = 127 * _STAMP


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A row for each game, in new arrays. A game that ended has been replaced already."""

    player: NDArray[np.int64]  # who decides next, from 0
    observation: NDArray[np.float32]  # that player's
    action_mask: NDArray[np.bool_]
    rewards: NDArray[np.float32]  # every player's, for the action just taken
    terminated: NDArray[np.bool_]  # whether it ended the game
    truncated: NDArray[np.bool_]  # never: the limits are rules of the game
    final_observation: NDArray[np.float32]  # every player's, of only the games that ended


class Batch:
    """So many games of one rule set. Each step takes one action in each.

    With an `opponent`, the actions are one seat's, and the next seat's in the next game.
    """

    def __init__(
        self, rules: Rules | None, size: int, *, setup: str = "played", opponent: str | None = None
    ) -> None:
        self._encoding = Encoding(rules)
        rules, size = self._encoding.rules, whole_number(size, "a batch's size")
        if size < 1:
            raise ValueError(f"a batch has at least one game, not {size}")
        if opponent not in OPPONENTS:
            raise ValueError(
                f"a batch's opponent is {listed(filter(None, OPPONENTS))}, "
                f"not {excerpt(opponent)}; the Gymnasium environment takes any bot"
            )
        self._setup, self._opponent, self._layout = setup, opponent, spec_of(rules).layout
        new, self._stepper = Timeline.new(rules), Stepper()
        self._stepper.size, self._stepper.deals_setup = size, is_dealt(setup)
        self._stepper.first_board, self._stepper.first_state = new.island.board, new.state
        self._stepper.opponents.level = OPPONENTS.index(opponent)
        slot: Any = Slot
        self._slots = paged(slot * size)
        # The caller may change the masks that it is given, so actions are checked against these
        # codes. Only those with the latest stamp are legal, which saves clearing them at each step.
        self._codes = np.zeros(size * self._layout.actions.size, np.int64)
        self._rows = np.arange(size, dtype=np.int64) * self._layout.actions.size
        self._stepper.stamp = _STAMP
        self._finals = np.empty((size, rules.players, self._layout.observation.size), np.float32)
        by_winner = [returns(rules.players, seat) for seat in range(rules.players + 1)]
        self._rewards = np.array(by_winner, np.float32)
        self._lock = threading.Lock()
        self._has_begun = False

    @property
    def encoding(self) -> Encoding:
        """What the numbers mean."""
        return self._encoding

    def __len__(self) -> int:
        return len(self._rows)

    def reset(self, seed: int | None = None) -> Step:
        """Begin every game anew. Without a seed, the generators go on from where they were."""
        with self._lock:
            if seed is not None or not self._has_begun:
                key = hex(checked_seed(seed))
                for game, slot in enumerate(self._slots):
                    slot.rng, slot.learner = seeded(key, game), game
            return self._play(np.full(len(self), RESTART, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Take an action in each game. If any is illegal, raises `IllegalMove` and takes none."""
        with self._lock:
            if not self._has_begun:
                raise RuntimeError(
                    "call reset() before the first step, or after an interrupted one"
                )
            return self._play(self._moves(np.asarray(actions)))

    def __getstate__(self) -> tuple[object, ...]:
        with self._lock:
            legal = np.flatnonzero(self._codes >= self._stepper.stamp)
            games = bytes(self._slots), legal, self._codes[legal] - self._stepper.stamp
            arguments = self._encoding.rules, len(self), self._setup, self._opponent
            return *arguments, self._has_begun, *games

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        rules, size, setup, opponent, has_begun, slots, legal, codes = state
        Batch.__init__(self, rules, size, setup=setup, opponent=opponent)
        if len(slots) != ctypes.sizeof(self._slots):
            raise ValueError("this batch was pickled by another release, whose engine differs")
        ctypes.memmove(self._slots, slots, len(slots))
        self._has_begun, self._codes[legal] = has_begun, codes + self._stepper.stamp

    def __repr__(self) -> str:
        keywords = f"setup={self._setup!r}, opponent={self._opponent!r}"
        return f"Batch({self._encoding.rules!r}, {len(self)}, {keywords})"

    def _moves(self, actions: NDArray[Any]) -> NDArray[np.int64]:
        if actions.shape != self._rows.shape:
            raise ValueError(f"expected actions of shape {self._rows.shape}, not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {actions.dtype}")
        numbers, width = actions.astype(np.int64), self._layout.actions.size
        if numbers.view(np.uint64).max() < width:  # a negative number reads as a huge one
            moves: NDArray[np.int64] = self._codes.take(self._rows + numbers) - self._stepper.stamp
            if moves.min() >= 0:
                return moves
        masks = self._codes.reshape(-1, width) >= self._stepper.stamp
        game = next(g for g, n in enumerate(numbers) if not (0 <= n < width and masks[g, n]))
        raise IllegalMove(f"game {game}: {why_illegal(int(actions[game]), masks[game])}")

    def _play(self, chosen: NDArray[np.int64]) -> Step:
        observations = np.empty((len(self), self._layout.observation.size), np.float32)
        masks = np.empty((len(self), self._layout.actions.size), np.bool_)
        reports = np.empty((len(self), REPORT_LENGTH), np.uint8)
        arrays = chosen, observations, masks, self._codes, reports, self._finals
        options = options_of(self._encoding.rules)
        rows = (array.reshape(-1) for array in arrays)
        self._has_begun = False  # after Ctrl+C the caller would not know where the games stand
        if self._stepper.stamp == _LAST_STAMP:
            self._codes[:], self._stepper.stamp = 0, 0
        self._stepper.stamp += _STAMP
        finished = step_all(self._layout, options, self._stepper, self._slots, *rows)
        self._has_begun = True
        return Step(
            player=reports[:, MOVER].astype(np.int64) - 1,
            observation=observations,
            action_mask=masks,
            rewards=self._rewards.take(reports[:, WINNER], axis=0),
            terminated=reports[:, ENDING] > 0,
            truncated=np.zeros(len(self), np.bool_),
            final_observation=self._finals[:finished].copy(),
        )
