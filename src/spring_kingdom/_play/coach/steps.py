"""A recorded game cut into the steps of its review: a turn each, and in setup a seat's share."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from spring_kingdom._art import SEATS
from spring_kingdom._game import PERSON, Game, Move, Players
from spring_kingdom._play.bodies import as_name


class Step(NamedTuple):
    """It plays `history[start:end]`."""

    turn: int
    player: int
    start: int
    end: int


class Go(NamedTuple):
    """A seat's moves until a deal, another mover or another turn."""

    seat: int
    turn: int
    is_own_turn: bool
    start: int
    moves: list[Move]

    @property
    def end(self) -> int:
        return self.start + len(self.moves)


def outline(game: Game) -> dict[str, object]:
    """The players and the steps, with everyone's hand after each. It needs no search."""
    game, seats = as_recorded(game), range(1, game.rules.players + 1)
    steps, players = steps_of(game), Players.from_tags(game.tags)
    events = game.view(None).events()

    def described(step: Step, so_far: Game) -> dict[str, object]:
        own = (n for n in range(step.start, step.end) if events[n].seat == step.player)
        return step._asdict() | {
            "hands": [so_far.view(seat).piles(seat).hand for seat in seats],
            "stand_in": stand_in(players, step.player, own),
        }

    def player(seat: int) -> dict[str, object]:
        level, left = players.bots.get(seat), players.resigned.get(seat)
        name = "" if level else as_name(game.names.get(seat, ""))
        turn = None if left is None else next((s for s in steps if s.end > left), steps[-1]).turn
        return {
            "name": name or SEATS[seat].name,
            "level": level and as_name(level),
            "resigned_in": turn,
        }

    return {
        "players": list(map(player, seats)),
        "winner": game.outcome and game.outcome.winner,
        "steps": list(map(described, steps, walk(game, steps))),
    }


def stand_in(players: Players, seat: int, indices: Iterable[int]) -> str | None:
    """`bot` or `person`, if another than the seat's player made any of these moves of its."""
    for index in indices:
        if players.stand_ins.get(index) == PERSON:
            return "person"
        has_left = index >= players.resigned.get(seat, index + 1)
        if seat not in players.bots and (has_left or index in players.stand_ins):
            return "bot"
    return None


def as_recorded(game: Game) -> Game:
    """With manual deals, so that going back and forth meets the same cards."""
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


def goes(game: Game, start: int) -> Iterator[Go]:
    """Those of `history[start:]`."""
    history = game.history
    events = game.view(None).events(start)
    for (turn, seat), run in groupby(events, lambda e: (e.turn, e.move.kind != "deal" and e.seat)):
        first, *rest = run
        end = start + 1 + len(rest)
        if seat:
            yield Go(seat, turn, seat == first.player, start, list(history[start:end]))
        start = end


def walk(game: Game, steps: list[Step]) -> Iterator[Game]:
    """The game after each step, as one object that moves on. Its deals must be manual."""
    history, so_far = game.history, game.rewound(0)
    for step in steps:
        for move in history[step.start : step.end]:
            so_far.play(move)
        yield so_far


def deal_on(game: Game) -> Game:
    """Make any manual deals that are due, each of the likeliest card."""
    while odds := game.deal_odds():
        game.play(max(odds, key=odds.__getitem__))
    return game
