"""Whether the solver is sure to win in one or two turns, whatever is hidden, dealt or replied.

The bots' proofs do the work of the last turn and of the defence before it. This adds the first
turn. An extra turn of the solver's counts as a turn; one of the opponent's counts as a defence.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from spring_kingdom._engine.play import play
from spring_kingdom._game.course import Course
from spring_kingdom._game.pieces import Cards
from spring_kingdom._move import Move
from spring_kingdom.bots._tactics import first_safe, winning_move


class Stand(NamedTuple):
    """How a puzzle stands. It has no history, which makes it cheap to search."""

    course: Course
    solver: int
    turns: int  # that the solver has left, counting one that is under way

    @property
    def mover(self) -> int | None:
        return self.course.to_move()

    @property
    def opponent(self) -> int:
        return 3 - self.solver

    @property
    def is_own_turn(self) -> bool:
        return self.course.state.player == self.solver

    @property
    def is_won(self) -> bool:
        return self.course.state.winner == self.solver

    def codes(self) -> list[int]:
        return self.course.legal_codes()

    def move(self, code: int) -> Move:
        return self.course.island.notation[code]

    def after(self, code: int) -> "Stand":
        following = self.copy()
        island, state = self.course.island, following.course.state
        play(island.options, island.board, state, code)
        spent = state.turn != self.course.state.turn and self.is_own_turn
        return following._replace(turns=self.turns - 1) if spent else following

    def copy(self) -> "Stand":
        old = self.course
        return Stand(Course(old.island, old.start, old.state.copy(), [], {}), *self[1:])

    def holding(self, hand: Cards) -> "Stand":
        """The same, but for the opponent's hidden cards."""
        guess = self.copy()
        for suit, count in enumerate(hand):
            guess.course.state.hand[self.opponent][suit] = count
        return guess


def wins(stand: Stand) -> bool:
    """Whether the solver can force the win. The opponent's turn must not be half played."""
    if stand.mover is None or not stand.turns:
        return stand.is_won
    if stand.mover == stand.solver:
        if stand.is_own_turn and stand.turns == 1:
            return winning_move(stand.course) is not None
        return any(wins(stand.after(code)) for code in stand.codes())
    if stand.is_own_turn:
        # A deal, or a reserve castle. Passing is listed last, and is the likeliest to hold.
        return all(wins(stand.after(code)) for code in reversed(stand.codes()))
    return all(defence(guess, guess.codes()) is None for guess in guesses(stand))


def winning_code(stand: Stand) -> int | None:
    """A move of the solver's that keeps the win sure."""
    if stand.is_own_turn and stand.turns == 1:
        return winning_move(stand.course)
    return next((code for code in stand.codes() if wins(stand.after(code))), None)


def defence(stand: Stand, ranked: list[int]) -> int | None:
    """The first of these moves of the opponent's after which the solver cannot win next turn."""
    # The proof allows for every hand that the solver may hold, and only the real one counts.
    known = stand.copy().course
    known.state.shown[stand.solver] = known.state.hand[stand.solver]
    return first_safe(known, ranked)


def guesses(stand: Stand) -> Iterator[Stand]:
    """The opponent's turn, with each hand that is at least as good as any other they may hold.

    A turn plays one card from the hand, so all that counts is which suits it has.
    """
    state, seat = stand.course.state, stand.opponent
    counts = (range(state.shown[seat][suit], state.stock[seat][suit] + 1) for suit in range(3))
    size = state.hand_size[seat]
    hands = {
        frozenset(suit for suit in range(3) if hand[suit]): Cards(*hand)
        for hand in product(*(each[: size + 1] for each in counts))
        if sum(hand) == size
    }
    for suits, hand in hands.items():
        if not any(suits < other for other in hands):
            yield stand.holding(hand)


def solutions(stand: Stand) -> Iterator[tuple[int, ...]]:
    """Every run of the solver's moves that keeps the win sure, up to a move of another's."""
    turn = stand.course.state.turn

    def runs(now: Stand, made: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if now.mover != now.solver or now.course.state.turn != turn:
            if wins(now):
                yield made
        elif now.turns > 1 or wins(now):
            for code in now.codes():
                yield from runs(now.after(code), (*made, code))

    return runs(stand, ())
