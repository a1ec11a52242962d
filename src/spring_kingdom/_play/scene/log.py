"""The history in plain words. It tells only what is public, so players at one screen share it."""

from itertools import groupby

from spring_kingdom._game import PERSON, Event, Players, View
from spring_kingdom._play.scene.shapes import Entry
from spring_kingdom._play.scene.words import army, how_many, joined, pieces, who, whose

_PASSES = {
    "deploy": "could not deploy",
    "attack": "chose not to attack",
    "advance": "did not advance",
    "reserve": "left a castle in the reserve",
    "extra": "did not take an extra turn",
}


def _deployed(event: Event) -> str:
    deed = f"deployed a {event.move.suit} at {event.move.space}"
    if not event.removed:
        return deed
    lost = how_many(len(event.removed), next(iter(event.removed.values())).suit)
    if event.captor:
        return f"{deed}, giving up {lost} to {who(event.captor)}"
    return f"{deed} in place of {lost}"


def _deed(event: Event, times: int) -> str:
    move = event.move
    match move.kind:
        case "tile":
            return "laid a tile"
        case "castle":
            return f"built a {'reserve ' * (event.step == 'reserve')}castle at {move.space}"
        case "garrison":
            return f"garrisoned the castle with a {move.suit}"
        case "relocate":
            return f"moved a castle from {move.space} to the coast at {move.to}"
        case "draw" | "deal":
            return f"drew {how_many(len(move.suits) or times, 'card')}"
        case "retreat":
            suit = next(iter(event.removed.values())).suit
            return f"retreated {how_many(len(event.removed), suit)} from {move.space}"
        case "deploy":
            return _deployed(event)
        case "attack":
            verb = "captured" if event.captor else "destroyed"
            return f"{verb} {army(event.removed.values())} at {move.space}"
        case "advance":
            [(space, unit)] = event.placed.items()
            return f"advanced a {unit.suit} from {move.space} to {space}"
        case "release":
            return f"released {whose(move.owners[0])} {move.suit} in an exchange"
        case "take":
            return (
                f"took a {move.suit} from the {'deck' if move.pile == 'deck' else 'discard pile'}"
            )
        case "extra":
            owners = joined(who(owner) for owner in sorted(set(move.owners)))
            return f"released {how_many(len(move.owners), move.suit)} to {owners} for an extra turn"
    return _PASSES[event.step]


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
        "text": f"{mover} {_deed(event, len(events))}{reshuffle}.",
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
