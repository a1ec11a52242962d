"""The history in plain words. It tells only what is public, so players at one screen share it."""

from dataclasses import replace
from itertools import groupby

from spring_kingdom._game import PERSON, Event, Move, Players, View
from spring_kingdom._play.scene.shapes import Entry
from spring_kingdom._play.scene.wording import KIND_WORDS
from spring_kingdom._play.scene.words import pieces, who


def _deed(events: list[Event]) -> str:
    """Of one move, or of a run of deals, which is told as one draw."""
    event = events[0]
    if len(events) > 1:
        event = replace(event, move=Move("draw", suits=("?",) * len(events)))
    return KIND_WORDS[event.move.kind].done(event)


def _mover(seat: int, stand_in: str | None, players: Players) -> str:
    if stand_in == PERSON:
        return f"A person playing as {who(seat)}"
    return f"A bot playing for {who(seat)}" if stand_in and seat not in players.bots else who(seat)


def _entry(index: int, events: list[Event], players: Players) -> Entry:
    event = events[0]
    mover = _mover(event.seat, players.stand_ins.get(index), players)
    reshuffle = " after reshuffling the discard pile" * any(each.recycled for each in events)
    spaces = [event.move.space, event.move.to, *event.removed, *event.placed]
    entry: Entry = {
        "index": index,
        "turn": event.turn,
        "player": event.player,
        "kind": event.move.kind,
        "text": f"{mover} {_deed(events)}{reshuffle}.",
        "spaces": [space for space in dict.fromkeys(spaces) if space],
    }
    if event.placed:
        entry["placed"] = pieces(event.placed)
    if event.removed:
        entry["removed"] = pieces(event.removed)
    return entry


def _resignation(view: View, seat: int, index: int) -> Entry:
    following = view.events(index)
    now = following[0] if following else view
    return {
        "index": index,
        "turn": now.turn,
        "player": now.player,
        "kind": "resign",
        "text": f"{who(seat)} resigned, and a bot took the seat.",
        "spaces": [],
    }


def entries(view: View, players: Players, start: int) -> list[Entry]:
    """One entry for each move from `start` on; a run of deals to one player is one entry."""

    def run(numbered: tuple[int, Event]) -> tuple[str, int]:
        index, event = numbered
        return ("deal", event.seat) if event.move.kind == "deal" else ("move", index)

    runs = (list(events) for _, events in groupby(enumerate(view.events(start), start), run))
    told = [_resignation(view, seat, at) for seat, at in players.resigned.items() if at >= start]
    told += (_entry(events[0][0], [event for _, event in events], players) for events in runs)
    return sorted(told, key=lambda entry: entry["index"])
