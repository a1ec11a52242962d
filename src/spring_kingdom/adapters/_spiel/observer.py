"""A player's observations and information states, each made from a `View` alone."""

import numpy as np
import pyspiel

from spring_kingdom._game import View, checked_seat, timeline_of
from spring_kingdom.adapters._describing import described
from spring_kingdom.adapters._numbers import Encoding, observation_of
from spring_kingdom.adapters._parts import plan_of
from spring_kingdom.adapters._spiel.state import SpielState


class Observer:
    """OpenSpiel's `PyObserver`: all that is public, with or without one player's cards."""

    def __init__(self, encoding: Encoding, kind: pyspiel.IIGObservationType) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation has all that is public, and at most one player's hand")
        self._rules = encoding.rules
        self._layout = plan_of(encoding.rules).layout
        self._recalls = kind.perfect_recall
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        # A tensor that recalled a whole game would be thousands of moves long.
        self.tensor = None if self._recalls else np.zeros(len(encoding.high), np.float32)
        self.dict = {} if self.tensor is None else encoding.split_observation(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        """Fill the tensor, if there is one."""
        if self.tensor is not None:
            seat, known = checked_seat(self._rules, player + 1), self._view(state, player)
            self.tensor[:] = observation_of(self._layout, timeline_of(known), seat)

    def string_from(self, state: SpielState, player: int) -> str:
        """The position; or with perfect recall every move, as the player saw it."""
        view = self._view(state, player)
        if not self._recalls:
            return described(view)
        return "\n".join([f"seat {view.seat}" if view.seat else "public", *map(str, view.history)])

    def _view(self, state: SpielState, player: int) -> View:
        game = state._episode.game
        if game.rules != self._rules:
            raise ValueError(f"this observes games of {self._rules!r}, not of {game.rules!r}")
        return state.view(player) if self._is_private else game.view(None)
