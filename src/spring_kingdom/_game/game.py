"""A game, which is its rules plus its moves, and a view: what one seat knows of it."""

from collections.abc import Collection, Mapping
from random import Random

from spring_kingdom._art import Board, board_svg
from spring_kingdom._engine import endings, income, unpack
from spring_kingdom._game.display import as_board, as_text
from spring_kingdom._game.move import SUITS, Move
from spring_kingdom._game.pieces import Area, Cards, Event, Group, Outcome, Piles, Unit, cards_of
from spring_kingdom._game.records import read_record, write_present, write_record
from spring_kingdom._game.refusals import checked_seat, checked_seed, legal_code
from spring_kingdom._game.sampling import sampled
from spring_kingdom._game.tags import Players, with_players
from spring_kingdom._game.timeline import STEPS, Timeline
from spring_kingdom._rules import Cell, Rules, box_of
from spring_kingdom._util import IllegalMove

_NOTEBOOK_PIXELS = 400


class _Known:
    """What a game and a view of it both tell."""

    __slots__ = ("_timeline",)

    _timeline: Timeline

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
    def history(self) -> tuple[Move, ...]:
        """Every move so far, deals included. A view has `?` for the suits that it cannot see."""
        return self._timeline.history()

    def __str__(self) -> str:
        return as_text(self._timeline)

    def _repr_svg_(self) -> str:
        return board_svg(as_board(self._timeline), height=_NOTEBOOK_PIXELS)


