"""The rules pages' text as a plain tree, for those who set it on paper or in a notebook."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

from spring_kingdom._rulebook.page import rules_page
from spring_kingdom._rules import Rules

# Between their children, blanks are only the template's indentation.
_CONTAINERS = ("section", "div", "figure", "ol", "ul", "table", "tbody", "tr")


@dataclass(frozen=True)
class Node:
    """An element of the page. `kind` is its first class, and `name` its id or a link's address."""

    tag: str
    kind: str = ""
    name: str = ""
    children: tuple["Node | str", ...] = ()
    svg: str = ""  # a picture's markup, without the sprite

    def parts(self, tag: str) -> list["Node"]:
        """Its children of one tag."""
        return [child for child in self.children if isinstance(child, Node) and child.tag == tag]

    def walk(self) -> Iterator["Node"]:
        """Itself and every element in it."""
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk()

    def find(self, word: str) -> "Node":
        """The first element with this id or class."""
        return next(node for node in self.walk() if word in (node.name, node.kind))

    def __str__(self) -> str:
        return "".join(map(str, self.children))


@dataclass(frozen=True)
class Book:
    """One rule set's rulebook, without what is only true of the screen."""

    title: str
    tagline: str
    chapters: Node
    credit: Node


def rulebook(rules: Rules) -> Book:
    """The book of these rules. It runs the engine."""
    page = rules_page(rules)

    def element(pattern: str) -> Node:
        return _node(ElementTree.fromstring(re.findall(pattern, page, re.DOTALL)[0]))

    return Book(
        title=str(element("<h1.*?</h1>")),
        tagline=str(element('<p class="tagline.*?</p>')),
        chapters=Node("main", children=tuple(element("<main.*</main>").parts("section"))),
        credit=element("<footer.*</footer>"),
    )


def _node(element: ElementTree.Element) -> Node:
    tag = element.tag.rpartition("}")[2]
    kind, name = element.get("class", "").partition(" ")[0], element.get("id", "")
    if tag == "svg":
        for part in element.iter():
            part.tag = part.tag.rpartition("}")[2]
        element.tail = None
        return Node(tag, kind, name, svg=ElementTree.tostring(element, encoding="unicode"))
    children: list[Node | str] = []
    text = element.text or ""
    for child in element:
        tail = child.tail or ""
        if "on-screen" in child.get("class", "").split():
            text += tail
        else:
            children += [re.sub(r"\s+", " ", text), _node(child)]
            text = tail
    children.append(re.sub(r"\s+", " ", text))
    children[0] = str(children[0]).lstrip()
    children[-1] = str(children[-1]).rstrip()
    blanks = ("", " ") if tag in _CONTAINERS else ("",)
    kept = tuple(child for child in children if child not in blanks)
    return Node(tag, kind, element.get("href", name), kept)
