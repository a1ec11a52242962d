"""The `table` message of the protocol, but for the parts that differ from socket to socket."""

from spring_kingdom._game import View
from spring_kingdom._play.room.clock import Timer
from spring_kingdom._play.table import claims, hints, play, proposals, records, seating
from spring_kingdom._play.table.model import Company, Proposal, Seat, Table
from spring_kingdom._server.identity import Visitor


def envelope(
    table: Table, visitor: Visitor, view: View, company: Company, timer: Timer | None
) -> dict[str, object]:
    can = _abilities(table, visitor, company)
    outcome = view.outcome
    return {
        "type": "table",
        "id": table.id,
        "position": table.position,
        "status": table.status,
        "rules": view.rules.options(),
        "seats": [_seat(table, seat, visitor, company) for seat in table.seats],
        "spectators": company.spectators,
        "viewpoint": view.seat,
        "to_move": view.to_move,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
        "legal_moves": [str(move) for move in view.legal_moves()] if can["play"] else [],
        "timer": timer,
        "proposal": table.proposal and _proposal(table, table.proposal, view),
        "claims": _claims(table, visitor),
        "rematch": table.rematch,
        "help": table.helps,
        "can": can,
    }


def _seat(table: Table, seat: Seat, visitor: Visitor, company: Company) -> dict[str, object]:
    return {
        "seat": seat.number,
        "name": seat.shown_name,
        "kind": seat.kind,
        "level": seat.level,
        "yours": seat.holder in visitor.holders,
        "connected": seat.holder in company.connected,
        "away": seat.holder is not None and seat.holder not in company.here,
        "awaited": seat.awaited,
        "resigned": seat.resigned,
        "replaceable": seating.may_replace(table, visitor, seat, company),
    }


def _claims(table: Table, visitor: Visitor) -> list[dict[str, object]]:
    """Only the two ends learn a code."""
    return [
        {"seat": claim.seat, "code": claim.code, "yours": claim.holder in visitor.holders}
        for claim in table.claims
        if claim.holder in visitor.holders or claims.may_grant(table, visitor, claim)
    ]


def _proposal(table: Table, proposal: Proposal, view: View) -> dict[str, object]:
    return {
        "number": table.proposals_made,
        "kind": proposal.kind,
        "by": proposal.by,
        "waiting_for": proposals.waiting_for(table, proposal),
        "undoes": sum(move.kind != "deal" for move in view.history[proposal.keeps :]),
        "reveals": proposal.reveals,
    }


def _abilities(table: Table, visitor: Visitor, company: Company) -> dict[str, bool]:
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
        "fill": seating.may_fill(table, visitor, company),
        "claim": claims.may_claim(table, visitor),
        "manage": seating.may_manage(table, visitor),
        "set_help": hints.may_set_help(table, visitor),
        "transfer": bool(own),
        "feedback": bool(own),
    }
