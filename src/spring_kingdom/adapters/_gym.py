"""Gymnasium's environment: one learner, in one seat after another, among bots."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, cast

import numpy as np
from gymnasium import Env, logger, spaces
from numpy.typing import NDArray

from spring_kingdom._game import View, checked_seat
from spring_kingdom._native import seeded
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove, excerpt
from spring_kingdom.adapters._encoding import OPPONENTS
from spring_kingdom.adapters._episode import Episode, is_dealt, returns
from spring_kingdom.adapters._numbers import Encoding, observation_of
from spring_kingdom.adapters._rendering import RENDERING, Rendered, checked_mode, rendered
from spring_kingdom.bots import Bot, make_bot, playable_by

Opponent = str | Bot | Callable[..., Bot]
Reward = Callable[[View, View], float]
Observation = NDArray[np.float32]

_FORFEIT = "illegal-action"
_FORFEITS_BEFORE_WARNING = 10  # the libraries' own checks make a few on purpose


class GymEnvironment(Env[Observation, Any]):
    """A step is one decision of the learner's, and all that the bots do before its next."""

    metadata = RENDERING

    def __init__(
        self,
        rules: Rules | None = None,
        opponent: Opponent | Sequence[Opponent] = "greedy",
        *,
        setup: str = "dealt",
        seat: int | None = None,
        reward: Reward | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self.encoding = encoding = Encoding(rules)
        self.observation_space = spaces.Box(encoding.low, encoding.high)
        self.action_space = spaces.Discrete(encoding.num_actions)
        self._opponents = list(opponent) if isinstance(opponent, list | tuple) else [opponent]
        if not self._opponents:
            raise ValueError("the list of opponents is empty")
        for each in self._opponents:  # so that a slip shows now, and not an hour into training
            bot = _seated(each, 0)
            name = excerpt(each if isinstance(each, str) else type(bot).__name__)
            playable_by(bot).require(encoding.rules, f"The opponent {name}")
        self._only_seat = None if seat is None else checked_seat(encoding.rules, seat)
        if not (reward is None or callable(reward)):
            raise TypeError(f"a reward is a function of two Views, not {excerpt(reward)}")
        self._deals_setup, self._reward = is_dealt(setup), reward
        self._current: Episode | None = None
        self._seat, self._forfeits, self._reason = 0, 0, ""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a game in the next seat. A seed decides this one and those that follow it."""
        super().reset(seed=seed)
        rules = self.encoding.rules
        self._random = random = Random(self.np_random.bytes(16))
        if seed is not None:  # so that seeds in a row take the seats in turn too
            self._seat = seed % rules.players
        while True:  # under some rules a bot can win before the learner has had a move
            self._seat = self._only_seat or self._seat % rules.players + 1
            self._current = Episode.begin(rules, random, self._deals_setup)
            self._bots = {
                seat: _seated(random.choice(self._opponents), random.getrandbits(64))
                for seat in range(1, rules.players + 1)
                if seat != self._seat
            }
            self._play_bots()
            if not self._reason:
                return self._report()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids loses the game: Gymnasium lets no action raise."""
        episode, before = self._episode, self.view() if self._reward else None
        if self._reason:
            raise RuntimeError("the game is over, so call reset()")
        try:
            episode.act(action)
        except IllegalMove:
            reward = self._forfeit()
        else:
            self._play_bots()
            reward = self._earned(before)
        observation, info = self._report()
        return observation, reward, bool(self._reason), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now: none, once the game is over."""
        return self._episode.legal.mask & (not self._reason)

    def view(self) -> View:
        """What the learner knows, as a bot is told it."""
        return self._episode.game.view(self._seat)

    def to_record(self) -> str:
        """The game so far as text, hidden cards included."""
        return self._episode.game.to_record()

    def render(self) -> Rendered:
        """What a spectator sees."""
        return rendered(self._episode.game, self.render_mode)

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise RuntimeError("there is no game until reset() is called")
        return self._current

    def _play_bots(self) -> None:
        game = self._episode.game
        while (seat := game.to_move) and seat != self._seat:
            if isinstance(bot := self._bots[seat], str):
                self._episode.play_as(bot, seeded(self._random.random()))
            else:
                self._episode.play(bot.choose(game.view(seat)))
        self._reason = game.outcome.reason if game.outcome else ""

    def _earned(self, before: View | None) -> float:
        if self._reward and before:
            if not math.isfinite(earned := float(self._reward(before, self.view()))):
                raise ValueError(f"the reward function gave {earned}")
            return earned
        outcome = self._episode.game.outcome
        winner = outcome.winner if outcome else None
        return returns(self.encoding.rules.players, winner)[self._seat - 1]

    def _forfeit(self) -> float:
        self._reason, self._forfeits = _FORFEIT, self._forfeits + 1
        if self._forfeits == _FORFEITS_BEFORE_WARNING:
            logger.warn(
                f"{self._forfeits} games have been lost by an illegal action. Use a learner that "
                'reads action_masks() or info["action_mask"], such as MaskablePPO.'
            )
        return -1.0

    def _report(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        episode = self._episode
        info = {"action_mask": self.action_masks(), "seat": self._seat, "reason": self._reason}
        return observation_of(episode.layout, episode.timeline, self._seat), info


def _seated(opponent: Any, seed: int) -> Bot | str:
    if isinstance(opponent, str):
        return opponent if opponent in OPPONENTS else make_bot(opponent, seed)
    if not callable(getattr(opponent, "choose", None)):
        raise TypeError(f"an opponent is a bot, its class or its name, not {excerpt(opponent)}")
    return cast(Bot, opponent(seed=seed) if isinstance(opponent, type) else opponent)
