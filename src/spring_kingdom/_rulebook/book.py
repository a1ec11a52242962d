"""The book of one rule set. `templates/book.xml` lists the tags that its text may have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from xml.etree import ElementTree

from jinja2 import Environment, PackageLoader, StrictUndefined

from spring_kingdom._rulebook.diagrams import DIAGRAMS, Diagram
from spring_kingdom._rules import (
    ALL_OPTIONS,
    Cells,
    Option,
    Rules,
    Value,
    box_of,
    cards_of,
    has_prisoners,
    idle_options,
    tiles_needed,
)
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


def rulebook(rules: Rules, *, on_screen: bool = False, rulings: bool = True) -> Book:
    """The book of these rules, for a table or for the browser. It runs the engine.

    Without `rulings`, it does not say which rules are ours.
    """
    text = text_of(rules, on_screen=on_screen, rulings=rulings)
    return Book(
        rules=rules,
        title=str(text.find("title")),
        tagline=str(text.find("tagline")),
        chapters=text.find("chapters"),
        credit=text.find("credit"),
        diagrams={n.name: DIAGRAMS[n.name](rules) for n in text.walk() if n.tag == "figure"},
        tiles=[
            (kind.cells, counted(kind.number, "tile") if kind.number else "Any number")
            for kind in box_of(rules).kinds
        ],
        settings=[Setting(o.label, o.help_at(v), v, usual) for o, v, usual in _in_play(rules)],
    )


def text_of(rules: Rules, *, on_screen: bool = False, rulings: bool = True) -> Node:
    """The words alone, which need no engine."""
    idle = idle_options(rules)
    values = {o.name: None if o.name in idle else getattr(rules, o.name) for o in ALL_OPTIONS}
    changed = {option for option, _, usual in _in_play(rules) if usual}
    source = _TEMPLATES.get_template("book.xml").render(
        rules=values,
        is_variant=bool(changed),
        has_house_rules=any(option.house for option in changed),
        prisoners=has_prisoners(rules),
        cards=cards_of(rules),
        tiles_needed=tiles_needed(rules),
        count=counted,
        rulings=rulings,
    )
    return _node(ElementTree.fromstring(source), on_screen)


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


def _in_play(rules: Rules) -> Iterator[tuple[Option[Any], str, str]]:
    """Each option that is on or changed, its value in words, and the edition's if that differs."""
    values, standard = rules.options(), Rules(edition=rules.edition)
    values |= dict.fromkeys(values.keys() & {"tiles", "island"}, "as pictured")
    shown = values.keys() - {"edition", "players", *idle_options(rules)}
    for option in (option for option in ALL_OPTIONS if option.name in shown):
        value = _in_words(option, values[option.name])
        usual = _in_words(option, getattr(standard, option.name))
        if value != usual:
            yield option, value, usual
        elif not option.house and value not in ("off", "0"):
            yield option, value, ""


def _in_words(option: Option[Any], value: Value) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return option.words.get(str(value), str(value)).lower() or "none"
