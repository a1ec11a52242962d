"""Take-backs and draws, which need every person at the table."""

from dataclasses import replace

from spring_kingdom._server.identity import Visitor
from spring_kingdom._server.refusals import Conflict, Forbidden, Stale
from spring_kingdom._server.table.model import Go, Proposal, Table
from spring_kingdom._server.table.play import require_playing, require_position, with_game


def latest_go(table: Table, visitor: Visitor) -> Go | None:
    """Where a take-back by the visitor would go back to."""
    own = _votes_of(table, visitor)
    return next((go for go in reversed(table.goes) if go.seat in own), None) if own else None


def may_take_back(table: Table, visitor: Visitor) -> bool:
    return _is_open_to_proposals(table) and latest_go(table, visitor) is not None


def may_offer_draw(table: Table, visitor: Visitor) -> bool:
    # Bots have no vote, so it takes two people to agree.
    people = sum(seat.plays_on for seat in table.seats)
    return _is_open_to_proposals(table) and people > 1 and bool(_votes_of(table, visitor))


def take_back(table: Table, visitor: Visitor, position: int) -> Table:
    own = _proposer(table, visitor, position)
    go = latest_go(table, visitor)
    if go is None:
        raise Conflict("You have no move to take back.")
    # Shown to the table, so only what anybody can see counts: that a card was dealt or played.
    reveals = any(
        event.move.kind == "deal" or (event.move.kind == "deploy" and event.seat not in own)
        for event in table.public.events(go.start)
    )
    return _put(table, Proposal("take_back", go.seat, own, go.start, reveals))


def offer_draw(table: Table, visitor: Visitor, position: int) -> Table:
    own = _proposer(table, visitor, position)
    if not may_offer_draw(table, visitor):
        raise Conflict("Bots do not agree to draws. Play on, or resign.")
    by = table.viewpoint(visitor) or min(own)
    return _put(table, Proposal("draw", by, own, len(table.game.history), reveals=False))


def vote(table: Table, visitor: Visitor, number: int, *, agree: bool) -> Table:
    if table.proposal is None or number != table.proposals_made:
        raise Stale("That proposal is no longer open.")
    own = _votes_of(table, visitor)
    if not own:
        raise Forbidden("Only those who are playing have a vote.")
    if not agree:
        return replace(table, proposal=None)
    return _settled(table, replace(table.proposal, agreed=table.proposal.agreed | own))


def waiting_for(table: Table, proposal: Proposal) -> list[int]:
    """An absent person keeps their vote, even while a bot stands in for them."""
    return [s.number for s in table.seats if s.plays_on and s.number not in proposal.agreed]


def _is_open_to_proposals(table: Table) -> bool:
    return table.status == "playing" and table.proposal is None


def _votes_of(table: Table, visitor: Visitor) -> frozenset[int]:
    return frozenset(seat.number for seat in table.seats_of(visitor) if seat.plays_on)


def _proposer(table: Table, visitor: Visitor, position: int) -> frozenset[int]:
    require_position(table, position)
    require_playing(table)
    own = _votes_of(table, visitor)
    if not own:
        raise Forbidden("You are only watching this game.")
    if table.proposal is not None:
        raise Conflict("Another proposal is waiting for an answer.")
    return own


def _put(table: Table, proposal: Proposal) -> Table:
    return _settled(replace(table, proposals_made=table.proposals_made + 1), proposal)


def _settled(table: Table, proposal: Proposal) -> Table:
    if waiting_for(table, proposal):
        return replace(table, proposal=proposal)
    if proposal.kind == "take_back":
        goes = tuple(go for go in table.goes if go.start < proposal.keeps)
        return replace(with_game(table, table.game.rewound(proposal.keeps)), goes=goes)
    game = table.game.copy()
    game.agree_draw()
    return with_game(table, game)
