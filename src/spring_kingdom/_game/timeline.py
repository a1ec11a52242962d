"""A game from its start to the present, as far as somebody knows it.

What everyone saw is kept apart from each seat's secrets. So a seat's own timeline is put together
from the first and its share of the second, and never holds a card that it may not see.
"""

import hashlib
import threading
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from spring_kingdom._engine import (
    PUBLIC_BYTES,
    Board,
    Moves,
    State,
    is_out,
    list_moves,
    moves,
    options_of,
    pack,
    play,
    quiet_turns_left,
    setup,
    turns_left,
    unpack_kind,
)
from spring_kingdom._engine import state as states
from spring_kingdom._game.drawing import fixed_island, state_with
from spring_kingdom._game.island import Island
from spring_kingdom._game.move import HIDDEN, Move
from spring_kingdom._game.pieces import Event, Outcome, cards_of
from spring_kingdom._native import only
from spring_kingdom._rules import Rules
from spring_kingdom._util import IllegalMove

STEPS: dict[int, str] = {  # `DEPLOY_STEP` is "deploy"
    number: name.removesuffix("_STEP").lower()
    for name, number in vars(states).items()
    if name.endswith("_STEP") or name == "OVER"
}
_REASONS = {
    states.BY_CASTLES: "castles",
    states.BY_LAST_STANDING: "last-standing",
    states.BY_QUIET_LIMIT: "quiet-limit",
    states.BY_ROUND_LIMIT: "round-limit",
}
_NO_HANDS = bytes(State())[PUBLIC_BYTES:]


class Seen(NamedTuple):
    """A move as everyone saw it, and the public part of the state that it led to."""

    move: Move
    public: bytes


class Concession(NamedTuple):
    """An ending that the players chose."""

    outcome: Outcome
    resigned: int | None


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.moves = Moves()
        self.words = memoryview(self.moves).cast("B").cast("q")  # the count, then the codes


_scratch = _Scratch()


