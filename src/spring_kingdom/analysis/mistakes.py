"""A recorded game cut into steps, and the parts of turns that cost their seat much of its chances.

A part is judged by what its seat could see. Only its consequences are weighed with every hand.
The figures are those at the end of its turn, where the graph has its point, and the grade comes
from them alone.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby
from typing import Literal, NamedTuple

from spring_kingdom._game import Game, Move, View, timeline_of
from spring_kingdom._search import first_safe, first_unrefuted, winning_move
from spring_kingdom.analysis.opinions import best_moves, chances
from spring_kingdom.analysis.proofs import has_forced_win
from spring_kingdom.analysis.threats import Threat, opponents, threat_by

Grade = Literal["blunder", "mistake", "inaccuracy"]

# The least loss in points for each grade with two players. With more, each has less to lose.
_GRADES: dict[Grade, int] = {"blunder": 25, "mistake": 12, "inaccuracy": 6}
_WORTH_A_LOOK = 2  # a smaller fall in the graph is not searched for better moves
_SECOND_OPINION = 6000  # simulations


class Step(NamedTuple):
    """A turn, or in setup a seat's share of a round. It plays `history[start:end]`."""

    turn: int
    player: int
    start: int
    end: int


class TurnPart(NamedTuple):
    """A seat's moves until a deal, another mover or another turn."""

    seat: int
    turn: int
    is_own_turn: bool
    start: int
    moves: list[Move]

    @property
    def end(self) -> int:
        return self.start + len(self.moves)


def with_manual_deals(game: Game) -> Game:
    """So that going back and forth meets the same cards."""
    return Game.from_record(game.to_record(), manual_deals=True)


def steps_of(game: Game) -> list[Step]:
    """The first has no move, but for the opening deal. The last of turn 0 is where play begins."""
    view = game.view(None)
    events = view.events()
    opening = next((i for i, e in enumerate(events) if e.move.kind != "deal"), len(events))
    steps = [Step(0, 0, 0, opening)]
    for (turn, player), run in groupby(events[opening:], lambda event: (event.turn, event.player)):
        start = steps[-1].end
        steps.append(Step(turn, player, start, start + len(list(run))))
    return steps


def turn_parts(game: Game) -> Iterator[TurnPart]:
    history, events, start = game.history, game.view(None).events(), 0
    for (turn, seat), run in groupby(events, lambda e: (e.turn, e.move.kind != "deal" and e.seat)):
        first, *rest = run
        end = start + 1 + len(rest)
        if seat:
            yield TurnPart(seat, turn, seat == first.player, start, list(history[start:end]))
        start = end


def games_after(game: Game, steps: list[Step]) -> Iterator[Game]:
    """The game after each step, with manual deals, as one object that moves on."""
    history, so_far = game.history, with_manual_deals(game).rewound(0)
    for step in steps:
        for move in history[step.start : step.end]:
            so_far.play(move)
        yield so_far


def after_moves(view: View, moves: Iterable[Move]) -> View:
    return reduce(View.after, moves, view)


class Mistake(NamedTuple):
    played: TurnPart
    grade: Grade
    loss: int  # in points: the seat's better chance less its chance in the graph
    better: list[Move]
    better_turn: list[Move]  # those, and the bots' choices for the rest of the turn
    better_chances: list[float]  # after that
    had_win_now: bool  # in this very turn
    had_forced_win: bool
    allowed: Threat | None  # the next player's win, which other moves would have prevented
    reply: TurnPart | None  # how the next turn of an opponent's began
    ruled_out: Move | None  # the reply's first move that could not have followed the better ones


