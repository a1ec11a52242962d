"""The book of one rule set. `templates/book.xml` lists the tags that its text may have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple
from xml.etree import ElementTree

from jinja2 import Environment, PackageLoader, StrictUndefined

from spring_kingdom._rulebook.diagrams import Diagram, diagrams
from spring_kingdom._rules import ALL_OPTIONS, Cells, Rules, Value, box_of, cards_of, tiles_needed
from spring_kingdom._util import counted

_TEMPLATES = Environment(
    loader=PackageLoader("spring_kingdom._rulebook"), autoescape=True, undefined=StrictUndefined
)
# Between their children, blanks are only the template's indentation.
_CONTAINERS = ("book", "chapters", "chapter", "steps", "step", "ul")


@dataclass(frozen=True)
class Node:
    """A part of the text. `name` tells it from others of its tag, or is a link's address."""

    tag: str
    name: str = ""
    children: tuple["Node | str", ...] = ()

    def parts(self, tag: str) -> list["Node"]:
        return [child for child in self.children if isinstance(child, Node) and child.tag == tag]

    def walk(self) -> Iterator["Node"]:
        """Itself and every node in it."""
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk()

    def find(self, word: str) -> "Node":
        """The first node with this tag or name."""
        return next(node for node in self.walk() if word in (node.tag, node.name))

    def without(self, *unwanted: "Node") -> "Node":
        return replace(self, children=tuple(c for c in self.children if c not in unwanted))

    def __str__(self) -> str:
        return "".join(map(str, self.children))


class Setting(NamedTuple):
    """A row of the table of options. `usual` is "" unless the value differs from it."""

    label: str
    help: str
    value: str
    usual: str


class Book(NamedTuple):
    """The text, and what its figures and tables show."""

    rules: Rules
    title: str
    tagline: str
    chapters: Node
    credit: Node
    diagrams: dict[str, Diagram]
    tiles: list[tuple[Cells, str]]  # each shape, and how many there are in words
    settings: list[Setting]


def rulebook(rules: Rules, *, on_screen: bool = False) -> Book:
    """The book of these rules, for a table or for the browser. It runs the engine."""
    source = _TEMPLATES.get_template(f"{rules.edition}.xml").render(
        rules=rules, cards=cards_of(rules), tiles_needed=tiles_needed(rules), count=counted
    )
    text = _node(ElementTree.fromstring(source), on_screen)
    return Book(
        rules=rules,
        title=str(text.find("title")),
        tagline=str(text.find("tagline")),
        chapters=text.find("chapters"),
        credit=text.find("credit"),
        diagrams=diagrams(rules),
        tiles=[
            (kind.cells, counted(kind.number, "tile") if kind.number else "Any number")
            for kind in box_of(rules).kinds
        ],
        settings=list(_settings(rules)),
    )


def _node(element: ElementTree.Element, on_screen: bool) -> Node:
    children: list[Node | str] = []
    text = element.text or ""
    for child in element:
        if on_screen or child.tag != "screen":
            children += [re.sub(r"\s+", " ", text), _node(child, on_screen)]
            text = ""
        text += child.tail or ""
    children.append(re.sub(r"\s+", " ", text))
    children[0] = str(children[0]).lstrip()
    children[-1] = str(children[-1]).rstrip()
    blanks = ("", " ") if element.tag in _CONTAINERS else ("",)
    kept = tuple(child for child in children if child not in blanks)
    return Node(element.tag, element.get("name") or element.get("href", ""), kept)


def _settings(rules: Rules) -> Iterator[Setting]:
    values, standard = rules.options(), Rules(edition=rules.edition)
    left_out = {"edition", "players"}
    if rules.tiles:
        values["tiles"] = "as pictured"
    if values.keys() >= {"swords", "shields", "bows"}:
        left_out.add("cards_per_suit")  # it would contradict the counts that replace it
    for option in ALL_OPTIONS:
        if option.name in values.keys() - left_out:
            value, usual = _in_words(values[option.name]), _in_words(getattr(standard, option.name))
            yield Setting(option.label, option.help, value, "" if value == usual else usual)


def _in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value) or "none"
