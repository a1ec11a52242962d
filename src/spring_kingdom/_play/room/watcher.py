"""One page's side of a table: what it is shown, and what is on its way to it."""

import asyncio
from typing import Literal

from typing_extensions import TypedDict

from spring_kingdom._game import View
from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.room.messages import Message, Timer
from spring_kingdom._play.scene import SceneFeed, SharedScene, shown
from spring_kingdom._play.scene.shapes import SeatInfo, Shown
from spring_kingdom._play.table import play, proposals, seating
from spring_kingdom._play.table.model import Presence, Proposal, Seat, Table

MAX_BACKLOG = 256  # messages


class TableSeat(SeatInfo):
    connected: bool
    away: bool
    awaited: bool
    replaceable: bool


class OpenProposal(TypedDict):
    number: int
    kind: Literal["take_back", "draw"]
    by: int
    waiting_for: list[int]
    undoes: int
    reveals: bool


class OpenClaim(TypedDict):
    seat: int
    code: str
    yours: bool


class Abilities(TypedDict):
    play: bool
    take_back: bool
    draw: bool
    resign: bool
    download: bool
    rematch: bool
    sit: bool
    arrange: bool
    fill: bool
    claim: bool
    manage: bool
    set_help: bool
    transfer: bool
    feedback: bool


class History(TypedDict):
    start: int  # moves from this index on are replaced
    moves: list[str]


class TableMessage(Shown):
    type: Literal["table"]
    id: str
    position: int
    seats: list[TableSeat]
    spectators: int
    history: History
    timer: Timer | None
    proposal: OpenProposal | None
    claims: list[OpenClaim]
    rematch: str | None
    help: bool
    can: Abilities


class Watcher:
    """Sending never waits, so a slow connection holds up nobody else."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self._outbox: asyncio.Queue[Message | None] = asyncio.Queue()
        self.is_dismissed = False
        self._scenes = SceneFeed()
        self._viewpoint: int | None = None
        self._moves_sent = 0

    def send(self, message: Message) -> None:
        if self._outbox.qsize() >= MAX_BACKLOG:
            self.dismiss()  # it will catch up when it connects again
        if not self.is_dismissed:
            self._outbox.put_nowait(message)

    def show(
        self, table: Table, view: View, shared: SharedScene, presence: Presence, timer: Timer | None
    ) -> None:
        """Send the table. Whatever is not common knowledge comes from this one view."""
        visitor, history = self.visitor, view.history
        start = min(self._moves_sent, len(history)) if view.seat == self._viewpoint else 0
        self._viewpoint, self._moves_sent = view.seat, len(history)
        can = _abilities(table, visitor, presence)
        message: TableMessage = {
            "type": "table",
            "id": table.id,
            "position": table.position,
            **shown(view, self._scenes.next(view, shared, playable=can["play"])),
            "status": table.status,
            "seats": [_seat(table, seat, visitor, presence) for seat in table.seats],
            "spectators": presence.spectators,
            "history": {"start": start, "moves": [str(move) for move in history[start:]]},
            "timer": timer,
            "proposal": _proposal(table, table.proposal, view) if table.proposal else None,
            "claims": _claims(table, visitor),
            "rematch": table.rematch,
            "help": table.helps,
            "can": can,
        }
        self.send(message)

    def dismiss(self) -> None:
        """End the connection after what is already on its way."""
        if not self.is_dismissed:
            self.is_dismissed = True
            self._outbox.put_nowait(None)

    async def next_message(self) -> Message | None:
        """The next thing to send, or None once dismissed."""
        return await self._outbox.get()


def _seat(table: Table, seat: Seat, visitor: Visitor, presence: Presence) -> TableSeat:
    return {
        **seat.summary(visitor),
        "connected": seat.holder in presence.connected,
        "away": seat.holder is not None and seat.holder not in presence.here,
        "awaited": seat.awaited,
        "resigned": seat.resigned,
        "replaceable": seating.may_replace(table, visitor, seat, presence),
    }


def _claims(table: Table, visitor: Visitor) -> list[OpenClaim]:
    """Only the two ends learn a code."""
    return [
        {"seat": claim.seat, "code": claim.code, "yours": claim.holder in visitor.holders}
        for claim in table.claims
        if claim.holder in visitor.holders or seating.may_grant(table, visitor, claim)
    ]


def _proposal(table: Table, proposal: Proposal, view: View) -> OpenProposal:
    return {
        "number": table.proposals_made,
        "kind": proposal.kind,
        "by": proposal.by,
        "waiting_for": proposals.waiting_for(table, proposal),
        "undoes": sum(move.kind != "deal" for move in view.history[proposal.keeps :]),
        "reveals": proposal.reveals,
    }


def _abilities(table: Table, visitor: Visitor, presence: Presence) -> Abilities:
    own = table.seats_of(visitor)
    return {
        "play": play.may_play(table, visitor),
        "take_back": proposals.may_take_back(table, visitor),
        "draw": proposals.may_offer_draw(table, visitor),
        "resign": table.status == "playing" and any(seat.plays_on for seat in own),
        "download": table.shows_record_to(visitor),
        "rematch": seating.may_ask_rematch(table, visitor),
        "sit": seating.may_sit(table),
        "arrange": seating.may_arrange(table, visitor),
        "fill": seating.may_fill(table, visitor, presence),
        "claim": seating.may_claim(table, visitor),
        "manage": seating.may_manage(table, visitor),
        "set_help": seating.may_set_help(table, visitor),
        "transfer": bool(own),
        "feedback": bool(own),
    }
