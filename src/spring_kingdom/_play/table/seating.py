"""Who sits where: joining, leaving, bots that stand in, and moving seats to another browser."""

from dataclasses import replace
from random import Random

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Busy, Conflict, Forbidden, Invalid, NotFound, Stale
from spring_kingdom._play.table.model import Claim, Presence, Seat, Table
from spring_kingdom._play.table.play import STAND_IN, own_seat, require_playing
from spring_kingdom._play.table.players import credited
from spring_kingdom._play.table.proposals import settled

SEED_BITS = 128


MAX_CLAIMS = 8


def may_manage(table: Table, visitor: Visitor) -> bool:
    return visitor.is_host or table.owner in visitor.holders


def may_sit(table: Table) -> bool:
    return table.status == "waiting" and any(seat.kind == "open" for seat in table.seats)


def may_arrange(table: Table, visitor: Visitor) -> bool:
    """Not once others are playing: whoever could open a seat could sit down and read its hand."""
    if table.status == "waiting":
        return may_manage(table, visitor) or bool(table.seats_of(visitor))
    return table.status == "playing" and table.is_private_to(visitor)


def may_set_help(table: Table, visitor: Visitor) -> bool:
    """Not once others are playing: they sat down to the table as it was."""
    return may_manage(table, visitor) and may_arrange(table, visitor)


def set_help(table: Table, visitor: Visitor, *, on: bool) -> Table:
    if not may_set_help(table, visitor):
        raise Forbidden(
            "Only whoever made this table can change that, and not once others are playing."
        )
    return replace(table, help=on)


def may_fill(table: Table, visitor: Visitor, presence: Presence) -> bool:
    """Whether the visitor may give empty seats to bots. A game need not wait for its maker."""
    if table.status != "waiting":
        return False
    deserted = bool(table.seats_of(visitor)) and table.owner not in presence.here
    return may_manage(table, visitor) or deserted


def may_replace(table: Table, visitor: Visitor, seat: Seat, presence: Presence) -> bool:
    """Whether the visitor may have a bot play for an absent person, or for a bot that has failed.

    Any player may, since the one who is missing may be the host.
    """
    if table.status != "playing" or not _has_a_say(table, visitor):
        return False
    if seat.level is not None:
        return presence.bot_failed and seat == table.mover
    return seat.holder not in presence.here


def may_ask_rematch(table: Table, visitor: Visitor) -> bool:
    took_part = bool(table.seats_of(visitor)) or table.is_private_to(visitor)
    return table.status == "over" and took_part


def sit(table: Table, visitor: Visitor, number: int, name: str, chance: Random) -> Table:
    if numbered_seat(table, number).kind != "open" or not may_sit(table):
        raise Conflict("That seat has been taken.")
    seated = reseated(table, Seat(number, name, visitor.holder))
    if seated.is_private_to(visitor):
        return seated
    # Whoever had the table to themselves may have seen every hand, and the deals to come. Only
    # a game that we set up cannot have come from a record, which anyone may have.
    seen = [seat.number for seat in table.seats if not (seat.holder and table.quick_setup)]
    return redealt(seated, seen, chance)


def redealt(table: Table, seats: list[int], chance: Random) -> Table:
    seed = chance.getrandbits(SEED_BITS)
    return replace(table, game=table.game.redealt(seats, seed), seed=seed)


def arrive(table: Table, visitor: Visitor) -> Table:
    """Coming to a rematch accepts it."""
    for seat in table.seats_of(visitor):
        if seat.awaited:
            table = table.with_seat(replace(seat, awaited=False))
    return table


def rename(table: Table, visitor: Visitor, number: int, name: str) -> Table:
    return table.with_seat(replace(own_seat(table, visitor, number), name=name))


def arrange(
    table: Table, visitor: Visitor, number: int, level: str | None, presence: Presence
) -> Table:
    """Give a seat to a bot or, without a level, open it."""
    seat = numbered_seat(table, number)
    fills = (seat.kind == "open" or seat.awaited) and may_fill(table, visitor, presence)
    if not (fills or seat.holder in visitor.holders or may_manage(table, visitor)):
        raise Forbidden("Only the host, or whoever made this table, can do that.")
    if not may_arrange(table, visitor):
        raise Conflict("The seats cannot be changed once a game with others has begun.")
    return reseated(table, Seat(number, level=level))


def stand_in(
    table: Table, visitor: Visitor, number: int, level: str | None, presence: Presence
) -> Table:
    """Have a bot play in a seat that holds the game up or, without a level, hand the seat back."""
    require_playing(table)
    seat = numbered_seat(table, number)
    coming_back = level is None and seat.holder in visitor.holders
    usual = level == STAND_IN and _has_a_say(table, visitor)  # so nobody picks a weak opponent
    if not (coming_back or usual or may_manage(table, visitor)):
        raise Forbidden("Only the host, or whoever made this table, can do that.")
    if not (level and may_replace(table, visitor, seat, presence)):
        if not seat.plays_on:
            raise Conflict("No person is playing in that seat.")
        if level and seat.holder in presence.here:
            raise Conflict(f"{seat.shown_name} is here, and can play for themselves.")
    return settled(credited(table.with_seat(replace(seat, level=level))))


def unlist(table: Table, visitor: Visitor) -> Table:
    """The table, no longer among the visitor's games."""
    if table.listed_for.isdisjoint(visitor.holders):
        raise NotFound("This game is not in your list.")
    playing = [seat for seat in table.seats_of(visitor) if seat.plays_on]
    if table.status == "waiting":
        for seat in playing:
            table = reseated(table, Seat(seat.number))
    elif table.status == "playing" and playing and not table.is_private_to(visitor):
        raise Conflict("Others are still playing this game with you. Resign it first.")
    return replace(table, listed_for=table.listed_for - visitor.holders)


def numbered_seat(table: Table, number: int) -> Seat:
    if not 1 <= number <= len(table.seats):
        raise Invalid(f"This table's seats are 1 to {len(table.seats)}.")
    return table.seat(number)


def reseated(table: Table, seat: Seat) -> Table:
    """The table with this seat, listed for whoever has come and not for whoever has gone."""
    table = table.with_seat(seat)
    belonging = {table.owner, *(other.holder for other in table.seats)}
    listed = table.listed_for | {seat.holder} if seat.holder else table.listed_for
    claims = tuple(c for c in table.claims if c.seat != seat.number and c.holder != seat.holder)
    listed = frozenset(holder for holder in listed if holder in belonging)
    return credited(replace(table, listed_for=listed, claims=claims))


def _has_a_say(table: Table, visitor: Visitor) -> bool:
    return may_manage(table, visitor) or any(seat.plays_on for seat in table.seats_of(visitor))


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
