"""The game as OpenSpiel defines one, which importing this registers. Its player 0 is seat 1."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise, takewhile
from math import prod
from typing import Any, NoReturn

import numpy as np
import pyspiel

from spring_kingdom._game import SUITS, Game, Move, View, checked_seat, timeline_of
from spring_kingdom._native import seeded
from spring_kingdom._rules import (
    COMPONENTS,
    FOUNDING_ROUNDS,
    OPTIONS,
    Rules,
    Value,
    cards_of,
    tiles_needed,
)
from spring_kingdom._util import IllegalMove
from spring_kingdom.adapters._encoding import action_of
from spring_kingdom.adapters._episode import Episode, is_dealt, returns
from spring_kingdom.adapters._numbers import Encoding, observation_of, whole_number
from spring_kingdom.adapters._parts import spec_of

# A parameter has one default, which gives it its type. A component's is empty, 0 or false.
_DEFAULTS: dict[str, Value] = {
    **{option.name: next(iter(option.defaults.values())) for option in OPTIONS},
    **{option.name: type(getattr(Rules(), option.name))() for option in COMPONENTS},
}
_BY_EDITION = {option.name for option in OPTIONS if len(set(option.defaults.values())) > 1}
_SETUP: dict[str, Value] = {"setup": "played", "boards": 4096}
_MOST_BOARDS = 1_000_000  # each is an outcome of one chance node, which lists them all
# A game so short that sampling algorithms meet a position twice, and no reach underflows.
_SMALL = Rules(
    island="~ ~ ~ ./~ ~ . 1sh* ./~ ~ 1bo* . . 1sw*/~ ~ . . ./~ 2sh* . 2bo ./. . * . 2sw*/~ ~ ~ ~ .",
    castles_to_win=3,
    retreat=False,
    max_draw=2,
    round_limit=5,
)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_DEALS = [Move("deal", suit=suit) for suit in SUITS]


def _game_type(name: str, title: str, parameters: Mapping[str, Value]) -> pyspiel.GameType:
    return pyspiel.GameType(
        short_name=name,
        long_name=title,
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
        parameter_specification=parameters,
    )


_TYPE = _game_type("spring_kingdom", "Spring Kingdom", _DEFAULTS | _SETUP)


def _no_tensor(*_arguments: object) -> NoReturn:
    raise NotImplementedError(
        "Spring Kingdom has no information-state tensor, since it would have to hold thousands "
        "of moves. Use observation_tensor, or information_state_string for perfect recall."
    )


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A game in progress. Each deal is a chance node, whose outcomes are the suits.

    A dealt setup is one more, whose outcomes are boards.
    OpenSpiel clones a state by copying its attributes, and serializes it by pickling them.
    """

    information_state_tensor = _no_tensor  # OpenSpiel's own would be empty

    def __init__(self, game: pyspiel.Game, episode: Episode, boards: int) -> None:
        super().__init__(game)
        self._episode = episode
        self._boards = boards  # to deal one from; 0 if setup is played, or done

    def current_player(self) -> int:
        """Who decides now."""
        seat = self._episode.game.to_move
        return _TERMINAL if seat is None else seat - 1 if seat and not self._boards else _CHANCE

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self._episode.game.to_move is None

    def returns(self) -> list[float]:
        """Each player's reward so far."""
        game = self._episode.game
        return returns(game.rules.players, game.outcome.winner if game.outcome else None)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each suit or board that can be dealt, and its odds."""
        if self._is_dealing_board():
            return [(board, 1 / self._boards) for board in range(self._boards)]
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
        island, history = timeline.island, sample.history
        opening = len(list(takewhile(lambda move: move.kind == "deal", history)))
        for secrets in timeline.secrets.values():  # every other move is public, and stays
            for index, move in secrets.items():
                # A dealt setup is one action, so the moves after it are counted from the end.
                place = index if index < opening else index - len(history)
                if move.kind == "deal":
                    actions[place] = _DEALS.index(move)
                else:
                    code = island.notation.code(move)
                    actions[place] = action_of(
                        layout, island.options, island.board, timeline.state, code
                    )
        return replayed(self.get_game(), actions)

    def _legal_actions(self, _player: int) -> list[int]:
        return self._episode.legal.mask.nonzero()[0].tolist()

    def _is_dealing_board(self) -> bool:
        return bool(self._boards and self._episode.game.to_move)

    def _apply_action(self, action: int) -> None:
        if self._is_dealing_board():
            if not 0 <= action < self._boards:
                raise IllegalMove(f"the boards are 0 to {self._boards - 1}, not {action}")
            self._episode.deal_setup(seeded("board", int(action)))
            self._boards = 0
        elif self._episode.game.to_move == 0:
            self._episode.play(_deal(action))
        else:
            self._episode.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action's move. Any other may have none, and is named by its part and place."""
        if player == _CHANCE:
            return f"board {action}" if self._is_dealing_board() else str(_deal(action))
        episode = self._episode
        mask, codes = episode.legal
        if player == self.current_player() and 0 <= action < len(mask) and mask[action]:
            return str(episode.timeline.island.notation[int(codes[action])])
        rest = action
        for name, part in spec_of(episode.game.rules).actions.items():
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


def state_for(view: View, seed: int | None = 0) -> SpielState:
    """A state that the view's seat cannot tell from the real one, for an OpenSpiel bot to play."""
    if timeline_of(view).is_from_position():
        raise ValueError("OpenSpiel's games begin with the setup, and this began in a position")
    game = pyspiel.load_game(_TYPE.short_name, view.rules.options())
    state: SpielState = game.new_initial_state()
    for move in view.sample(seed, manual_deals=True).history:
        if move.kind == "deal":
            state.apply_action(_DEALS.index(move))
        else:
            state.apply_action(game.encoding.action(state.view(state.current_player()), move))
    return state


