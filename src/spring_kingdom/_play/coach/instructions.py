"""Moves as a player is told to make them. This needs no engine."""

from collections import Counter
from collections.abc import Iterable

from spring_kingdom._game import Event
from spring_kingdom._play.scene.words import army, how_many, joined, whose

_PASSES = {
    "deploy": "go on without deploying",
    "attack": "hold back the attack",
    "advance": "stay put",
    "reserve": "leave the castle in the reserve",
    "extra": "end the turn",
}


def instruction(events: Iterable[Event]) -> str:
    """`Deploy a bow at A4, then end the turn.`"""
    *first, last = map(_order, events)
    orders = f"{', '.join(first)}, then {last}" if first else last
    return f"{orders[0].upper()}{orders[1:]}."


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
            return f"draw {joined(how_many(n, suit) for suit, n in Counter(move.suits).items())}"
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
            return f"release {how_many(len(move.owners), move.suit)} for an extra turn"
    return _PASSES[event.step]
