"""Whether the solver is sure to win in one or two turns, whatever is hidden, dealt or replied.

The bots' proofs do the work of the last turn and of the defence before it. This adds the first
turn. An extra turn of the solver's counts as a turn; one of the opponent's counts as a defence, and
so does the turn of a second opponent.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product, repeat
from typing import NamedTuple

from spring_kingdom._engine import DRAW_STEP, is_out, play
from spring_kingdom._game import Cards, Move, Timeline, cards_of
from spring_kingdom._search import first_safe, winning_move

_ENDLESS = repeat(True)


class Stand(NamedTuple):
    """How a puzzle stands. It has no history, which makes it cheap to search."""

    timeline: Timeline
    solver: int
    turns: int  # that the solver has left, counting one that is under way

    @property
    def mover(self) -> int | None:
        return self.timeline.to_move()

    @property
    def opponent(self) -> int:
        """The one whose turn it is, or else the only one."""
        return 3 - self.solver if self.is_own_turn else self.timeline.state.player

    @property
    def is_duel(self) -> bool:
        """Whether two players are left."""
        island, state = self.timeline.island, self.timeline.state
        seats = range(1, island.rules.players + 1)
        return len(seats) == 2 or sum(not is_out(island.options, state, s) for s in seats) == 2

    @property
    def is_own_turn(self) -> bool:
        return self.timeline.state.player == self.solver

    @property
    def is_won(self) -> bool:
        return self.timeline.state.winner == self.solver

    def codes(self) -> list[int]:
        return self.timeline.legal_codes()

    def move(self, code: int) -> Move:
        return self.timeline.island.notation[code]

    def after(self, code: int) -> "Stand":
        old = self.timeline
        island, state = old.island, old.state.copy()
        play(island.options, island.board, state, code)
        spent = state.turn != old.state.turn and self.is_own_turn
        return Stand(Timeline(island, old.start, state, [], {}), self.solver, self.turns - spent)

    def copy(self) -> "Stand":
        old = self.timeline
        return Stand(Timeline(old.island, old.start, old.state.copy(), [], {}), *self[1:])

    def holding(self, hand: Cards) -> "Stand":
        """The same, but for the opponent's hidden cards."""
        guess = self.copy()
        for suit, count in enumerate(hand):
            guess.timeline.state.hand[self.opponent][suit] = count
        return guess


def wins(stand: Stand, effort: Iterator[bool] = _ENDLESS) -> bool:
    """Whether the solver can force the win. Each position takes some `effort`: with none, no."""
    mover = stand.mover
    if mover is None or not stand.turns or not next(effort, False):
        return stand.is_won
    if mover == stand.solver:
        return winning_code(stand, effort) is not None
    if stand.is_own_turn:
        # A deal, or a reserve castle. Passing is listed last, and is the likeliest to hold.
        return all(wins(stand.after(code), effort) for code in reversed(stand.codes()))
    if mover != stand.opponent or not stand.is_duel:
        return False
    return all(defence(guess, guess.codes()) is None for guess in guesses(stand))


def winning_code(stand: Stand, effort: Iterator[bool] = _ENDLESS) -> int | None:
    """A move of the solver's that keeps the win sure."""
    if stand.is_own_turn and stand.turns == 1:
        return winning_move(stand.timeline)
    codes = _best_draws(stand) if stand.timeline.state.step == DRAW_STEP else stand.codes()
    return next((code for code in codes if wins(stand.after(code), effort)), None)


def _best_draws(stand: Stand) -> Iterator[int]:
    """Those that offer something new: a suit for this turn, with a choice of suits for the next."""
    offered: list[tuple[str, set[str]]] = []
    for code in sorted(stand.codes(), key=lambda code: -len(set(stand.move(code).suits))):
        cards = stand.move(code).suits
        offers = [(card, {*cards[:n], *cards[n + 1 :]}) for n, card in enumerate(cards)]
        if not all(any(card == c and rest <= r for c, r in offered) for card, rest in offers):
            offered += offers
            yield code


def defence(stand: Stand, ranked: list[int]) -> int | None:
    """The first of these moves of the opponent's after which the solver cannot win next turn."""
    # The proof allows for every hand that the solver may hold, and only the real one counts.
    known = stand.copy().timeline
    known.state.shown[stand.solver] = known.state.hand[stand.solver]
    return first_safe(known, ranked)


def guesses(stand: Stand) -> Iterator[Stand]:
    """The opponent's turn, with each hand that is at least as good as any other they may hold.

    A turn plays one card from the hand, so all that counts is which suits it has.
    """
    state, seat = stand.timeline.state, stand.opponent
    shown, stock = cards_of(state.shown[seat]), cards_of(state.stock[seat])
    return map(stand.holding, _best_hands(shown, stock, state.hand_size[seat]))


@lru_cache(maxsize=64)  # A proof asks the same after each of thousands of turns.
def _best_hands(shown: Cards, stock: Cards, size: int) -> list[Cards]:
    counts = (range(shown[suit], stock[suit] + 1)[: size + 1] for suit in range(3))
    hands = {
        frozenset(suit for suit in range(3) if hand[suit]): Cards(*hand)
        for hand in product(*counts)
        if sum(hand) == size
    }
    return [hand for suits, hand in hands.items() if not any(suits < other for other in hands)]


def solutions(stand: Stand) -> Iterator[tuple[int, ...]]:
    """Every run of the solver's moves that keeps the win sure, up to a move of another's."""
    turn = stand.timeline.state.turn

    def runs(now: Stand, made: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if now.mover != now.solver or now.timeline.state.turn != turn:
            if wins(now):
                yield made
        elif now.turns > 1 or wins(now):
            for code in now.codes():
                yield from runs(now.after(code), (*made, code))

    return runs(stand, ())