def _deal(outcome: int) -> Move:
    if not 0 <= outcome < len(_DEALS):
        raise IllegalMove(f"a deal's outcomes are the suits, 0 to 2, and not {outcome}")
    return _DEALS[outcome]


class Observer:
    """OpenSpiel's `PyObserver`: what is public, one player's cards, or both."""

    def __init__(self, encoding: Encoding, kind: pyspiel.IIGObservationType) -> None:
        self._rules = encoding.rules
        self._layout = spec_of(encoding.rules).layout
        self._recalls, self._is_public = kind.perfect_recall, kind.public_info
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        # A tensor that recalled a whole game would be thousands of moves long.
        has_tensor = self._is_public and not self._recalls
        self.tensor = np.zeros(len(encoding.high), np.float32) if has_tensor else None
        self.dict = {} if self.tensor is None else encoding.split_observation(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        """Fill the tensor, if there is one."""
        if self.tensor is not None:
            seat, known = checked_seat(self._rules, player + 1), self._view(state, player)
            self.tensor[:] = observation_of(self._layout, timeline_of(known), seat)

    def string_from(self, state: SpielState, player: int) -> str:
        """The position; or with perfect recall every move, as the player saw it."""
        view = self._view(state, player)
        if not self._is_public:
            return str(view.piles(player + 1).hand)
        if not self._recalls:
            return str(view)
        return "\n".join([f"seat {view.seat}" if view.seat else "public", *map(str, view.history)])

    def _view(self, state: SpielState, player: int) -> View:
        game = state._episode.game
        if game.rules != self._rules:
            raise ValueError(f"this observes games of {self._rules!r}, not of {game.rules!r}")
        return state.view(player) if self._is_private else game.view(None)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One rule set."""

    information_state_tensor_shape = information_state_tensor_size = _no_tensor

    def __init__(self, params: Mapping[str, Value] | None = None) -> None:
        rules, chosen = _rules_of(params or {}), {**_SETUP, **(params or {})}
        boards = int(chosen["boards"])
        if not 1 <= boards <= _MOST_BOARDS:
            raise ValueError(f"boards must be 1 to {_MOST_BOARDS}, not {boards}")
        self.encoding, self._boards = Encoding(rules), boards * is_dealt(str(chosen["setup"]))
        self._boards *= not rules.island
        self._start = Episode(Game(rules, seed=0, manual_deals=True))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.num_actions,
            max_chance_outcomes=max(len(SUITS), self._boards),
            num_players=rules.players,
            min_utility=-1 / (rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_most_moves(rules),
        )
        super().__init__(_TYPE, info, _parameters_of(rules) | {n: chosen[n] for n in _SETUP})

    def new_initial_state(self) -> SpielState:
        """Before the first move of setup."""
        return SpielState(self, self._start.copy(), self._boards)

    def make_py_observer(
        self,
        iig_obs_type: pyspiel.IIGObservationType | None = None,
        params: Mapping[str, Value] | None = None,
    ) -> Observer | None:
        """None for one of every hand, or for one that recalls only what is private."""
        if params:
            raise ValueError(f"observations take no parameters, and were given {params}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        sees_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        if sees_all or (kind.perfect_recall and not kind.public_info):
            return None
        return Observer(self.encoding, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return loaded, (str(self),)  # OpenSpiel's own pickling would lose the attributes


class SmallGame(SpielGame):
    """A class, since a function that OpenSpiel holds on to crashes Python as it exits."""

    def __init__(self, _params: object = None) -> None:
        super().__init__(_SMALL.options())


def loaded(name: str) -> SpielGame:
    """The game of that name. A process that unpickles this function registers the game."""
    game: SpielGame = pyspiel.load_game(name)
    return game


def _rules_of(parameters: Mapping[str, Value]) -> Rules:
    """The rules of parameters that OpenSpiel has filled in. Each edition keeps its own defaults."""
    meant = _BY_EDITION.intersection(_given(list(parameters)))
    options = {name: value for name, value in parameters.items() if name not in _SETUP}
    return Rules(**{k: v for k, v in options.items() if k in meant or v != _DEFAULTS[k]})


def _most_moves(rules: Rules) -> int:
    """A bound on a game's decisions."""
    # Each founded castle is placed, garrisoned and perhaps relocated.
    setup = tiles_needed(rules) - 1 + 3 * FOUNDING_ROUNDS * rules.players
    prisoners = sum(cards_of(rules).values()) * (rules.players - 1)
    exchanges = prisoners if rules.exchange == "free" else 1
    # Draw, retreat, deploy, attack, advance, reserve, an end to exchanging, and an extra turn.
    return setup + (8 + 3 * exchanges) * rules.round_limit * rules.players


def _parameters_of(rules: Rules) -> dict[str, Value]:
    """The parameters of these rules. A comma would end a value in the game's name."""
    return rules.options() | ({"tiles": rules.tiles.replace(", ", "+")} if rules.tiles else {})


def _given(names: list[str]) -> list[str]:
    """OpenSpiel lists the parameters that it was given in order, and then the others in order.

    Nothing else tells `must_attack=True` in Prisoners from the default that Coast has. With no
    second run, either all were given or the edition was not, and then the defaults are right.
    """
    ends = (end for end, (name, after) in enumerate(pairwise(names), start=1) if after < name)
    return names[: next(ends, len(names))]


pyspiel.register_game(_TYPE, SpielGame)
pyspiel.register_game(_game_type("spring_kingdom_small", "Small Spring Kingdom", {}), SmallGame)
