"""The `table` message of the protocol, but for the parts that differ from socket to socket."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.table.model import Table
from spring_kingdom._server.table.play import latest_go, may_play
from spring_kingdom._server.table.records import may_download

if TYPE_CHECKING:
    from spring_kingdom import View


def envelope(
    table: Table, visitor: Visitor, view: View, present: Collection[str]
) -> dict[str, object]:
    """What the visitor is told; `present` are the holders who are connected."""
    can = _abilities(table, visitor)
    outcome = view.outcome
    return {
        "type": "table",
        "id": table.id,
        "position": table.position,
        "status": table.status,
        "rules": view.rules.options(),
        "seats": [
            {
                "seat": seat.number,
                "name": seat.shown_name,
                "kind": seat.kind,
                "level": seat.level,
                "yours": seat.holder in visitor.holders,
                "connected": seat.holder in present,
                "awaited": False,
                "resigned": seat.resigned,
            }
            for seat in table.seats
        ],
        "spectators": 0,
        "viewpoint": view.seat,
        "to_move": view.to_move,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
        "legal_moves": [str(move) for move in view.legal_moves()] if can["play"] else [],
        "timer": None,
        "proposal": None,
        "rematch": None,
        "can": can,
    }


def _abilities(table: Table, visitor: Visitor) -> dict[str, bool]:
    own = table.seats_of(visitor)
    return {
        "play": may_play(table, visitor),
        "take_back": latest_go(table, visitor) is not None,
        "resign": table.status == "playing" and any(seat.plays_on for seat in own),
        "download": may_download(table, visitor),
        "rematch": table.status == "over" and table.is_private_to(visitor),
    }
