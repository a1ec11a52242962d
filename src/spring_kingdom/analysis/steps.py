"""A recorded game cut into the steps of its review: a turn each, and in setup a seat's share."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from spring_kingdom._game import Game, Move, View


class Step(NamedTuple):
    """It plays `history[start:end]`."""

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
