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
    "p": "{}\n\n",
    "li": "- {}\n",
    "ul": "{}\n",
    "br": "\n",
    "b": "[b]{}:[/b]",
    "dfn": "[b]{}[/b]",
    "em": "[i]{}[/i]",
}
_PICTURED = ("figure", "svg", "seats", "legend", "thead")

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
    grid = contents.opening.rules.grid
    title = f"[b]{book.title}[/b]\n[i]{book.tagline}[/i]"
    rules = "\n".join([title, _text(book.chapters, contents), str(book.credit)])
    bodies = {
        "Rules": re.sub(r"\s*\n\s*\n *", "\n\n", rules).replace("\n ", "\n"),
        "This table": _HANDLING.format(seats=seats, step=60 if grid == "hex" else 90),
    }
    grey = {"color": "Grey", "visibleColor": colour((0.5, 0.5, 0.5))}
    return {
        str(number): {"title": title, "body": body, **grey, "id": number}
        for number, (title, body) in enumerate(bodies.items())
    }


def _seat(seat: int) -> str:
    name, colour_there = SEATS[seat].name, SEAT_COLOURS[seat][0]
    return name if name == colour_there else f"{name} (the {colour_there} seat)"


def _text(node: Node | str, contents: Contents) -> str:
    if isinstance(node, str):
        return node
    if node.tag in _PICTURED or node.kind in _PICTURED:
        return ""
    if node.kind == "box":
        return "".join(_shape(contents, place, item) for place, item in enumerate(node.parts("li")))
    if node.tag == "tr":
        name, value = (
            str(cell.children[0]).strip() for cell in node.parts("th") + node.parts("td")
        )
        return f"{name}: {value}\n"
    if node.kind == "steps":
        steps = ("".join(_text(p, contents) for p in step.children) for step in node.parts("li"))
        return "".join(step.replace("[b]", f"[b]{n}. ", 1) for n, step in enumerate(steps, 1))
    inside = "".join(_text(child, contents) for child in node.children)
    return _PATTERNS.get(node.tag, "{}").format(inside.upper() if node.tag == "h2" else inside)


def _shape(contents: Contents, place: int, item: Node) -> str:
    tile = Tile(contents.opening.rules.grid, contents.tiles[place][0].cells)
    return "\n".join([f"{item}:", *picture(tile).split("/"), "\n"])
