"""A go as the page shows it: the moves in words, what they achieve, and marks for the board."""

from collections import Counter
from typing import TypedDict

from spring_kingdom._game.pieces import Event
from spring_kingdom._game.view import View
from spring_kingdom._move import Move
from spring_kingdom._server.coach.bait import trap
from spring_kingdom._server.coach.planning import after_go, best_go
from spring_kingdom._server.coach.reasons import reasons
from spring_kingdom._server.coach.threats import dangers, threat_by
from spring_kingdom._server.scene.shapes import Piece
from spring_kingdom._server.scene.words import army, counted, joined, pieces, who, whose

_PASSES = {
    "deploy": "go on without deploying",
    "attack": "hold back the attack",
    "advance": "stay put",
    "reserve": "leave the castle in the reserve",
    "extra": "end the turn",
}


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
    if facts:
        reason = f"It {', and '.join(fact.text for fact in facts)}."
    elif len(view.legal_moves()) == 1:
        reason = "There is no other move."
    else:
        reason = "It gains nothing at once, but does best when the bots play on from here."
    for danger in dangers(view):
        if threat_by(after, danger.seat):
            reason += f" {whose(danger.seat)} threat to win remains."
    *first, last = map(_order, events)
    orders = f"{', '.join(first)}, then {last}" if first else last
    return {
        "moves": [str(move) for move in moves],
        "text": f"{orders[0].upper()}{orders[1:]}.",
        "reason": reason,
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


def _order(event: Event) -> str:
    move = event.move
    match move.kind:
        case "tile":
            return "lay the tile where it is outlined"
        case "castle":
            return f"build a castle at {move.space}"
        case "garrison":
            return f"garrison the castle with a {move.suit}"
        case "relocate":
            return f"move the castle from {move.space} to {move.to}"
        case "draw":
            return f"draw {joined(counted(n, suit) for suit, n in Counter(move.suits).items())}"
        case "retreat":
            return f"retreat from {move.space}"
        case "deploy":
            return f"deploy a {move.suit} at {move.space}"
        case "attack":
            return f"attack {army(event.removed.values())} at {move.space}"
        case "advance":
            return f"advance from {move.space}"
        case "release":
            return f"release {whose(move.owners[0])} {move.suit} in an exchange"
        case "take":
            return f"take a {move.suit} from the {move.pile}{' pile' * (move.pile == 'discard')}"
        case "extra":
            return f"release {counted(len(move.owners), move.suit)} for an extra turn"
    return _PASSES[event.step]
