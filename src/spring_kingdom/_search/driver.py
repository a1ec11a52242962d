"""Calling the compiled search and proofs from Python, with working memory for each thread.

A proof covers wins in this turn and losses in the next, from what the mover can see. An extra turn
is a turn of its own. With `prune=False` it looks at every line, which is far slower and is there
to check the pruning.
"""

import struct
import threading
from functools import cache, cached_property

from spring_kingdom._game import Timeline
from spring_kingdom._native import paged, seeded
from spring_kingdom._search.mcts import Networks, SearchMemory, grow_tree
from spring_kingdom._search.proof import NO_MOVE, Proof, prove_safe, prove_win
from spring_kingdom._search.tree import ROOT, Node, SearchSettings
from spring_kingdom._search.weights import shipped_weights

PRIORS_ONLY = SearchSettings(simulations=1, noise=0.0)
# A simulation in setup costs in proportion to the ways that tiles can lie, so beyond the named
# shapes' most it gets fewer of them.
_USUAL_WAYS = 3


class _Memory(threading.local):
    def __init__(self) -> None:
        self.proof = Proof()
        self.candidates = self.proof.frames[0].moves

    @cached_property
    def search(self) -> SearchMemory:
        return paged(SearchMemory)


_memory = _Memory()


@cache
def _shipped_networks() -> Networks:
    return paged(Networks, shipped_weights())


def run_search(
    timeline: Timeline, settings: SearchSettings, seed: object, networks: Networks | None = None
) -> list[Node]:
    """The legal moves' nodes, most visited first. They last until this thread's next search."""
    island, tree = timeline.island, _memory.search.tree
    tree.rng, tree.settings = seeded(seed), settings
    if not timeline.state.turn:
        ways = max(_USUAL_WAYS, island.options.shape_count)
        tree.settings.simulations = max(1, settings.simulations * _USUAL_WAYS // ways)
    networks = networks or _shipped_networks()
    grow_tree(island.options, island.board, timeline.state, networks, _memory.search)
    nodes, root = tree.nodes, tree.nodes[ROOT]
    children = [nodes[root.first_child + i] for i in range(root.child_count)]
    children[: root.tried] = sorted(children[: root.tried], key=lambda n: (-n.visits, -n.total))
    return children


def move_priors(timeline: Timeline) -> dict[int, float]:
    """Each legal code's prior probability, the likeliest first."""
    if len(timeline.legal_codes()) == 1:
        return {timeline.legal_codes()[0]: 1.0}
    nodes = sorted(run_search(timeline, PRIORS_ONLY, 0), key=lambda node: -node.prior)
    total = sum(node.prior for node in nodes)
    return {node.move: node.prior / total for node in nodes}


def winning_move(timeline: Timeline, *, prune: bool = True) -> int | None:
    """A legal code that begins or continues a sure win in this turn, whatever is hidden."""
    island, state, proof = timeline.island, timeline.state, _memory.proof
    if not state.turn or timeline.to_move() != state.player:
        return None
    proof.prunes = prune
    code = prove_win(island.options, island.board, state, proof)
    return None if code == NO_MOVE else code


def first_safe(timeline: Timeline, ranked: list[int], *, prune: bool = True) -> int | None:
    """The first of these legal codes that need not lose in the next turn.

    After it the mover can finish the turn so that the next player, if an opponent, cannot win with
    any hand that they may hold, wherever a reserve castle goes. In setup every move is safe.
    """
    island, state, proof = timeline.island, timeline.state, _memory.proof
    if not state.turn:
        return next(iter(ranked), None)
    proof.prunes = prune
    struct.pack_into(f"{len(ranked) + 1}q", _memory.candidates, 0, len(ranked), *ranked)
    code = prove_safe(island.options, island.board, state, proof)
    return None if code == NO_MOVE else code