class Game(_Known):
    """A whole game, hidden cards included. A player or bot gets `view(seat)` instead.

    Deals happen by themselves, by `seed`. With `manual_deals` the game stops at each one, with
    `to_move == 0`, for a `deal` move.
    """

    __slots__ = ("_manual_deals", "_seed", "names", "tags")

    names: dict[int, str]  # by seat, for the record
    tags: dict[str, str]  # other facts for the record, such as which seats were bots

    def __init__(
        self, rules: Rules | None = None, seed: int | None = None, *, manual_deals: bool = False
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise TypeError(f"expected Rules, not {type(rules).__name__}")
        self._resume(Timeline.new(rules or Rules()), {}, {}, seed, manual_deals)

    @classmethod
    def from_record(
        cls, text: str | bytes, seed: int | None = None, *, manual_deals: bool = False
    ) -> "Game":
        """The game at the end of a record, or in a position. `seed` decides the deals to come."""
        return cls.__new__(cls)._resume(*read_record(text), seed, manual_deals)

    @classmethod
    def from_position(
        cls, text: str | bytes, seed: int | None = None, *, manual_deals: bool = False
    ) -> "Game":
        """A game that begins at the start of a turn, in a drawn position."""
        return cls.__new__(cls)._resume(*read_record(text, is_position=True), seed, manual_deals)

    def to_record(self) -> str:
        """The game as text, hidden cards included."""
        return write_record(self._timeline, self.names, self.tags)

    def to_position(self) -> str:
        """The position at the start of a turn, hands included, as `from_position` reads it."""
        return write_present(self._timeline, "use to_record()")

    @property
    def resigned(self) -> int | None:
        """The seat that resigned, if one did."""
        return self._timeline.concession.resigned if self._timeline.concession else None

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
        deck, notation = self._timeline.deck(), self._timeline.island.notation
        return {
            notation[code]: deck[unpack(code, 1)] / sum(deck)
            for code in self._timeline.legal_codes()
        }

    def resign(self, seat: int) -> None:
        """End the game. If only one other player is left they win; else nobody does."""
        self._timeline.resign(checked_seat(self.rules, seat))

    def agree_draw(self) -> None:
        """End the game with no winner."""
        self._timeline.agree_draw()

    def view(self, seat: int | None) -> "View":
        """What a seat knows, or with None a spectator."""
        if seat is not None:
            seat = checked_seat(self.rules, seat)
        return View(self._timeline.seen_by(seat), seat)

    def copy(self, seed: int | None = None) -> "Game":
        """An independent game, with the same deals to come unless it is given a seed."""
        return self._with(self._timeline.copy(), self.tags, self._seed if seed is None else seed)

    def redealt(self, seats: Collection[int], seed: int | None = None) -> "Game":
        """A copy with these seats' hidden cards drawn afresh, and new deals to come."""
        afresh, seed = {checked_seat(self.rules, seat) for seat in seats}, checked_seed(seed)
        kept = (seat for seat in range(1, self.rules.players + 1) if seat not in afresh)
        timeline = sampled(self._timeline.seen_by(*kept), Random(hex(seed)))
        return self._with(timeline, self.tags, seed)

    def rewound(self, moves_played: int) -> "Game":
        """A new game at `history[:moves_played]`, with the same seed for its deals."""
        history, start, island = self.history, self._timeline.start, self._timeline.island
        if not 0 <= moves_played <= len(history):
            raise ValueError(f"can rewind to 0 to {len(history)} moves, not {moves_played}")
        timeline = Timeline.starting(island, start) if start.turn else Timeline.new(self.rules)
        for move in history[:moves_played]:
            timeline.apply(timeline.island.notation.code(move))
        tags = with_players(self.tags, Players.from_tags(self.tags).until(moves_played))
        return self._with(timeline, tags, self._seed)

    def __copy__(self) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {self.rules!r} after {len(self._timeline.trail)} moves>"

    def _with(self, timeline: Timeline, tags: Mapping[str, str], seed: int) -> "Game":
        game = self.__new__(type(self))
        return game._resume(timeline, self.names, tags, seed, self._manual_deals)

    def _resume(
        self,
        timeline: Timeline,
        names: Mapping[int, str],
        tags: Mapping[str, str],
        seed: int | None,
        manual_deals: bool,
    ) -> "Game":
        self._timeline = timeline
        self._seed = checked_seed(seed)
        self._manual_deals = manual_deals
        self.names = dict(names)
        self.tags = dict(tags)
        self._deal()
        return self

    def _deal(self) -> None:
        while self.to_move == 0 and not self._manual_deals:
            self._timeline.deal(self._seed)


class View(_Known):
    """A seat's knowledge at one moment. It never changes. `Game.view` makes them."""

    __slots__ = ("_seat",)

    def __init__(self, _timeline: Timeline, _seat: int | None) -> None:
        self._timeline = _timeline
        self._seat = _seat

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator's."""
        return self._seat

    def events(self, start: int = 0) -> list[Event]:
        """Who made each move of `history[start:]`, and what it did."""
        return list(map(self._timeline.event, range(len(self._timeline.trail))[start:]))

    @property
    def step(self) -> str:
        """What is being decided, such as `deploy`; `over` once the game is."""
        return "over" if self._timeline.concession else STEPS[self._timeline.state.step]

    @property
    def player(self) -> int:
        """Whose turn it is. Another seat moves for a reserve castle and a guest garrison."""
        return self._timeline.state.player

    @property
    def turn(self) -> int:
        """The number of this turn, from 1; 0 during setup."""
        return self._timeline.state.turn

    @property
    def in_setup(self) -> bool:
        """Whether the first turn is still to come."""
        return not self.turn

    @property
    def reserve(self) -> int:
        """How many castles the reserve holds."""
        return self._timeline.state.reserve

    @property
    def focus(self) -> str | None:
        """The castle to garrison, or the space to advance into, in those steps."""
        has_focus = self.step in {"garrison", "advance"}
        return self.spaces()[self._timeline.state.focus] if has_focus else None

    @property
    def taken(self) -> str | None:
        """The suit of the card that an exchange took, until it is deployed."""
        return SUITS[self._timeline.state.taken] if self.step == "place" else None

    def turns_left(self) -> dict[str, int]:
        """How many turns, this one included, each limit allows before it draws the game."""
        return self._timeline.turns_left()

    def tiles_left(self) -> dict[tuple[Cell, ...], int | None]:
        """How many tiles of each shape have not been laid; None for as many as are wanted."""
        laid = self._timeline.island.board.laid
        kinds = enumerate(() if self.rules.island else box_of(self.rules).kinds)
        return {kind.cells: kind.number and kind.number - laid[index] for index, kind in kinds}

    def legal_moves(self) -> list[Move]:
        """This seat's legal moves in a stable order; none unless it is to move."""
        return self._timeline.legal_moves() if self._is_to_move() else []

    def refusal(self, move: Move | str) -> str | None:
        """Why this seat may not make a move, or None if it may."""
        try:
            self._legal_code(move)
        except IllegalMove as reason:
            return str(reason)
        return None

    def after(self, move: Move | str) -> "View":
        """The view after one of this seat's legal moves, with nothing dealt."""
        code = self._legal_code(move)
        timeline = self._timeline.copy()
        timeline.apply(code)
        return View(timeline, self._seat)

    def sample(self, seed: int | None = None, *, manual_deals: bool = False) -> Game:
        """A game that agrees with all that this seat knows, its hidden cards drawn by `seed`."""
        random = Random(hex(checked_seed(seed)))
        timeline = sampled(self._timeline, random)
        manual_deals = manual_deals or self.to_move == 0
        return Game.__new__(Game)._resume(timeline, {}, {}, random.getrandbits(128), manual_deals)

    def spaces(self) -> tuple[str, ...]:
        """The names of all spaces, tile by tile."""
        return self._timeline.island.names

    def cell(self, space: str) -> Cell:
        """A space's position, `(q, r)`."""
        island = self._timeline.island
        number = island.notation.number(space)
        return island.board.q[number], island.board.r[number]

    def neighbours(self, space: str) -> tuple[str, ...]:
        """The spaces adjacent to this one."""
        island = self._timeline.island
        return island.named(island.board.neighbours[island.notation.number(space)])

    def is_coastal(self, space: str) -> bool:
        """Whether a space is adjacent to water."""
        island = self._timeline.island
        return island.notation.number(space) in island.board.coast

    def castles(self) -> tuple[str, ...]:
        """The spaces that have a castle."""
        return self._timeline.island.named(self._timeline.state.castles)

    def units(self) -> dict[str, Unit]:
        """The unit on each occupied space."""
        return self._timeline.island.units(self._timeline.state, self._timeline.state.occupied)

    def groups(self) -> list[Group]:
        """Every group on the board, by seat and suit."""
        return list(self._timeline.island.groups(self._timeline.state))

    def areas(self) -> list[Area]:
        """Every area on the board, by seat."""
        return list(self._timeline.island.areas(self._timeline.state))

    def targets(self, seat: int) -> tuple[str, ...]:
        """The units of all groups that a group of that seat's dominates."""
        island = self._timeline.island
        return island.named(island.targets(self._timeline.state)[checked_seat(self.rules, seat)])

    def closed(self) -> tuple[str, ...]:
        """The spaces that a slow start keeps this turn's player from deploying on."""
        island = self._timeline.island
        return island.named(island.closed(self._timeline.state))

    def piles(self, seat: int) -> Piles:
        """A seat's cards off the board."""
        seat, state = checked_seat(self.rules, seat), self._timeline.state
        stock, hand = cards_of(state.stock[seat]), cards_of(state.hand[seat])
        deck = Cards(*(total - held for total, held in zip(stock, hand, strict=True)))
        prisoners = {owner: cards_of(state.prisoners[seat][owner]) for owner in self._seats()}
        return Piles(
            hand=hand if seat == self._seat else None,
            hand_size=state.hand_size[seat],
            deck=deck if seat == self._seat else None,
            deck_size=sum(stock) - state.hand_size[seat],
            discard=cards_of(state.discard[seat]),
            starting=cards_of(state.starting[seat]),
            prisoners={owner: cards for owner, cards in prisoners.items() if any(cards)},
        )

    def income(self, seat: int) -> int:
        """How many cards a seat would draw now with an empty hand; 0 if cards are dealt blind."""
        island, state = self._timeline.island, self._timeline.state
        return income(island.options, island.board, state, checked_seat(self.rules, seat))

    def is_out(self, seat: int) -> bool:
        """Whether a seat has no unit and no way to draw again."""
        options = self._timeline.island.options
        return endings.is_out(options, self._timeline.state, checked_seat(self.rules, seat))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        who = f"seat {self._seat}" if self._seat else "a spectator"
        return f"<View of {who}: turn {self.turn}, {self.step}>"

    def _identity(self) -> tuple[object, ...]:
        timeline = self._timeline
        start = tuple(timeline.island.cells.items()), bytes(timeline.start)
        return self.rules, self._seat, start, self.history, timeline.concession

    def _seats(self) -> range:
        return range(1, self.rules.players + 1)

    def _is_to_move(self) -> bool:
        return self._seat is not None and self._seat == self._timeline.to_move()

    def _legal_code(self, move: Move | str) -> int:
        if not self._is_to_move() and self.outcome is None:
            raise IllegalMove("it is not your move")
        return legal_code(self._timeline, move)


def timeline_of(view: View) -> Timeline:
    """What a view holds, for this package's own bots."""
    if not isinstance(view, View):
        raise TypeError(f"expected a View, as from game.view(seat), not {type(view).__name__}")
    return view._timeline


def board_of(view: View) -> Board:
    """The plain data that `_art` draws."""
    return as_board(view._timeline)


def position_under(game: Game, rules: Rules) -> str:
    """`game.to_position()`, with other rules for the same players and grid."""
    return write_present(game._timeline, "cut its record after the last whole turn", rules)
