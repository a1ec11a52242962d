"""A game that no table holds: each request brings its start and its moves."""

from collections.abc import Iterable
from dataclasses import field
from functools import lru_cache
from typing import Annotated, Literal

from annotated_types import Ge, Lt, MaxLen

from spring_kingdom._game import Game, Players, View
from spring_kingdom._play.bodies import Body, MoveText, as_name
from spring_kingdom._play.refusals import Illegal, Invalid
from spring_kingdom._play.scene.previews import preview
from spring_kingdom._play.scene.scenes import snapshot
from spring_kingdom._play.scene.shapes import LineSnapshot, Preview
from spring_kingdom._play.scene.words import capitalised
from spring_kingdom._util import IllegalMove, RecordError


class Line(Body):
    """A position, as the moves that lead to it."""

    start: Annotated[str, MaxLen(400_000)]
    """A record or a position."""
    upto: Annotated[int, Ge(0)] | None = None
    """How many of the record's moves to keep; all unless given."""
    moves: Annotated[list[MoveText], MaxLen(2000)] = field(default_factory=list)
    """Played after those."""
    seed: Annotated[int, Ge(0), Lt(2**53)] = 0
    """Of the deals still to come."""
    viewpoint: int | Literal["mover"] | None = "mover"
    """Whose cards are shown; null for nobody's."""
    playable: bool = True

    def game(self) -> Game:
        return game_after(self.start, self.moves, upto=self.upto, seed=self.seed)

    def view_of(self, game: Game) -> View:
        if self.viewpoint == "mover":
            return game.view(game.to_move)
        if self.viewpoint is not None and not 1 <= self.viewpoint <= game.rules.players:
            raise Invalid(f"This game has seats 1 to {game.rules.players}.")
        return game.view(self.viewpoint)


class LineAndMove(Line):
    move: MoveText


def scene_of(line: Line) -> LineSnapshot:
    game = line.game()
    you = None if line.viewpoint == "mover" else line.viewpoint
    names = {seat: as_name(name) for seat, name in game.names.items()}
    view, players = line.view_of(game), Players.from_tags(game.tags)
    shown = snapshot(view, you=you, playable=line.playable, names=names, players=players)
    return {**shown, "played": len(game.history), "record": game.to_record()}


def preview_of(line: LineAndMove) -> Preview:
    return preview(line.view_of(line.game()), line.move)


@lru_cache(maxsize=16)  # Every step and every preview sends the same start again.
def _opened(start: str) -> Game:
    try:
        return Game.from_record(start, seed=0)
    except RecordError as error:
        raise Invalid(f"This cannot be set up: {error}") from None


def game_after(
    start: str, moves: Iterable[str] = (), *, upto: int | None = None, seed: int = 0
) -> Game:
    """A record or a position, cut to its first `upto` moves, and then played on by `moves`.

    Deals that the record has right after the cut are kept. Any others are made by `seed`.
    """
    game = _opened(start).copy(seed=seed)
    if upto is not None:
        history = game.history
        if upto > len(history):
            raise Invalid(f"This game has {len(history)} moves, not {upto}.")
        while upto < len(history) and history[upto].kind == "deal":
            upto += 1
        if upto < len(history):  # or a resignation would be undone
            game = game.rewound(upto)
    for move in moves:
        try:
            game.play(move)
        except IllegalMove as error:
            raise Illegal(f"{capitalised(str(error))}.") from None
    return game
