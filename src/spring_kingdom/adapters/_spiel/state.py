"""A game in progress. Each deal is a chance node, whose outcomes are the suits."""

from collections.abc import Callable, Iterable
from math import prod
from typing import Any

import numpy as np
import pyspiel

from spring_kingdom._game import SUITS, Move, View
from spring_kingdom._util import IllegalMove
from spring_kingdom.adapters._checks import whole_number
from spring_kingdom.adapters._encoding.actions import action_of
from spring_kingdom.adapters._episode import Episode
from spring_kingdom.adapters._parts import plan_of
from spring_kingdom.adapters._scoring import returns

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_DEALS = [Move("deal", suit=suit) for suit in SUITS]


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by copying its attributes, and serializes it by pickling them."""

    def __init__(self, game: pyspiel.Game, episode: Episode) -> None:
        super().__init__(game)
        self._episode = episode

    def current_player(self) -> int:
        """Who decides now."""
        seat = self._episode.game.to_move
        return _TERMINAL if seat is None else seat - 1 if seat else _CHANCE

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self._episode.game.to_move is None

    def returns(self) -> list[float]:
        """Each player's reward so far."""
        game = self._episode.game
        return returns(game.rules.players, game.outcome.winner if game.outcome else None)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each suit that can be dealt, and its odds."""
        return [(_DEALS.index(deal), odds) for deal, odds in self._episode.game.deal_odds().items()]

    def view(self, player: int) -> View:
        """What a player knows, as a bot is told it."""
        players = self._episode.game.rules.players
        if not 0 <= whole_number(player, "a player") < players:
            raise ValueError(f"the players are 0 to {players - 1}, not {player}")
        return self._episode.game.view(player + 1)

    def to_record(self) -> str:
        """The game so far as text, hidden cards included."""
        return self._episode.game.to_record()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one. `sampler` gives numbers in [0, 1)."""
        sample = self.view(player).sample(int(sampler() * 2**53), manual_deals=True)
        timeline, layout, actions = sample._timeline, self._episode.layout, self.history()
        island = timeline.island
        for secrets in timeline.secrets.values():  # every other move is public, and stays
            for index, move in secrets.items():
                if move.kind == "deal":
                    actions[index] = _DEALS.index(move)
                else:
                    code = island.notation.code(move)
                    actions[index] = action_of(
                        layout, island.options, island.board, timeline.state, code
                    )
        return replayed(self.get_game(), actions)

    def _legal_actions(self, _player: int) -> list[int]:
        return self._episode.offer.mask.nonzero()[0].tolist()

    def _apply_action(self, action: int) -> None:
        if self._episode.game.to_move == 0:
            self._episode.play(_deal(action))
        else:
            self._episode.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action's move. Any other may have none, and is named by its part and place."""
        if player == _CHANCE:
            return str(_deal(action))
        episode = self._episode
        mask, codes = episode.offer
        if player == self.current_player() and 0 <= action < len(mask) and mask[action]:
            return str(episode.timeline.island.notation[int(codes[action])])
        rest = action
        for name, part in plan_of(episode.game.rules).actions.items():
            if 0 <= rest < prod(part.shape):
                return f"{name}{[int(i) for i in np.unravel_index(rest, part.shape)]}"
            rest -= prod(part.shape)
        raise IllegalMove(f"there is no action {action}: they are 0 to {len(mask) - 1}")

    def __str__(self) -> str:
        return "\n".join(map(str, self._episode.game.history))

    def __deepcopy__(self, _memo: object = None) -> Any:
        return self.clone()

    __copy__ = __deepcopy__

    def __reduce__(self) -> tuple[object, ...]:
        return replayed, (self.get_game(), self.history())


def replayed(game: pyspiel.Game, actions: Iterable[int]) -> SpielState:
    """The state after these actions. OpenSpiel keeps a history that only playing them can fill."""
    state: SpielState = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state


def _deal(outcome: int) -> Move:
    if not 0 <= outcome < len(_DEALS):
        raise IllegalMove(f"a deal's outcomes are the suits, 0 to 2, and not {outcome}")
    return _DEALS[outcome]
