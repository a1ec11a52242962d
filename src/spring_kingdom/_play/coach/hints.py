"""A go as the page shows it: the moves in words, what they achieve, and marks for the board."""

from typing import TypedDict

from spring_kingdom._game import Event, Move, View
from spring_kingdom._play.coach.bait import trap
from spring_kingdom._play.coach.forcing import is_won
from spring_kingdom._play.coach.instructions import instruction
from spring_kingdom._play.coach.planning import after_go, best_go
from spring_kingdom._play.coach.reasons import reasons
from spring_kingdom._play.coach.threats import dangers, threat_by
from spring_kingdom._play.scene.shapes import Piece
from spring_kingdom._play.scene.words import pieces, who, whose


class Mark(TypedDict):
    """One move, to draw."""

    kind: str
    spaces: list[str]  # for a move from one space to another, in that order
    placed: list[Piece]
    cells: list[tuple[int, int]]  # of a tile


class Advice(TypedDict):
    moves: list[str]
    text: str
    reason: str
    spaces: list[str]  # that the reason speaks of
    marks: list[Mark]


class Danger(TypedDict):
    seat: int
    text: str
    spaces: list[str]


def warnings(view: View) -> list[Danger]:
    """The opponents who can win next turn; or else one who could, if attacked."""
    if threats := dangers(view):
        return [{"seat": t.seat, "text": t.warning(), "spaces": t.spaces} for t in threats]
    if trapped := trap(view):
        space, threat = trapped
        builder = who(threat.seat)
        text = f"An attack at {space} lets {builder} build a castle that could win next turn."
        duty = " Attacking is compulsory." * bool(view.rules.must_attack)
        return [{"seat": threat.seat, "text": text + duty, "spaces": [space]}]
    return []


def hint(view: View) -> Advice:
    """The rest of the mover's go."""
    return advice(view, best_go(view))


def advice(view: View, moves: list[Move]) -> Advice:
    after = after_go(view, moves)
    events = after.events(len(view.history))
    facts = reasons(view, after)
    said = [f"It {', and '.join(fact.text for fact in facts)}."] if facts else []
    if after.outcome is None and is_won(after):
        said.append(f"Nothing can then stop {who(view.seat)} from winning.")
    else:
        if not facts and len(view.legal_moves()) == 1:
            said.append("There is no other move.")
        elif not facts:
            said.append("It gains nothing at once, but does best when the bots play on from here.")
        remaining = (danger.seat for danger in dangers(view) if threat_by(after, danger.seat))
        said += (f"{whose(seat)} threat to win remains." for seat in remaining)
    return {
        "moves": [str(move) for move in moves],
        "text": instruction(events),
        "reason": " ".join(said),
        "spaces": sorted({space for fact in facts for space in fact.spaces}),
        "marks": marks(events),
    }


def marks(events: list[Event]) -> list[Mark]:
    """For the moves that happen on the board."""
    found: list[Mark] = []
    for event in events:
        move = event.move
        named = [move.space, move.to, *event.removed, *event.placed]
        spaces = [space for space in dict.fromkeys(named) if space]
        if spaces or move.cells:
            placed, cells = pieces(event.placed), list(move.cells)
            found.append({"kind": move.kind, "spaces": spaces, "placed": placed, "cells": cells})
    return found
