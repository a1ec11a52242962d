"""Whether a seat is sure to win in one or two turns, whatever is hidden, dealt or replied.

The bots' proofs do the work of the last turn and of the defence before it. This adds the first
turn. An extra turn of the solver's counts as a turn; one of the opponent's counts as a defence, and
so does the turn of a second opponent.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from spring_kingdom._engine import DRAW_STEP, begin_turn, deploys_left, only_suits_matter, play
from spring_kingdom._game import Cards, Move, Timeline, View, cards_of, timeline_of
from spring_kingdom._search import Effort, first_unrefuted, winning_move

# The steps of a proof for a View, so that a huge board cannot hold up the bots' thread for long.
_STEPS = 8_000_000
_STEPS_A_POSITION = 40  # one that Python looks at takes as long as so many of compiled code's
_MOST_DEPLOYS = 2  # a turn with more has too many lines to look beyond it


class Problem(NamedTuple):
    """As in chess: the solver is to win in so many turns. Keeping no history makes it cheap."""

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
        return self.timeline.island.rules.players == 2 or len(self.timeline.standing()) == 2

    @property
    def is_own_turn(self) -> bool:
        return self.timeline.state.player == self.solver

    @property
    def is_won(self) -> bool:
        return self.timeline.state.winner == self.solver

    @property
    def view(self) -> View:
        return View(self.timeline, self.solver)

    def codes(self) -> list[int]:
        return self.timeline.legal_codes()

    def move(self, code: int) -> Move:
        return self.timeline.island.notation[code]

    def after(self, code: int) -> "Problem":
        island, timeline = self.timeline.island, self.copied_timeline()
        play(island.options, island.board, timeline.state, code)
        spent = timeline.state.turn != self.timeline.state.turn and self.is_own_turn
        return Problem(timeline, self.solver, self.turns - spent)

    def holding(self, seat: int, hand: Cards) -> "Problem":
        """The same, but for a seat's hidden cards."""
        timeline = self.copied_timeline()
        for suit, count in enumerate(hand):
            timeline.state.hand[seat][suit] = count
        return Problem(timeline, self.solver, self.turns)

    def turn_begun(self) -> "Problem":
        """The same board, if the solver's last turn began now."""
        island, timeline = self.timeline.island, self.copied_timeline()
        timeline.state.player = self.solver
        begin_turn(island.options, island.board, timeline.state)
        return Problem(timeline, self.solver, 1)

    def possible_hands(self, seat: int) -> tuple[Cards, ...]:
        """Every hand that a seat may hold, by what everyone has seen."""
        state = self.timeline.state
        size, shown, stock = state.hand_size[seat], state.shown[seat], state.stock[seat]
        return _hands(size, cards_of(shown), cards_of(stock))

    def only_suits_matter(self, cards: int) -> bool:
        """Whether all that counts in this turn, of a hand of so many cards, is its suits."""
        return only_suits_matter(self.timeline.island.options, self.timeline.state, cards)

    def copied_timeline(self) -> Timeline:
        old = self.timeline
        return Timeline(old.island, old.start, old.state.copy(), [], {})


@lru_cache(maxsize=64)  # A proof asks the same after each of thousands of turns.
def _hands(size: int, shown: Cards, stock: Cards) -> tuple[Cards, ...]:
    return tuple(
        Cards(swords, shields, bows)
        for swords in range(shown.sword, min(stock.sword, size) + 1)
        for shields in range(shown.shield, min(stock.shield, size - swords) + 1)
        if shown.bow <= (bows := size - swords - shields) <= stock.bow
    )


def wins(problem: Problem, effort: Effort | None = None) -> bool:
    """Whether the solver can force the win. Once a given effort is spent, no."""
    mover = problem.mover
    if effort:
        effort.steps -= _STEPS_A_POSITION
    if mover is None or not problem.turns or (effort and effort.steps <= 0):
        return problem.is_won
    if mover == problem.solver:
        return winning_code(problem, effort) is not None
    if problem.is_own_turn:
        # A deal, or a reserve castle. Passing is listed last, and is the likeliest to hold.
        return all(wins(problem.after(code), effort) for code in reversed(problem.codes()))
    if mover != problem.opponent or not problem.is_duel:
        return False
    return all(defence(guess, guess.codes(), effort) is None for guess in worst_cases(problem))


