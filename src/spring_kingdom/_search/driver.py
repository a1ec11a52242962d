"""Calling the compiled search and proofs from Python, in slices.

A proof covers wins in this turn and losses in the next, from what the mover can see. An extra turn
is a turn of its own. With `prune=False` it looks at every line, which is far slower and is there
to check the pruning.
"""

import struct
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from spring_kingdom._engine import Board, Options, State
from spring_kingdom._game import Timeline
from spring_kingdom._native import Struct, paged, seeded
from spring_kingdom._search.mcts import Networks, SearchMemory, grow_tree
from spring_kingdom._search.proof import NO_MOVE, PAUSED, Proof, prove_safe, prove_win
from spring_kingdom._search.tree import ROOT, Node, SearchSettings
from spring_kingdom._search.weights import shipped_weights
from spring_kingdom._util import Work, sliced

S = TypeVar("S", bound=Struct)

PRIORS_ONLY = SearchSettings(simulations=1, noise=0.0)
# A simulation in setup costs in proportion to the ways that tiles can lie, so beyond the named
# shapes' most it gets fewer of them.
_USUAL_WAYS = 3
# Each slice takes a millisecond or two.
_SIMULATIONS_A_SLICE = 256
_PROOF_STEPS_A_SLICE = 4096

# Work borrows its memory until it ends or is given up, so any can run at once, in any threads.
_spare_searches: list[SearchMemory] = []
_spare_proofs: list[Proof] = []


def _borrow(spares: list[S], kind: type[S]) -> S:
    try:
        return spares.pop()
    except IndexError:
        return paged(kind)


@cache
def _shipped_networks() -> Networks:
    return paged(Networks, shipped_weights())


@sliced
def run_search(
    timeline: Timeline, settings: SearchSettings, seed: object, networks: Networks | None = None
) -> Work[list[Node]]:
    """The legal moves' nodes, most visited first."""
    island, state = timeline.island, timeline.state.copy()
    networks = networks or _shipped_networks()
    memory = _borrow(_spare_searches, SearchMemory)
    try:
        tree, more = memory.tree, _SIMULATIONS_A_SLICE
        memory.done, tree.rng, tree.settings = 0, seeded(seed), settings
        if not state.turn:
            ways = max(_USUAL_WAYS, island.options.shape_count)
            tree.settings.simulations = max(1, settings.simulations * _USUAL_WAYS // ways)
        while not grow_tree(island.options, island.board, state, networks, memory, more):
            more = _SIMULATIONS_A_SLICE * ((yield) or 1)
        nodes, root = tree.nodes, tree.nodes[ROOT].copy()
        children = [nodes[root.first_child + i].copy() for i in range(root.child_count)]
    finally:
        _spare_searches.append(memory)
    children[: root.tried] = sorted(children[: root.tried], key=lambda n: (-n.visits, -n.total))
    return children


def move_priors(timeline: Timeline) -> dict[int, float]:
    """Each legal code's prior probability, the likeliest first."""
    if len(timeline.legal_codes()) == 1:
        return {timeline.legal_codes()[0]: 1.0}
    nodes = sorted(run_search(timeline, PRIORS_ONLY, 0), key=lambda node: -node.prior)
    total = sum(node.prior for node in nodes)
    return {node.move: node.prior / total for node in nodes}


@sliced
def winning_move(timeline: Timeline, *, prune: bool = True) -> Work[int | None]:
    """A legal code that begins or continues a sure win in this turn, whatever is hidden."""
    if not timeline.state.turn or timeline.to_move() != timeline.state.player:
        return None
    return (yield from _prove(prove_win, timeline, [], prune))


@sliced
def first_safe(timeline: Timeline, ranked: list[int], *, prune: bool = True) -> Work[int | None]:
    """The first of these legal codes that need not lose in the next turn.

    After it the mover can finish the turn so that the next player, if an opponent, cannot win with
    any hand that they may hold, wherever a reserve castle goes. In setup every move is safe.
    """
    if not timeline.state.turn:
        return next(iter(ranked), None)
    return (yield from _prove(prove_safe, timeline, ranked, prune))


def _prove(
    prove: Callable[[Options, Board, State, Proof], int],
    timeline: Timeline,
    candidates: list[int],
    prune: bool,
) -> Work[int | None]:
    island, proof = timeline.island, _borrow(_spare_proofs, Proof)
    try:
        proof.prunes, proof.is_paused, proof.allowance = prune, False, _PROOF_STEPS_A_SLICE
        count = len(candidates)
        struct.pack_into(f"{count + 1}q", proof.frames[0].moves, 0, count, *candidates)
        while (code := prove(island.options, island.board, timeline.state, proof)) == PAUSED:
            proof.allowance = _PROOF_STEPS_A_SLICE * ((yield) or 1)
    finally:
        _spare_proofs.append(proof)
    return None if code == NO_MOVE else code
