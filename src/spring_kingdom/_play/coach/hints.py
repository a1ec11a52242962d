"""Warnings, and advice: moves in words, what they achieve, and marks for the board."""

from typing_extensions import TypedDict

from spring_kingdom._game import Event, Move, View
from spring_kingdom._play.coach.reasons import reasons, way_and_needs
from spring_kingdom._play.scene.shapes import Piece
from spring_kingdom._play.scene.wording import KIND_WORDS
from spring_kingdom._play.scene.words import capitalised, pieces, who, whose
from spring_kingdom.analysis import (
    after_moves,
    best_moves,
    has_forced_win,
    is_harmless,
    threat_by,
    threats_to_mover,
    trap,
)

_MOST_TOLD = 6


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


class Warnings(TypedDict):
    warnings: list[Danger]


def warnings(view: View) -> Warnings:
    """The opponents who can win next turn; or else one who could, if attacked."""
    found: list[Danger] = []
    for threat in threats_to_mover(view):
        text = f"{who(threat.seat)} can win next turn by {way_and_needs(threat)}."
        found.append({"seat": threat.seat, "text": text, "spaces": threat.spaces})
    if not found and (trapped := trap(view)):
        space, threat = trapped
        builder = who(threat.seat)
        text = f"An attack at {space} lets {builder} build a castle that could win next turn."
        duty = " Attacking is compulsory." * bool(view.rules.must_attack)
        found.append({"seat": threat.seat, "text": text + duty, "spaces": [space]})
    return {"warnings": found}


def hint(view: View) -> Advice:
    return advice(view, best_moves(view))


def advice(view: View, moves: list[Move]) -> Advice:
    after = after_moves(view, moves)
    events = after.events(len(view.history))
    facts = reasons(view, after)
    said = [f"It {', and '.join(fact.text for fact in facts)}."] if facts else []
    if after.outcome is None and has_forced_win(after):
        said.append(f"Nothing can then stop {who(view.seat)} from winning.")
    else:
        if not facts and len(view.legal_moves()) == 1:
            said.append("There is no other move.")
        elif not facts:
            said.append("It gains nothing at once, but does best when the bots play on from here.")
        for seat in (threat.seat for threat in threats_to_mover(view)):
            if threat_by(after, seat):
                said.append(f"{whose(seat)} threat to win remains.")
            elif not is_harmless(after, seat):
                said.append(f"{who(seat)} may still have a way to win.")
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


def instruction(events: list[Event]) -> str:
    """`Deploy a bow at A4, then end the turn.`"""
    # Free exchanges can make a turn of twenty moves. The board's marks still show them all.
    is_cut = len(events) > _MOST_TOLD + 1
    told = [KIND_WORDS[event.move.kind].order(event) for event in events]
    rest = f"make {len(told) - _MOST_TOLD} more moves"
    *first, last = [*told[:_MOST_TOLD], rest] if is_cut else told
    return capitalised(f"{', '.join(first)}, then {last}." if first else f"{last}.")
