"""A game: its rules plus its moves."""

import hashlib
from collections.abc import Collection, Mapping
from random import Random

from spring_kingdom._engine import DEAL_STEP, moves, pack, unpack
from spring_kingdom._game import concessions, records
from spring_kingdom._game.checks import checked_seat, checked_seed
from spring_kingdom._game.move import Move
from spring_kingdom._game.pieces import Outcome
from spring_kingdom._game.refusals import legal_code
from spring_kingdom._game.sampling import sampled
from spring_kingdom._game.tags import Players, with_players
from spring_kingdom._game.timeline import Timeline
from spring_kingdom._game.view import View
from spring_kingdom._rules import Rules


class Game:
    """A whole game, hidden cards included. A player or bot gets `view(seat)` instead.

    Deals happen by themselves, by `seed`. With `manual_deals` the game stops at each one, with
    `to_move == 0`, for a `deal` move.
    """

    __slots__ = ("_manual_deals", "_seed", "_timeline", "names", "tags")

    names: dict[int, str]  # by seat, for the record
    tags: dict[str, str]  # other facts for the record, such as which seats were bots

    def __init__(
        self, rules: Rules | None = None, seed: int | None = None, *, manual_deals: bool = False
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise TypeError(f"expected Rules, not {type(rules).__name__}")
        self._resume(Timeline.new(rules or Rules()), seed, manual_deals, {}, {})

    @classmethod
    def from_record(
        cls, text: str | bytes, seed: int | None = None, *, manual_deals: bool = False
    ) -> "Game":
        """The game at the end of a record, or in a position. `seed` decides the deals to come."""
        timeline, names, tags = records.read_record(text)
        return cls._of(timeline, seed, manual_deals, names, tags)

    @classmethod
    def from_position(
        cls, text: str | bytes, seed: int | None = None, *, manual_deals: bool = False
    ) -> "Game":
        """A game that begins at the start of a turn, in a drawn position."""
        timeline, names, tags = records.read_record(text, is_position=True)
        return cls._of(timeline, seed, manual_deals, names, tags)

    def to_record(self) -> str:
        """The game as text, hidden cards included."""
        return records.write_record(self._timeline, self.names, self.tags)

    @property
    def rules(self) -> Rules:
        """The game's rules."""
        return self._timeline.island.rules

    @property
    def to_move(self) -> int | None:
        """The seat that decides now: 0 at a manual deal, None once the game is over."""
        return self._timeline.to_move()

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, if it has."""
        return self._timeline.outcome()

    @property
    def resigned(self) -> int | None:
        """The seat that resigned, if one did."""
        return self._timeline.concession.resigned if self._timeline.concession else None

    @property
    def history(self) -> tuple[Move, ...]:
        """Every move so far, deals included."""
        return self._timeline.history()

    def legal_moves(self) -> list[Move]:
        """The mover's legal moves, in a stable order."""
        return self._timeline.legal_moves()

    def play(self, move: Move | str) -> None:
        """Make a move. An illegal one raises `IllegalMove`, which says why, and changes nothing."""
        self._timeline.apply(legal_code(self._timeline, move))
        self._deal()

    def deal_odds(self) -> dict[Move, float]:
        """The chance of each `deal` move; empty unless a manual deal is due."""
        if self.to_move != 0:
            return {}
        deck, notation = self._deck(), self._timeline.island.notation
        return {
            notation[code]: deck[unpack(code, 1)] / sum(deck)
            for code in self._timeline.legal_codes()
        }

    def resign(self, seat: int) -> None:
        """End the game. If only one other player is left they win; else nobody does."""
        concessions.resign(self._timeline, checked_seat(self.rules, seat))

    def agree_draw(self) -> None:
        """End the game with no winner."""
        concessions.agree_draw(self._timeline)

    def view(self, seat: int | None) -> View:
        """What a seat knows, or with None a spectator."""
        if seat is not None:
            seat = checked_seat(self.rules, seat)
        return View(self._timeline.seen_by(seat), seat)

    def copy(self, seed: int | None = None) -> "Game":
        """An independent game, with the same deals to come unless it is given a seed."""
        deals = self._seed if seed is None else seed
        return self._of(self._timeline.copy(), deals, self._manual_deals, self.names, self.tags)

    def redealt(self, seats: Collection[int], seed: int | None = None) -> "Game":
        """A copy with these seats' hidden cards drawn afresh, and new deals to come."""
        afresh, seed = {checked_seat(self.rules, seat) for seat in seats}, checked_seed(seed)
        kept = (seat for seat in range(1, self.rules.players + 1) if seat not in afresh)
        timeline = sampled(self._timeline.seen_by(*kept), Random(hex(seed)))
        return self._of(timeline, seed, self._manual_deals, self.names, self.tags)

    def rewound(self, moves_played: int) -> "Game":
        """A new game at `history[:moves_played]`, with the same seed for its deals."""
        history, start = self.history, self._timeline.start
        if not 0 <= moves_played <= len(history):
            raise ValueError(f"can rewind to 0 to {len(history)} moves, not {moves_played}")
        timeline = (
            Timeline.starting(self._timeline.island, start)
            if start.turn
            else Timeline.new(self.rules)
        )
        for move in history[:moves_played]:
            timeline.apply(timeline.island.notation.code(move))
        tags = with_players(self.tags, Players.from_tags(self.tags).until(moves_played))
        return self._of(timeline, self._seed, self._manual_deals, self.names, tags)

    def __copy__(self) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {self.rules!r} after {len(self._timeline.trail)} moves>"

    @classmethod
    def _of(
        cls,
        timeline: Timeline,
        seed: int | None,
        manual_deals: bool,
        names: Mapping[int, str],
        tags: Mapping[str, str],
    ) -> "Game":
        game = cls.__new__(cls)
        game._resume(timeline, seed, manual_deals, names, tags)
        return game

    def _resume(
        self,
        timeline: Timeline,
        seed: int | None,
        manual_deals: bool,
        names: Mapping[int, str],
        tags: Mapping[str, str],
    ) -> None:
        self._timeline = timeline
        self._seed = checked_seed(seed)
        self._manual_deals = manual_deals
        self.names = dict(names)
        self.tags = dict(tags)
        self._deal()

    def _deck(self) -> tuple[int, int, int]:
        state = self._timeline.state
        stock, hand = state.stock[state.player], state.hand[state.player]
        return stock[0] - hand[0], stock[1] - hand[1], stock[2] - hand[2]

    def _deal(self) -> None:
        timeline = self._timeline
        while timeline.state.step == DEAL_STEP and not (self._manual_deals or timeline.concession):
            # A hash of the deal's number: a restored game deals alike, and past deals
            # tell nothing about the seed.
            dealt = sum(map(len, timeline.secrets.values()))
            digest = hashlib.blake2b(f"{self._seed:x} {dealt}".encode(), digest_size=8).digest()
            swords, shields, bows = self._deck()
            card = int.from_bytes(digest) % (swords + shields + bows)
            timeline.apply(pack(moves.DEAL, 0, (card >= swords) + (card >= swords + shields), 0))
