"""The rulebook as Typst takes it: plain data, with pictures that stand alone."""

import re
from dataclasses import replace
from xml.etree import ElementTree

from spring_kingdom._art import in_low_ink
from spring_kingdom._rulebook import Book, Node
from spring_kingdom._tabletop.pieces import standalone

_SEA = 400  # drawn beyond a picture's own bounds, since its shallows reach further
_BOAT = 45  # nearer than this to a frame, it would lose its mast
_AT_SEA = re.compile(r'<use href="#(?:wave|boat)" transform="translate\(\S+ ([-\d]+)\)[^>]*>')


def plain(node: Node | str, low_ink: bool, calm: bool = False) -> object:
    """A node as JSON. A `calm` sea has no waves, which would drift over the next picture's land."""
    if isinstance(node, str):
        return node
    if node.svg:
        return _picture(node.svg, low_ink, calm)
    calm = len(node.parts("svg")) > 1
    children = [plain(child, low_ink, calm) for child in node.children]
    return {"tag": node.tag, "kind": node.kind, "name": node.name, "children": children}


def _picture(svg: str, low_ink: bool, calm: bool) -> object:
    root = ElementTree.fromstring(svg)
    left, top, width, height = map(float, root.attrib["viewBox"].split())
    markup = "".join(ElementTree.tostring(part, encoding="unicode") for part in root)
    markup = re.sub(' font-family="[^"]*"', "", markup)

    def afloat(use: re.Match[str]) -> str:
        whole = top + _BOAT < int(use[1]) < top + height - _BOAT
        return use[0] if whole and not (calm or low_ink) else ""

    markup = _AT_SEA.sub(afloat, markup)
    whole = standalone(markup, left - _SEA, top - _SEA, width + 2 * _SEA, height + 2 * _SEA)
    return {
        "tag": "svg",
        "svg": in_low_ink(whole) if low_ink else whole,
        "alt": root.findtext("title"),
        "width": width,
        "height": height,
        "overhang": _SEA,
    }


def summary(book: Book, low_ink: bool) -> dict[str, object]:
    """The rulebook's own sentences that a player needs in every turn."""
    battle = book.chapters.find("battle")
    steps = [
        Node("li", children=tuple(filter(_is_needed, step.children)))
        for step in book.chapters.find("turn").find("steps").parts("li")
    ]
    groups, targets = battle.parts("p")[:2]
    targets = replace(
        targets, children=tuple(c for c in targets.children if c != battle.find("legend"))
    )
    parts = {
        "goal": book.chapters.find("lead"),
        "turn": Node("ol", children=tuple(steps)),
        "triangle": battle.find("triangle"),
        "battle": Node("div", children=(groups, battle.parts("ul")[0], targets)),
    }
    return {name: plain(node, low_ink) for name, node in parts.items()}


def _is_needed(part: Node | str) -> bool:
    if isinstance(part, str) or part.tag == "figure":
        return False
    # Of the Rulings, only this one says what a step's move does.
    return part.kind != "ruling" or part.name == "ruling-exchange"
