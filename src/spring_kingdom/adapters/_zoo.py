"""PettingZoo's agent-environment cycle over one game after another."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from spring_kingdom._game import Outcome, View, checked_seed
from spring_kingdom._rules import Rules
from spring_kingdom._util import excerpt, listed
from spring_kingdom.adapters._episode import Episode, is_dealt, returns
from spring_kingdom.adapters._numbers import Encoding
from spring_kingdom.adapters._parts import VERSION
from spring_kingdom.adapters._rendering import RENDERING, Rendered, checked_mode, rendered

Observation = dict[str, NDArray[Any]]


class ZooEnvironment(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """`player_0` is seat 1. Nothing is truncated, since the limits are rules of the game."""

    metadata = RENDERING | {"name": f"spring_kingdom_v{VERSION}", "is_parallelizable": False}

    def __init__(self, rules: Rules | None, setup: str, render_mode: str | None) -> None:
        self.render_mode = checked_mode(render_mode)
        self.encoding = Encoding(rules)
        self.possible_agents = [f"player_{n}" for n in range(self.encoding.rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents, start=1)}
        actions = self.encoding.num_actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self._deals_setup = is_dealt(setup)
        self._random = Random()
        self._current: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The observation and the action mask."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Every action of the rule set."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. A seed decides this one and those that follow it."""
        if seed is not None:
            self._random = Random(hex(checked_seed(seed)))
        self._current = Episode.begin(self.encoding.rules, self._random, self._deals_setup)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        # A buffer that stacks these needs the same keys at every step.
        self.infos = {agent: {"reason": ""} for agent in self.agents}
        self._move_on()

    def step(self, action: Any) -> None:
        """Take the selected agent's action. An illegal one raises, and changes nothing."""
        if self._episode.game.to_move is None:
            self._was_dead_step(action)
        else:
            self._episode.act(action)
            self._move_on()

    def observe(self, agent: str) -> Observation:
        """What an agent knows. Its mask is empty unless it is to move."""
        view, mask = self.view(agent), self._episode.legal.mask
        return {
            "observation": self.encoding.observation(view),
            "action_mask": (mask if view.seat == view.to_move else mask & False).astype(np.int8),
        }

    def view(self, agent: str) -> View:
        """What an agent knows, as a bot is told it."""
        if agent not in self._seats:
            raise ValueError(f"the agents are {listed(self._seats, 'and')}, not {excerpt(agent)}")
        return self._episode.game.view(self._seats[agent])

    def to_record(self) -> str:
        """The game so far as text, hidden cards included."""
        return self._episode.game.to_record()

    def render(self) -> Rendered:
        """What a spectator sees."""
        return rendered(self._episode.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise RuntimeError("there is no game until reset() is called")
        return self._current

    def _observation_space(self) -> spaces.Space[Any]:
        encoding = self.encoding
        return spaces.Dict(
            observation=spaces.Box(encoding.low, encoding.high),
            action_mask=spaces.Box(0, 1, (encoding.num_actions,), np.int8),
        )

    def _move_on(self) -> None:
        game = self._episode.game
        if seat := game.to_move:
            self.agent_selection = self.possible_agents[seat - 1]
        elif game.outcome:
            self._finish(game.outcome)
        if self.render_mode == "human":
            self.render()

    def _finish(self, outcome: Outcome) -> None:
        rewards = returns(len(self.agents), outcome.winner)
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"reason": outcome.reason} for agent in self.agents}
        self.agent_selection = self.agents[0]
