"""Moving, with or without help, and resigning."""

from dataclasses import replace

from spring_kingdom._game import Game, Move, View
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Conflict, Forbidden, Illegal, Stale
from spring_kingdom._play.table.model import Seat, Table, UndoPoint
from spring_kingdom._play.table.players import credited, tagged
from spring_kingdom._util import IllegalMove

STAND_IN = "medium"  # the bot that plays in a person's place


def may_play(table: Table, visitor: Visitor) -> bool:
    mover = table.mover
    return mover is not None and mover.holder in visitor.holders and mover.level is None


def own_move(table: Table, visitor: Visitor, position: int) -> Seat:
    """The seat to move in that position, which must be the visitor's."""
    require_position(table, position)
    mover = require_playing(table)
    if not may_play(table, visitor):
        raise Forbidden(f"It is {mover.shown_name}'s move.")
    return mover


def play(table: Table, visitor: Visitor, position: int, move: str) -> Table:
    mover = own_move(table, visitor, position)
    # The reason comes from the mover's own view, so it cannot depend on a hidden card.
    if reason := table.game.view(mover.number).refusal(move):
        raise Illegal(reason)
    return _after(table, mover, move)


def helped_view(table: Table, visitor: Visitor, position: int) -> View:
    """All that help may be worked out from."""
    if not table.helps:
        raise Forbidden("Hints and warnings are off at this table.")
    return table.game.view(own_move(table, visitor, position).number)


def bot_to_move(table: Table, *, timed_out: bool = False) -> str | None:
    """The level that is to make the next move. Bots wait for a vote, which their move would end."""
    if table.mover is None or table.proposal is not None:
        return None
    return table.mover.level or (STAND_IN if timed_out else None)


def play_for_bot(table: Table, level: str, move: Move) -> Table:
    mover = require_playing(table)
    after = _after(table, mover, move)
    if mover.kind == "bot":
        return after
    stand_ins = table.players.stand_ins | {len(table.game.history): level}
    return tagged(after, replace(table.players, stand_ins=stand_ins))


def resign(table: Table, visitor: Visitor, number: int | None) -> Table:
    require_playing(table)
    seat = own_seat(table, visitor, table.viewpoint(visitor) if number is None else number)
    if seat.resigned:
        raise Conflict("You have already resigned.")
    others_play_on = any(other.plays_on for other in table.seats if other != seat)
    if len(table.seats) > 2 and others_play_on:
        given_up = replace(seat, resigned=True, level=STAND_IN)
        return credited(replace(table, proposal=None).with_seat(given_up))
    game = table.game.copy()
    game.resign(seat.number)
    return with_game(table, game).with_seat(replace(seat, resigned=True))


def undo_points_in(game: Game, opening: int) -> tuple[UndoPoint, ...]:
    """Where take-backs could go back to, among a game's moves after the opening."""
    points: tuple[UndoPoint, ...] = ()
    for index, event in enumerate(game.view(None).events(opening), start=opening):
        if event.move.kind != "deal":
            points = _with_move(points, UndoPoint(index, event.seat, event.turn))
    return points


def with_game(table: Table, game: Game) -> Table:
    return replace(table, game=game, position=table.position + 1, proposal=None)


def own_seat(table: Table, visitor: Visitor, number: int | None) -> Seat:
    for seat in table.seats_of(visitor):
        if seat.number == number:
            return seat
    raise Forbidden("That seat is not yours." if number else "You are only watching this game.")


def require_position(table: Table, position: int) -> None:
    if position != table.position:
        raise Stale("The game has moved on since then.")


def require_playing(table: Table) -> Seat:
    """The seat to move."""
    if table.mover is None:
        raise Conflict("The game is over." if table.status == "over" else "Not everyone is seated.")
    return table.mover


def _after(table: Table, mover: Seat, move: Move | str) -> Table:
    game = table.game.copy()
    try:
        game.play(move)
    except IllegalMove as error:
        raise Illegal(str(error)) from None
    point = UndoPoint(len(table.game.history), mover.number, table.public.turn)
    return replace(with_game(table, game), undo_points=_with_move(table.undo_points, point))


def _with_move(points: tuple[UndoPoint, ...], move: UndoPoint) -> tuple[UndoPoint, ...]:
    continues = points and (points[-1].seat, points[-1].turn) == (move.seat, move.turn)
    return points if continues else (*points, move)
