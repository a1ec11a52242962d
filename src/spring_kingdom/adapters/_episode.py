"""One `Game`, played by actions. It is under both the environment and OpenSpiel's state."""

from typing import Any

from spring_kingdom._game import Game, Move, Timeline
from spring_kingdom._native import Rng
from spring_kingdom._util import IllegalMove
from spring_kingdom.adapters._encoding.dealing import dealt_move
from spring_kingdom.adapters._encoding.layout import Layout
from spring_kingdom.adapters._numbers import Offer, offer_of, scratch
from spring_kingdom.adapters._parts import plan_of


class Episode:
    """It copies as fast as a game does, and pickles as the game's record."""

    __slots__ = ("_offer", "game", "layout")

    def __init__(self, game: Game, layout: Layout | None = None) -> None:
        self.game = game
        self.layout = layout or plan_of(game.rules).layout
        self._offer: Offer | None = None

    @property
    def timeline(self) -> Timeline:
        """The whole game, hidden cards included."""
        return self.game._timeline

    @property
    def offer(self) -> Offer:
        """The mover's actions. The arrays are shared: do not change them."""
        if self._offer is None:
            self._offer = offer_of(self.layout, self.timeline)
        return self._offer

    def act(self, action: Any) -> None:
        """Take an action. An illegal one raises `IllegalMove`, and changes nothing."""
        if self.game.to_move is None:
            raise IllegalMove("the game is over")
        self._apply(self.offer.code(action))

    def play(self, move: Move) -> None:
        """Make a move, such as a deal."""
        self.game.play(move)
        self._offer = None

    def deal_setup(self, chance: Rng) -> None:
        """Play the whole setup by lot."""
        timeline = self.timeline
        while not timeline.state.turn:
            options, board = timeline.island.options, timeline.island.board
            self._apply(dealt_move(options, board, timeline.state, scratch.moves, chance))

    def copy(self) -> "Episode":
        """An independent episode, with the same deals to come."""
        twin = Episode(self.game.copy(), self.layout)
        twin._offer = self._offer
        return twin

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
        self._offer = None