def winning_code(problem: Problem, effort: Effort | None = None) -> int | None:
    """A move of the solver's that keeps the win sure."""
    if problem.is_own_turn and problem.turns == 1:
        return winning_move(problem.timeline, effort)
    codes = _best_draws(problem) if problem.timeline.state.step == DRAW_STEP else problem.codes()
    return next((code for code in codes if wins(problem.after(code), effort)), None)


def _best_draws(problem: Problem) -> Iterator[int]:
    """Those that offer something new: a suit for this turn, with a choice of suits for the next."""
    offered: list[tuple[str, set[str]]] = []
    for code in sorted(problem.codes(), key=lambda code: -len(set(problem.move(code).suits))):
        cards = problem.move(code).suits
        offers = [(card, {*cards[:n], *cards[n + 1 :]}) for n, card in enumerate(cards)]
        is_old = all(any(card == c and rest <= r for c, r in offered) for card, rest in offers)
        if not (is_old and problem.only_suits_matter(len(cards))):
            offered += offers
            yield code


def defence(problem: Problem, ranked: list[int], effort: Effort | None = None) -> int | None:
    """The first of the opponent's moves that leaves the solver no proved win next turn."""
    # The proof allows for every hand that the solver may hold, and only the real one counts.
    known = problem.copied_timeline()
    known.state.shown[problem.solver] = known.state.hand[problem.solver]
    return first_unrefuted(known, ranked, effort)


def worst_cases(problem: Problem) -> Iterator[Problem]:
    """The opponent's turn, with each hand that is at least as good as any other they may hold."""
    seat = problem.opponent
    hands = problem.possible_hands(seat)
    if problem.only_suits_matter(sum(hands[0])):
        hands = _strongest(hands)
    return (problem.holding(seat, hand) for hand in hands)


@lru_cache(maxsize=64)
def _strongest(hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
    by_suits = {frozenset(suit for suit in range(3) if hand[suit]): hand for hand in hands}
    return tuple(hand for has, hand in by_suits.items() if not any(has < more for more in by_suits))


def solutions(problem: Problem) -> Iterator[tuple[int, ...]]:
    """Every line of the solver's moves that keeps the win sure, up to a move of another's."""
    turn = problem.timeline.state.turn

    def lines(now: Problem, made: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if now.mover != now.solver or now.timeline.state.turn != turn:
            if wins(now):
                yield made
        elif now.turns > 1 or wins(now):
            for code in now.codes():
                yield from lines(now.after(code), (*made, code))

    return lines(problem, ())


def winning_line(problem: Problem) -> tuple[int, ...]:
    """One line of the solver's moves that keeps the win sure, or none."""
    if problem.mover != problem.solver or (code := winning_code(problem)) is None:
        return ()
    return code, *winning_line(problem.after(code))


def has_forced_win(view: View) -> bool:
    """Whether the View's seat has won, or is sure to by the end of its next turn."""
    if view.outcome is not None:
        return view.outcome.winner == view.seat
    timeline = timeline_of(view)
    return _is_sure(View(Timeline.starting(timeline.island, timeline.state), view.seat))


@lru_cache(maxsize=256)  # Judging a turn comes back to the positions of the graph.
def _is_sure(without_history: View) -> bool:
    return any(wins(problem, Effort(_STEPS)) for problem in _problems(without_history))


def keeps_win(before: View, after: View) -> bool:
    """Whether the win is still sure, and no later. An extra turn would begin the count anew."""
    if after.player == after.seat and after.turn != before.turn:
        return wins(Problem(timeline_of(after), after.player, 1))
    return has_forced_win(after)


def forcing_move(view: View) -> Move | None:
    """A move of the mover's that keeps the quickest sure win."""
    for problem in _problems(view):
        if (code := winning_code(problem, Effort(_STEPS))) is not None:
            return problem.move(code)
    return None


def _problems(view: View) -> list[Problem]:
    """With one turn to win in, and then with two."""
    assert view.seat is not None
    if view.in_setup or view.is_out(view.seat):
        return []
    problem = Problem(timeline_of(view), view.seat, 1)
    options, state = problem.timeline.island.options, problem.timeline.state
    may_go_on = problem.is_own_turn and (problem.is_duel or options.extra_turn_cost > 0)
    if may_go_on and deploys_left(options, state) <= _MOST_DEPLOYS:
        return [problem, problem._replace(turns=2)]
    return [problem]
