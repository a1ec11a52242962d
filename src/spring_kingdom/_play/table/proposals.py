"""Take-backs and draws, which need every person who is playing.

Someone for whom a bot stands in cannot answer, so is not waited for. In return their moves are
never taken back, which would show their cards, and one person alone cannot draw the game.
"""

from dataclasses import replace

from spring_kingdom._play.identity import Visitor
from spring_kingdom._play.refusals import Conflict, Forbidden, Stale
from spring_kingdom._play.table.model import Proposal, Table, UndoPoint
from spring_kingdom._play.table.play import require_playing, require_position, with_game
from spring_kingdom._play.table.players import credited


def _latest_undo_point(table: Table, own: frozenset[int]) -> UndoPoint | None:
    """Where a take-back for these seats would go back to."""
    return next((point for point in reversed(table.undo_points) if point.seat in own), None)


def may_take_back(table: Table, visitor: Visitor) -> bool:
    own = _votes_of(table, visitor)
    point = _latest_undo_point(table, own) if own and _is_open_to_proposals(table) else None
    return point is not None and _may_undo(table, point.start, own)


def may_offer_draw(table: Table, visitor: Visitor) -> bool:
    own = _votes_of(table, visitor)
    return _is_open_to_proposals(table) and bool(own) and _may_draw(table, own)


def take_back(table: Table, visitor: Visitor, position: int) -> Table:
    own = _proposer(table, visitor, position)
    point = _latest_undo_point(table, own)
    if point is None:
        raise Conflict("You have no move to take back.")
    if not _may_undo(table, point.start, own):
        raise Conflict("That would take back a move of somebody who is away.")
    # Shown to the table, so only what anybody can see counts: that a card was dealt or played.
    reveals = any(
        event.move.kind == "deal" or (event.move.kind == "deploy" and event.seat not in own)
        for event in table.public.events(point.start)
    )
    return _put(table, Proposal("take_back", point.seat, own, point.start, reveals))


def offer_draw(table: Table, visitor: Visitor, position: int) -> Table:
    own = _proposer(table, visitor, position)
    if not _may_draw(table, own):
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
    agreed = replace(table.proposal, agreed=table.proposal.agreed | own)
    return settled(replace(table, proposal=agreed))


def waiting_for(table: Table, proposal: Proposal) -> list[int]:
    return sorted(_voters(table) - proposal.agreed)


def settled(table: Table) -> Table:
    """The table once its proposal has passed or lapsed, if it has nobody left to wait for."""
    proposal = table.proposal
    if proposal is None or waiting_for(table, proposal):
        return table
    if proposal.kind == "take_back" and _may_undo(table, proposal.keeps, proposal.agreed):
        kept = tuple(point for point in table.undo_points if point.start < proposal.keeps)
        rewound = with_game(table, table.game.rewound(proposal.keeps))
        return credited(replace(rewound, undo_points=kept))
    if proposal.kind == "draw" and _may_draw(table, proposal.agreed):
        game = table.game.copy()
        game.agree_draw()
        return with_game(table, game)
    return replace(table, proposal=None)


def _voters(table: Table) -> set[int]:
    return {seat.number for seat in table.seats if seat.plays_on and seat.level is None}


def _may_draw(table: Table, agreed: frozenset[int]) -> bool:
    return len(_voters(table) | agreed) > 1


def _may_undo(table: Table, keeps: int, agreed: frozenset[int]) -> bool:
    away = {seat.number for seat in table.seats if seat.plays_on and seat.level} - agreed
    return not away or not any(p.seat in away for p in table.undo_points if p.start >= keeps)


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
    return settled(replace(table, proposal=proposal, proposals_made=table.proposals_made + 1))
