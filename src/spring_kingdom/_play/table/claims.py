"""Moving seats to another browser: by their holder's private link, or by asking for them."""

from dataclasses import replace

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Busy, Conflict, Forbidden, NotFound, Stale
from spring_kingdom._play.table.model import Claim, Table
from spring_kingdom._play.table.seating import numbered_seat, reseated

MAX_CLAIMS = 8


def offer_seats(table: Table, visitor: Visitor, key: str) -> Table:
    """Let whoever brings the key, given here as its hash, have the visitor's seats."""
    own = table.seats_of(visitor)
    if not own:
        raise Forbidden("You are only watching this game.")
    for seat in own:
        table = table.with_seat(replace(seat, key=key))
    return table


def take_offered(table: Table, visitor: Visitor, key: str) -> Table:
    offering = {seat.holder for seat in table.seats if seat.holder and seat.key == key}
    if not offering:
        raise NotFound("This link is no longer valid.")
    if any(seat.holder not in offering for seat in table.seats_of(visitor)):
        raise Conflict("This link is for another player's seat, and you have one in that game.")
    for holder in offering:
        table = _moved(table, holder, visitor.holder)
    return table


def may_claim(table: Table, visitor: Visitor) -> bool:
    """Not the host, who would be agreeing with themselves, nor anyone who has a hand already."""
    has_people = any(seat.holder for seat in table.seats)
    return has_people and not visitor.is_host and not table.seats_of(visitor)


def claim(table: Table, visitor: Visitor, number: int) -> Table:
    """Ask for a seat that the visitor had in another browser, or at another address."""
    if not may_claim(table, visitor):
        raise Forbidden("Only a guest who has no seat here can ask for one.")
    if numbered_seat(table, number).holder is None:
        raise Conflict("No person is playing in that seat.")
    others = tuple(each for each in table.claims if each.holder != visitor.holder)
    if len(others) >= MAX_CLAIMS:
        raise Busy("Too many people are asking for seats here. Ask the host to answer them.")
    return replace(table, claims=(*others, Claim(number, visitor.holder)))


def may_grant(table: Table, visitor: Visitor, asked: Claim) -> bool:
    """Not whoever made the table: they could ask from a second browser, and read the hand."""
    return visitor.is_host or table.seat(asked.seat).holder in visitor.holders


def answer(table: Table, visitor: Visitor, number: int, code: str, *, agree: bool) -> Table:
    asked = next((c for c in table.claims if (c.seat, c.code) == (number, code)), None)
    if asked is None:
        raise Stale("That request is no longer open.")
    withdraws = not agree and asked.holder in visitor.holders
    if not withdraws and not may_grant(table, visitor, asked):
        raise Forbidden("Only the host, or whoever has that seat, can answer.")
    if agree and (holder := table.seat(number).holder):
        return _moved(table, holder, asked.holder)
    return replace(table, claims=tuple(each for each in table.claims if each != asked))


def _moved(table: Table, old: str, new: str) -> Table:
    if table.owner == old:
        table = replace(table, owner=new)
    for seat in table.seats:
        if seat.holder == old:
            table = reseated(table, replace(seat, holder=new, key=None, awaited=False))
    return table
