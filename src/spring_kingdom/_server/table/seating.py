"""Who sits where: joining, leaving, bots that stand in, and moving to another device."""

from collections.abc import Collection
from dataclasses import replace

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.refusals import Conflict, Forbidden, Invalid, NotFound
from spring_kingdom._server.table.model import Seat, Table
from spring_kingdom._server.table.play import own_seat, require_playing


def may_manage(table: Table, visitor: Visitor) -> bool:
    return visitor.is_host or table.owner in visitor.holders


def may_sit(table: Table) -> bool:
    return table.status == "waiting" and any(seat.kind == "open" for seat in table.seats)


def may_arrange(table: Table, visitor: Visitor) -> bool:
    """Not once others are playing: whoever could open a seat could sit down and read its hand."""
    if table.status == "waiting":
        return may_manage(table, visitor) or bool(table.seats_of(visitor))
    return table.status == "playing" and table.is_private_to(visitor)


def may_ask_rematch(table: Table, visitor: Visitor) -> bool:
    took_part = bool(table.seats_of(visitor)) or table.is_private_to(visitor)
    return table.status == "over" and took_part


def sit(table: Table, visitor: Visitor, number: int, name: str) -> Table:
    if _seat(table, number).kind != "open" or not may_sit(table):
        raise Conflict("That seat has been taken.")
    return _reseated(table, Seat(number, name, visitor.holder, tunnel=visitor.tunnel))


def arrive(table: Table, visitor: Visitor) -> Table:
    """Coming to a rematch accepts it."""
    for seat in table.seats_of(visitor):
        if seat.awaited:
            table = table.with_seat(replace(seat, awaited=False))
    return table


def rename(table: Table, visitor: Visitor, number: int, name: str) -> Table:
    return table.with_seat(replace(own_seat(table, visitor, number), name=name))


def arrange(table: Table, visitor: Visitor, number: int, level: str | None) -> Table:
    """Give a seat to a bot or, without a level, open it."""
    if _seat(table, number).holder not in visitor.holders and not may_manage(table, visitor):
        raise Forbidden("Only the host, or whoever made this table, can do that.")
    if not may_arrange(table, visitor):
        raise Conflict("The seats cannot be changed once a game with others has begun.")
    return _reseated(table, Seat(number, level=level))


def stand_in(
    table: Table, visitor: Visitor, number: int, level: str | None, present: Collection[str]
) -> Table:
    """Have a bot play for an absent person or, without a level, hand the seat back."""
    require_playing(table)
    seat = _seat(table, number)
    coming_back = level is None and seat.holder in visitor.holders
    if not coming_back and not may_manage(table, visitor):
        raise Forbidden("Only the host, or whoever made this table, can do that.")
    if not seat.plays_on:
        raise Conflict("No person is playing in that seat.")
    if level is not None and seat.holder in present:
        raise Conflict(f"{seat.shown_name} is here, and can play for themselves.")
    return table.with_seat(replace(seat, level=level))


def offer_seats(table: Table, visitor: Visitor, key: str) -> Table:
    """Let whoever brings the key, given here as its hash, have the visitor's seats."""
    own = table.seats_of(visitor)
    if not own:
        raise Forbidden("You are only watching this game.")
    return _keyed(table, own, key)


def offer_stranded(
    table: Table, visitor: Visitor, number: int, key: str, tunnel: str | None
) -> Table:
    """The same for a guest whose tunnel has gone, and with it the only address of their cookie."""
    seat = _seat(table, number)
    if not visitor.is_host or not seat.is_stranded(tunnel):
        raise Forbidden("Only the host can do that, for a guest whose address no longer works.")
    return _keyed(table, [other for other in table.seats if other.holder == seat.holder], key)


def take_offered(table: Table, visitor: Visitor, key: str) -> Table:
    offered = [seat for seat in table.seats if seat.key == key]
    if not offered:
        raise NotFound("This link is no longer valid.")
    for seat in offered:
        if seat.holder == table.owner:
            table = replace(table, owner=visitor.holder)
        moved = replace(seat, holder=visitor.holder, tunnel=visitor.tunnel, key=None)
        table = _reseated(table, moved)
    return table


def unlist(table: Table, visitor: Visitor) -> Table:
    """The table, no longer among the visitor's games."""
    if table.listed_for.isdisjoint(visitor.holders):
        raise NotFound("This game is not in your list.")
    playing = [seat for seat in table.seats_of(visitor) if seat.plays_on]
    if table.status == "waiting":
        for seat in playing:
            table = table.with_seat(Seat(seat.number))
    elif table.status == "playing" and playing and not table.is_private_to(visitor):
        raise Conflict("Others are still playing this game with you. Resign it first.")
    return replace(table, listed_for=table.listed_for - visitor.holders)


def _seat(table: Table, number: int) -> Seat:
    if not 1 <= number <= len(table.seats):
        raise Invalid(f"This table's seats are 1 to {len(table.seats)}.")
    return table.seat(number)


def _keyed(table: Table, seats: list[Seat], key: str) -> Table:
    for seat in seats:
        table = table.with_seat(replace(seat, key=key))
    return table


def _reseated(table: Table, seat: Seat) -> Table:
    """The table with this seat, listed for whoever has come and not for whoever has gone."""
    table = table.with_seat(seat)
    belonging = {table.owner, *(other.holder for other in table.seats)}
    listed = table.listed_for | {seat.holder} if seat.holder else table.listed_for
    return replace(table, listed_for=frozenset(h for h in listed if h in belonging))
