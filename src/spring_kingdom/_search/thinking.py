"""Running the compiled search from Python."""

import threading
from dataclasses import dataclass

from spring_kingdom._game import Timeline
from spring_kingdom._native import paged, seeded
from spring_kingdom._search.simulate import Networks, Search, think
from spring_kingdom._search.tree import ROOT, Node

_memory = threading.local()
# A simulation in setup costs in proportion to the ways that tiles can lie, so beyond the named
# shapes' most it gets fewer of them.
_USUAL_WAYS = 3


@dataclass(frozen=True)
class Manner:
    """The search's `Style`, with the values that won at equal time."""

    simulations: int
    stops_early: bool = False
    exploration: float = 0.5
    untried_penalty: float = 0.1
    narrow: int = 3
    starts_hot: bool = True
    widen_at: int = 100
    sharpness: float = 1.0
    noise: float = 0.1


def searched(timeline: Timeline, networks: Networks, manner: Manner, seed: object) -> list[Node]:
    """The legal moves' nodes, most visited first. They last until this thread's next search."""
    search = _thread_search()
    tree = search.tree
    tree.chance = seeded(seed)
    for name, value in vars(manner).items():
        setattr(tree.style, name, value)
    if not timeline.state.turn:
        ways = max(_USUAL_WAYS, timeline.island.options.shape_count)
        tree.style.simulations = max(1, manner.simulations * _USUAL_WAYS // ways)
    think(timeline.island.options, timeline.island.board, timeline.state, networks, search)
    nodes, root = tree.nodes, tree.nodes[ROOT]
    children = [nodes[root.first_child + i] for i in range(root.child_count)]
    children[: root.tried] = sorted(children[: root.tried], key=lambda n: (-n.visits, -n.total))
    return children


def _thread_search() -> Search:
    if not hasattr(_memory, "search"):
        _memory.search = paged(Search)
    search: Search = _memory.search
    return search