class Judge:
    """Of one game. It works a step at a time, so that its caller can show each, or stop."""

    def __init__(self, game: Game) -> None:
        # Better turns are dealt by the game's seed, as they will be for whoever tries them.
        self._game, self._recorded = game, with_manual_deals(game)
        self._parts = list(turn_parts(game))
        self.steps = steps_of(game)

    def graph(self) -> Iterator[list[float] | None]:
        """The chances after each step; None in setup."""
        for game in games_after(self._game, self.steps):
            yield None if game.view(None).in_setup else chances(_played(game, []))

    def steepest_first(self, graph: dict[int, list[float]]) -> list[int]:
        """The numbers of the steps that are turns, by how far their player's chance fell."""

        def fall(number: int) -> float:
            seat = self.steps[number].player - 1
            return graph[number - 1][seat] - graph[number][seat] if number - 1 in graph else 0.0

        return sorted((n for n, step in enumerate(self.steps) if step.turn), key=fall, reverse=True)

    def worst_mistake(self, number: int, graph: dict[int, list[float]]) -> Mistake | None:
        """In one step. It may be the attacked seat's."""
        step, before, after = self.steps[number], graph[number - 1], graph[number]
        parts = [part for part in self._parts if step.start <= part.start < step.end]
        found = (self._judge(part, before if part is parts[0] else None, after) for part in parts)
        return max(filter(None, found), key=lambda mistake: mistake.loss, default=None)

    def _judge(
        self, part: TurnPart, at_start: list[float] | None, at_end: list[float]
    ) -> Mistake | None:
        seat, before = part.seat, self._recorded.rewound(part.start)
        view = before.view(seat)
        after = after_moves(view, part.moves)
        if after.to_move == seat and after.turn == view.turn:
            return None  # the record stops half-way through it
        if at_end[seat - 1] == 1 or has_forced_win(after):
            return None
        at_start = at_start or chances(before)
        had_win_now = winning_move(timeline_of(view)) is not None
        allowed = None if had_win_now else needlessly_allowed(view, part.moves)
        is_proved = had_win_now or allowed is not None
        if not is_proved and _lead(seat, at_start, at_end) < _WORTH_A_LOOK:
            return None
        if (better := best_moves(view)) == part.moves:
            return None
        better_turn, better_chances = self._turn_with(part, better)
        loss = _lead(seat, better_chances, at_end)
        grade = self._grade(loss) or ("inaccuracy" if is_proved and loss > 0 else None)
        if grade is None or not (is_proved or self._is_confirmed(before, part, better, loss)):
            return None
        later = (each for each in self._parts if each.turn > part.turn and each.is_own_turn)
        reply = next((each for each in later if each.seat != seat), None)
        return Mistake(
            played=part,
            grade=grade,
            loss=loss,
            better=better,
            better_turn=better_turn,
            better_chances=better_chances,
            had_win_now=had_win_now,
            had_forced_win=at_start[seat - 1] == 1,
            allowed=allowed,
            reply=reply,
            ruled_out=_first_illegal(_played(before, better), reply) if reply else None,
        )

    def _turn_with(self, part: TurnPart, moves: list[Move]) -> tuple[list[Move], list[float]]:
        """The rest of the turn if these moves had been made instead, and the chances after it."""
        game, made = self._game.rewound(part.start), []
        while moves:
            made += moves
            for move in moves:
                game.play(move)
            view = game.view(game.to_move)
            moves = best_moves(view) if view.to_move and view.turn == part.turn else []
        return made, chances(game)

    def _is_confirmed(self, before: Game, part: TurnPart, better: list[Move], loss: int) -> bool:
        """The graph's search is short, and a loss may be due to a deal or to a later part."""
        high, low = (chances(_played(before, m), _SECOND_OPINION) for m in (better, part.moves))
        own_loss = _lead(part.seat, high, low)
        return self._grade(own_loss) is not None and own_loss >= loss / 2

    def _grade(self, loss: int) -> Grade | None:
        scaled = loss * self._game.rules.players / 2
        return next((grade for grade, least in _GRADES.items() if scaled >= least), None)


def needlessly_allowed(view: View, moves: list[Move]) -> Threat | None:
    """The next player's win, if these moves allow it and others would not."""
    start, after = timeline_of(view), after_moves(view, moves)
    if after.outcome or view.seat != view.player or not opponents(after):
        return None
    last = timeline_of(after_moves(view, moves[:-1]))
    may_be_safe = first_unrefuted(last, [last.island.notation.code(moves[-1])]) is not None
    if may_be_safe or first_safe(start, start.legal_codes()) is None:
        return None
    return threat_by(after, opponents(after)[0])


def _first_illegal(game: Game, reply: TurnPart) -> Move | None:
    """Try a reply in another game than its own, if its turn comes next there."""
    if game.view(None).step == "reserve":
        game.play("pass")
    if game.to_move == reply.seat and game.view(None).turn == reply.turn:
        for move in reply.moves:
            if game.view(reply.seat).refusal(move):
                return move
            game.play(move)
    return None


def _lead(seat: int, these: list[float], those: list[float]) -> int:
    return round(100 * these[seat - 1]) - round(100 * those[seat - 1])


def _played(before: Game, moves: list[Move]) -> Game:
    """A copy with these moves made, and then any manual deals, each of the likeliest card."""
    game = before.copy()
    for move in moves:
        game.play(move)
    while odds := game.deal_odds():
        game.play(max(odds, key=odds.__getitem__))
    return game
