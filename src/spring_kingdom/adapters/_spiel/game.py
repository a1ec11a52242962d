"""What OpenSpiel is told about the game."""

from collections.abc import Mapping

import pyspiel

from spring_kingdom._engine import FOUNDING_ROUNDS
from spring_kingdom._game import SUITS, Game
from spring_kingdom._rules import Rules, Value, tiles_needed
from spring_kingdom.adapters._episode import Episode
from spring_kingdom.adapters._numbers import Encoding
from spring_kingdom.adapters._spiel.observer import Observer
from spring_kingdom.adapters._spiel.parameters import DEFAULTS, parameters_of, rules_of
from spring_kingdom.adapters._spiel.state import SpielState

_MOST_MOVES_A_TURN = 6  # in either edition
_TYPE = pyspiel.GameType(
    short_name="spring_kingdom",
    long_name="Spring Kingdom",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=max(Rules.players.allowed),
    min_num_players=min(Rules.players.allowed),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=DEFAULTS,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One rule set."""

    def __init__(self, params: Mapping[str, Value] | None = None) -> None:
        rules = rules_of(params or {})
        self.encoding = Encoding(rules)
        self._start = Episode(Game(rules, seed=0, manual_deals=True))
        # Each founded castle is placed, garrisoned and perhaps relocated.
        setup = tiles_needed(rules) - 1 + 3 * FOUNDING_ROUNDS * rules.players
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.num_actions,
            max_chance_outcomes=len(SUITS),
            num_players=rules.players,
            min_utility=-1 / (rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=setup + _MOST_MOVES_A_TURN * rules.round_limit * rules.players,
        )
        super().__init__(_TYPE, info, parameters_of(rules))

    def new_initial_state(self) -> SpielState:
        """Before the first move of setup."""
        return SpielState(self, self._start.copy())

    def make_py_observer(
        self,
        iig_obs_type: pyspiel.IIGObservationType | None = None,
        params: Mapping[str, Value] | None = None,
    ) -> Observer:
        """The observer of observations, or with perfect recall that of information states."""
        if params:
            raise ValueError(f"observations take no parameters, and were given {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.encoding, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return loaded, (str(self),)  # OpenSpiel's own pickling would lose the attributes


def loaded(name: str) -> SpielGame:
    """The game of that name, even in a process that has not imported the adapter."""
    register()
    game: SpielGame = pyspiel.load_game(name)
    return game


def register() -> None:
    """Let `pyspiel.load_game` find the game."""
    if _TYPE.short_name not in pyspiel.registered_names():
        pyspiel.register_game(_TYPE, SpielGame)
