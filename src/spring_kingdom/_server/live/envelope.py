"""The `table` message of the protocol, but for the parts that differ from socket to socket."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.table import helping, play, proposals, records, seating, talk
from spring_kingdom._server.table.model import Proposal, Seat, Table

if TYPE_CHECKING:
    from spring_kingdom import View


class Company(NamedTuple):
    """What is true of a table just now, and is not stored."""

    present: Collection[str]  # holders
    spectators: int
    seconds_left: float | None
    tunnel: str | None


def envelope(table: Table, visitor: Visitor, view: View, company: Company) -> dict[str, object]:
    can = _abilities(table, visitor)
    outcome = view.outcome
    return {
        "type": "table",
        "id": table.id,
        "position": table.position,
        "status": table.status,
        "rules": view.rules.options(),
        "seats": [_seat(seat, visitor, company) for seat in table.seats],
        "spectators": company.spectators,
        "viewpoint": view.seat,
        "to_move": view.to_move,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
        "legal_moves": [str(move) for move in view.legal_moves()] if can["play"] else [],
        "timer": table.turn_seconds
        and {"seconds": table.turn_seconds, "left": company.seconds_left},
        "proposal": table.proposal and _proposal(table, table.proposal, view),
        "rematch": table.rematch,
        "help": table.helps,
        "can": can,
    }


def _seat(seat: Seat, visitor: Visitor, company: Company) -> dict[str, object]:
    return {
        "seat": seat.number,
        "name": seat.shown_name,
        "kind": seat.kind,
        "level": seat.level,
        "yours": seat.holder in visitor.holders,
        "connected": seat.holder in company.present,
        "awaited": seat.awaited,
        "resigned": seat.resigned,
        "stranded": seat.is_stranded(company.tunnel),
    }


def _proposal(table: Table, proposal: Proposal, view: View) -> dict[str, object]:
    return {
        "number": table.proposals_made,
        "kind": proposal.kind,
        "by": proposal.by,
        "waiting_for": proposals.waiting_for(table, proposal),
        "undoes": sum(move.kind != "deal" for move in view.history[proposal.keeps :]),
        "reveals": proposal.reveals,
    }


def _abilities(table: Table, visitor: Visitor) -> dict[str, bool]:
    own = table.seats_of(visitor)
    return {
        "play": play.may_play(table, visitor),
        "take_back": proposals.may_take_back(table, visitor),
        "draw": proposals.may_offer_draw(table, visitor),
        "resign": table.status == "playing" and any(seat.plays_on for seat in own),
        "download": records.may_download(table, visitor),
        "rematch": seating.may_ask_rematch(table, visitor),
        "sit": seating.may_sit(table),
        "arrange": seating.may_arrange(table, visitor),
        "manage": seating.may_manage(table, visitor),
        "set_help": helping.may_set_help(table, visitor),
        "transfer": bool(own),
        "feedback": talk.has_played(table, visitor),
    }
