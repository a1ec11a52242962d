"""Many games, stepped together in compiled code."""

import ctypes
import threading
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spring_kingdom._engine.options import options_of
from spring_kingdom._errors import IllegalMove
from spring_kingdom._game.checks import checked_seed
from spring_kingdom._game.course import Course
from spring_kingdom._native.chance import seeded
from spring_kingdom._native.structs import paged
from spring_kingdom._rules import Rules
from spring_kingdom.adapters._checks import is_dealt, whole_number
from spring_kingdom.adapters._encoding import stepping
from spring_kingdom.adapters._encoding.stepping import Slot, Stepper, step_all
from spring_kingdom.adapters._numbers import Encoding, refusal
from spring_kingdom.adapters._parts import plan_of
from spring_kingdom.adapters._scoring import returns


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """A row for each game, in new arrays. A game that ended has been replaced already."""

    player: NDArray[np.int64]  # who decides next, from 0
    observation: NDArray[np.int8]  # that player's
    action_mask: NDArray[np.bool_]
    rewards: NDArray[np.float32]  # every player's, for the action just taken
    terminated: NDArray[np.bool_]  # whether somebody won by it
    truncated: NDArray[np.bool_]  # whether it reached a limit that draws the game
    final_observation: NDArray[np.int8]  # every player's, of only the games that ended


class Batch:
    """So many games of one rule set. Each step takes one action in each."""

    def __init__(self, rules: Rules | None, size: int, *, setup: str = "played") -> None:
        self._encoding = Encoding(rules)
        rules, size = self._encoding.rules, whole_number(size, "a batch's size")
        if size < 1:
            raise ValueError(f"a batch has at least one game, not {size}")
        self._setup, self._layout = setup, plan_of(rules).layout
        new, self._stepper = Course.new(rules), Stepper()
        self._stepper.size, self._stepper.deals_setup = size, is_dealt(setup)
        self._stepper.first_board, self._stepper.first_state = new.island.board, new.state
        slot: Any = Slot
        self._slots = paged(slot * size)
        self._games = np.arange(size)
        self._codes = np.zeros((size, self._layout.actions.size), np.int64)
        # The caller may change the masks that it is given, so actions are checked against these.
        self._legal = np.packbits(np.zeros(self._codes.shape, np.bool_), axis=1)
        self._finals = np.empty((size, rules.players, self._layout.observation.size), np.uint8)
        by_winner = [returns(rules.players, seat) for seat in range(rules.players + 1)]
        self._rewards = np.array(by_winner, np.float32)
        self._lock = threading.Lock()
        self._has_begun = False

    @property
    def encoding(self) -> Encoding:
        """What the numbers mean."""
        return self._encoding

    def __len__(self) -> int:
        return len(self._games)

    def reset(self, seed: int | None = None) -> Step:
        """Begin every game anew. Without a seed, the lots go on from where they were."""
        with self._lock:
            if seed is not None or not self._has_begun:
                key = hex(checked_seed(seed))
                for game, slot in enumerate(self._slots):
                    slot.chance = seeded(key, game)
            return self._play(np.full(len(self), stepping.RESTART, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Take an action in each game. If any is illegal, raises `IllegalMove` and takes none."""
        with self._lock:
            if not self._has_begun:
                raise RuntimeError(
                    "call reset() before the first step, or after an interrupted one"
                )
            return self._play(self._codes[self._games, self._checked(np.array(actions))])

    def __getstate__(self) -> tuple[object, ...]:
        with self._lock:
            games = bytes(self._slots), self._legal, self._codes[self._masks()]
            return self._encoding.rules, len(self), self._setup, self._has_begun, *games

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        rules, size, setup, has_begun, slots, legal, codes = state
        Batch.__init__(self, rules, size, setup=setup)
        if len(slots) != ctypes.sizeof(self._slots):
            raise ValueError("this batch was pickled by another release, whose engine differs")
        ctypes.memmove(self._slots, slots, len(slots))
        self._has_begun, self._legal = has_begun, legal
        self._codes[self._masks()] = codes

    def __repr__(self) -> str:
        return f"Batch({self._encoding.rules!r}, {len(self)}, setup={self._setup!r})"

    def _masks(self) -> NDArray[np.bool_]:
        return np.unpackbits(self._legal, axis=1, count=self._codes.shape[1]).astype(np.bool_)

    def _checked(self, actions: NDArray[Any]) -> NDArray[Any]:
        if actions.shape != self._games.shape:
            raise ValueError(f"expected actions of shape {self._games.shape}, not {actions.shape}")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {actions.dtype}")
        exists = (actions >= 0) & (actions < self._codes.shape[1])
        byte, bit = np.divmod(actions * exists, 8)
        legal = exists & (self._legal[self._games, byte] >> (7 - bit) & 1 == 1)
        if not legal.all():
            game = int(legal.argmin())
            raise IllegalMove(f"game {game}: {refusal(int(actions[game]), self._masks()[game])}")
        return actions

    def _play(self, chosen: NDArray[np.int64]) -> Step:
        observations = np.empty((len(self), self._layout.observation.size), np.uint8)
        masks = np.empty(self._codes.shape, np.bool_)
        reports = np.empty((len(self), stepping.REPORT_LENGTH), np.uint8)
        arrays = chosen, observations, masks, self._codes, reports, self._finals
        options = options_of(self._encoding.rules)
        rows = (array.reshape(-1) for array in arrays)
        # Ctrl+C strikes as the compiled call returns. The old masks must not then pass an action.
        self._has_begun = False
        finished = step_all(self._layout, options, self._stepper, self._slots, *rows)
        self._legal = np.packbits(masks, axis=1)
        self._has_begun = True
        won = reports[:, stepping.WINNER] > 0
        return Step(
            player=reports[:, stepping.MOVER].astype(np.int64) - 1,
            observation=observations.view(np.int8),
            action_mask=masks,
            rewards=self._rewards[reports[:, stepping.WINNER]],
            terminated=won,
            truncated=(reports[:, stepping.ENDING] > 0) & ~won,
            final_observation=self._finals[:finished].astype(np.int8),
        )
