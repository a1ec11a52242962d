"""One `Game`, played by actions. It is under the environments and OpenSpiel's state."""

from random import Random
from typing import Any

from spring_kingdom._game import Game, Move, Timeline
from spring_kingdom._native import Rng, seeded
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove, excerpt
from spring_kingdom.adapters._encoding import OPPONENTS, Layout, dealt_move, opponent_move
from spring_kingdom.adapters._numbers import LegalActions, legal_actions, scratch
from spring_kingdom.adapters._parts import spec_of


class Episode:
    """It copies as fast as a game does, and pickles as the game's record."""

    __slots__ = ("_legal", "game", "layout")

    def __init__(self, game: Game, layout: Layout | None = None) -> None:
        self.game = game
        self.layout = layout or spec_of(game.rules).layout
        self._legal: LegalActions | None = None

    @staticmethod
    def begin(rules: Rules, random: Random, deals_setup: bool) -> "Episode":
        """At the first move of setup, or with that dealt, of the first turn."""
        episode = Episode(Game(rules, random.getrandbits(128)))
        if deals_setup:
            episode.deal_setup(seeded(random.getrandbits(128)))
        return episode

    @property
    def timeline(self) -> Timeline:
        """The whole game, hidden cards included."""
        return self.game._timeline

    @property
    def legal(self) -> LegalActions:
        """The mover's actions. The arrays are shared: do not change them."""
        if self._legal is None:
            self._legal = legal_actions(self.layout, self.timeline)
        return self._legal

    def act(self, action: Any) -> None:
        """Take an action. An illegal one raises `IllegalMove`, and changes nothing."""
        if self.game.to_move is None:
            raise IllegalMove("the game is over")
        self._apply(self.legal.code(action))

    def play(self, move: Move | str) -> None:
        """Make a move, such as a deal."""
        self.game.play(move)
        self._legal = None

    def deal_setup(self, rng: Rng) -> None:
        """Play the whole setup at random."""
        timeline = self.timeline
        while not timeline.state.turn:
            options, board = timeline.island.options, timeline.island.board
            self._apply(dealt_move(options, board, timeline.state, scratch.moves, rng))

    def play_as(self, opponent: str, rng: Rng) -> None:
        """Move as one of the quick opponents would, several times faster than its bot."""
        island, state, memory = self.timeline.island, self.timeline.state, scratch.opponents
        memory.level = OPPONENTS.index(opponent)
        self._apply(opponent_move(island.options, island.board, state, scratch.moves, memory, rng))

    def copy(self) -> "Episode":
        """An independent episode, with the same deals to come."""
        copy = Episode(self.game.copy(), self.layout)
        copy._legal = self._legal
        return copy

    def __deepcopy__(self, _memo: object) -> "Episode":
        return self.copy()

    def __getstate__(self) -> tuple[str, int, bool]:
        return self.game.to_record(), self.game._seed, self.game._manual_deals

    def __setstate__(self, state: tuple[str, int, bool]) -> None:
        record, seed, manual_deals = state
        Episode.__init__(self, Game.from_record(record, seed, manual_deals=manual_deals))

    def _apply(self, code: int) -> None:
        self.timeline.apply(code)  # `Game.play` would list the legal moves once more
        self.game._deal()
        self._legal = None


def returns(players: int, winner: int | None) -> list[float]:
    """Each seat's reward: 1 to a winner, which the others pay between them."""
    if not winner:
        return [0.0] * players
    return [1.0 if seat == winner else -1 / (players - 1) for seat in range(1, players + 1)]


def is_dealt(setup: str) -> bool:
    """Whether setup is dealt at random, rather than played."""
    if setup not in ("played", "dealt"):
        raise ValueError(f"setup is played or dealt, not {excerpt(setup)}")
    return setup == "dealt"