@dataclass(slots=True)
class Timeline:
    """Under both `Game` and `View`. It trusts its callers."""

    island: Island
    start: State  # never changed
    state: State
    trail: list[Seen]
    secrets: dict[int, dict[int, Move]]  # a seat's draws and deals, by place in the trail
    concession: Concession | None = None
    _legal: list[int] | None = None

    @staticmethod
    def new(rules: Rules) -> "Timeline":
        """Before the first move of setup."""
        if rules.island:
            drawn = fixed_island(rules)
            state = state_with(*drawn)
            setup.start(options_of(rules), drawn.island.board, state)
            return Timeline.starting(drawn.island, state)
        board, state = Board(), State()
        setup.start(options_of(rules), board, state)
        return Timeline.starting(Island(rules, board, ()).grown(board), state)

    @staticmethod
    def starting(island: Island, state: State) -> "Timeline":
        """With no moves yet."""
        seats = range(1, island.rules.players + 1)
        return Timeline(island, state, state.copy(), [], {seat: {} for seat in seats})

    def is_from_position(self) -> bool:
        """Whether it began otherwise than every game of its rules does."""
        if not (self.start.turn and self.island.rules.island):
            return bool(self.start.turn)
        usual = Timeline.new(self.island.rules)
        return (usual.island.cells, usual.public(0)) != (self.island.cells, self.public(0))

    def copy(self) -> "Timeline":
        secrets = {seat: known.copy() for seat, known in self.secrets.items()}
        return replace(self, state=self.state.copy(), trail=self.trail.copy(), secrets=secrets)

    def seen_by(self, *seats: int | None) -> "Timeline":
        """What these seats know of it between them. None is a spectator."""
        start, state = state_of(public_of(self.start)), state_of(self.public(len(self.trail)))
        secrets = {}
        for seat in filter(None, seats):
            start.hand[seat], state.hand[seat] = self.start.hand[seat], self.state.hand[seat]
            secrets[seat] = self.secrets[seat].copy()
        return Timeline(self.island, start, state, self.trail.copy(), secrets, self.concession)

    def public(self, moves_played: int) -> bytes:
        """The public part of the state after so many moves."""
        return self.trail[moves_played - 1].public if moves_played else public_of(self.start)

    def outline(self) -> str:
        """The position in brief, to seed from. It does not depend on how a state is laid out."""
        state, mover = self.state, self.state.mover
        board = state.castles, state.occupied, state.units[mover], state.suits[0], state.suits[1]
        return f"{len(self.trail)} {state.turn} {mover} {board} {cards_of(state.hand[mover])}"

    def history(self) -> tuple[Move, ...]:
        """Every move, with the secrets that are known."""
        history = [seen.move for seen in self.trail]
        for known in self.secrets.values():
            for index, move in known.items():
                history[index] = move
        return tuple(history)

    def event(self, index: int) -> Event:
        """What a move did, read off the public states before and after it."""
        before, after = state_of(self.public(index)), state_of(self.public(index + 1))
        move = self.secrets.get(before.player, {}).get(index, self.trail[index].move)
        changed = before.occupied ^ after.occupied
        if move.kind == "deploy" and move.space:
            # A replaced unit may look the same.
            changed |= only(self.island.notation.number(move.space))
        return Event(
            move=move,
            seat=before.mover or before.player,
            step=STEPS[before.step],
            player=before.player,
            turn=before.turn,
            placed=self.island.units(after, changed) if changed else {},
            removed=self.island.units(before, changed) if changed else {},
            captor=after.lost_to if after.lost_to and self.island.rules.capture else None,
            # For a deal the engine recycles beforehand, so that the odds are known.
            recycled={"deal": before.recycled, "draw": after.recycled}.get(move.kind, False),
            lost_to=after.lost_to or None,
        )

    def outcome(self) -> Outcome | None:
        """How the game ended, if it has."""
        if self.concession:
            return self.concession.outcome
        ending = self.state.ending
        return Outcome(self.state.winner or None, _REASONS[ending]) if ending else None

    def to_move(self) -> int | None:
        return None if self.concession or self.state.ending else self.state.mover

    def standing(self) -> list[int]:
        """The seats that are not out."""
        options = self.island.options
        return [n for n in range(1, options.players + 1) if not is_out(options, self.state, n)]

    def turns_left(self) -> dict[str, int]:
        """How many turns, this one included, each limit allows before it draws the game."""
        options, this_turn = self.island.options, 1 if self.state.turn else 0
        left = {"round-limit": turns_left(options, self.state) + this_turn}
        if options.quiet_limit:
            left["quiet-limit"] = quiet_turns_left(options, self.state) + this_turn
        return left

    def legal_codes(self) -> list[int]:
        """The legal moves, if the mover's hand is known. The list is shared: do not change it."""
        if self.concession:
            return []
        if self._legal is None:
            count = list_moves(self.island.options, self.island.board, self.state, _scratch.moves)
            self._legal = _scratch.words[1 : count + 1].tolist()
        return self._legal

    def legal_moves(self) -> list[Move]:
        """The legal moves, if the mover's hand is known."""
        return self.island.notation.moves(self.legal_codes())

    def apply(self, code: int) -> None:
        """Play a legal move."""
        island, state, kind = self.island, self.state, unpack_kind(code)
        move = island.notation[code]
        if kind in (moves.DRAW, moves.DEAL):
            self.secrets[state.player][len(self.trail)] = move
            move = _masked(len(move.suits))
        board = island.board.copy() if kind == moves.TILE else island.board
        play(island.options, board, state, code)
        if board is not island.board:
            self.island = island.grown(board)
        self.trail.append(Seen(move, public_of(state)))
        self._legal = None

    def deck(self) -> tuple[int, int, int]:
        """The deck of the player whose turn it is, if their hand is known."""
        stock, hand = self.state.stock[self.state.player], self.state.hand[self.state.player]
        return stock[0] - hand[0], stock[1] - hand[1], stock[2] - hand[2]

    def deal(self, seed: int) -> None:
        """Deal the card that is due."""
        # A hash of the deal's number: a restored game deals alike, and past deals tell nothing
        # about the seed.
        dealt = sum(map(len, self.secrets.values()))
        digest = hashlib.blake2b(f"{seed:x} {dealt}".encode(), digest_size=8).digest()
        swords, shields, bows = self.deck()
        card = int.from_bytes(digest) % (swords + shields + bows)
        self.apply(pack(moves.DEAL, 0, (card >= swords) + (card >= swords + shields), 0))

    def resign(self, seat: int) -> None:
        """End the game. If only one other player is left they win; else nobody does."""
        left = [other for other in self.standing() if other != seat]
        self._concede(Outcome(left[0] if len(left) == 1 else None, "resigned"), seat)

    def agree_draw(self) -> None:
        self._concede(Outcome(None, "agreed"), None)

    def _concede(self, outcome: Outcome, resigned: int | None) -> None:
        if self.outcome():
            raise IllegalMove("the game is over")
        self.concession = Concession(outcome, resigned)


def public_of(state: State) -> bytes:
    return bytes(state)[:PUBLIC_BYTES]


def state_of(public: bytes) -> State:
    """A state with no hand known."""
    return State.from_buffer_copy(public + _NO_HANDS)


@cache
def _masked(drawn: int) -> Move:
    return Move("draw", suits=(HIDDEN,) * drawn) if drawn else Move("deal", suit=HIDDEN)
