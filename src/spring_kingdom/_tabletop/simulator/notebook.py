"""The rulebook in the simulator's notebook, which takes BBCode and no pictures."""

import re

from spring_kingdom._art import SEATS
from spring_kingdom._rulebook import Book, Node
from spring_kingdom._rules import Tile, picture
from spring_kingdom._tabletop.contents import Contents
from spring_kingdom._tabletop.simulator.objects import SEAT_COLOURS, Json, colour

_PATTERNS = {
    "h2": "\n[b]{}[/b]\n",
    "h3": "[b]{}[/b]\n",
    "h4": "[b]{}[/b]\n",
    **dict.fromkeys(("p", "lead", "note", "triangle"), "{}\n\n"),
    "li": "- {}\n",
    "ul": "{}\n",
    "br": "\n",
    "ruling": "[b]Ruling:[/b] {}\n\n",
    "dfn": "[b]{}[/b]",
    "em": "[i]{}[/i]",
    **dict.fromkeys(("chapters", "chapter", "step"), "{}"),
    **dict.fromkeys(("figure", "seats", "legend"), ""),
}

_HANDLING = """\
Sit in the order of play: {seats}.

The starting tile lies in the middle. The other tiles are in the bags on the right, each beside \
its picture, and the castles are on the left. Your deck, your starting cards and any prisoners \
that you hold are in front of you.

Tiles, castles and cards snap to the spaces. Set the rotation step to {step} degrees to turn a \
tile, and lock it once it is laid. The decks are shuffled as the game loads. Shuffle yours \
again when cards go back into it; to choose cards, search it.

Nothing here enforces the rules."""


def tabs(book: Book, contents: Contents) -> Json:
    """The rules, and how this table is laid out."""
    seats = ", ".join(map(_seat, contents.seats))
    title = f"[b]{book.title}[/b]\n[i]{book.tagline}[/i]"
    rules = "\n".join([title, _text(book.chapters, book), str(book.credit)])
    bodies = {
        "Rules": re.sub(r"\s*\n\s*\n *", "\n\n", rules).replace("\n ", "\n"),
        "This table": _HANDLING.format(seats=seats, step=60 if book.rules.grid == "hex" else 90),
    }
    grey = {"color": "Grey", "visibleColor": colour((0.5, 0.5, 0.5))}
    return {
        str(number): {"title": title, "body": body, **grey, "id": number}
        for number, (title, body) in enumerate(bodies.items())
    }


def _seat(seat: int) -> str:
    name, colour_there = SEATS[seat].name, SEAT_COLOURS[seat][0]
    return name if name == colour_there else f"{name} (the {colour_there} seat)"


def _text(node: Node | str, book: Book) -> str:
    if isinstance(node, str):
        return node
    parts = [_text(child, book) for child in node.children]
    match node.tag:
        case "tiles":
            drawn = ((n, picture(Tile(book.rules.grid, cells))) for cells, n in book.tiles)
            return "".join(f"{n}:/{rows}//".replace("/", "\n") for n, rows in drawn)
        case "settings":
            return "".join(f"{setting.label}: {setting.value}\n" for setting in book.settings)
        case "steps":
            return "".join(step.replace("[b]", f"[b]{n}. ", 1) for n, step in enumerate(parts, 1))
        case "h2":
            parts = [part.upper() for part in parts]
    return _PATTERNS[node.tag].format("".join(parts))
