"""Calling the compiled search and proofs from Python, in slices.

A proof covers wins in this turn and losses in the next, from what the mover can see. An extra turn
is a turn of its own. With `prune=False` it looks at every line, which is far slower and is there
to check the pruning. One that runs out of `Effort` gives up, and claims nothing.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from spring_kingdom._engine import Board, Options, State
from spring_kingdom._game import Timeline
from spring_kingdom._native import Struct, copies, paged, seeded
from spring_kingdom._search.guess import Reading
from spring_kingdom._search.mcts import SearchMemory, grow_tree
from spring_kingdom._search.networks import Networks
from spring_kingdom._search.proof import NO_MOVE, PAUSED, TOO_DEEP, Proof, prove_safe, prove_win
from spring_kingdom._search.reading import read_hand
from spring_kingdom._search.tree import ROOT, Node, SearchSettings
from spring_kingdom._search.weights import shipped_networks
from spring_kingdom._util import Work, sliced

S = TypeVar("S", bound=Struct)

MAX_SIMULATIONS = 10_000_000
PRIORS_ONLY = SearchSettings(simulations=1, noise=0.0)
_TEMPERED_PRIORS = SearchSettings(simulations=1, noise=0.0, sharpness=0.8)
_WORTH_READING = 500  # simulations: a smaller search gains more from the time that reading takes
_UNREAD = Reading()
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


@sliced
def run_search(
    timeline: Timeline, settings: SearchSettings, seed: object, networks: Networks | None = None
) -> Work[list[Node]]:
    """The legal moves' nodes, the best first."""
    island, state = timeline.island, timeline.state.copy()
    networks = networks or shipped_networks()
    readings = {}
    if settings.simulations >= _WORTH_READING:
        model = partial(run_search, settings=_TEMPERED_PRIORS, seed=0, networks=networks)
        others = set(range(1, island.rules.players + 1)) - {state.mover}
        readings = {seat: read_hand(timeline, seat, model) for seat in others}
    memory = _borrow(_spare_searches, SearchMemory)
    try:
        for seat in range(1, island.rules.players + 1):
            memory.luck.readings[seat] = readings.get(seat, _UNREAD)
        tree, more = memory.tree, _SIMULATIONS_A_SLICE
        memory.done, tree.rng, tree.settings = 0, seeded(seed), settings
        if not state.turn:
            ways = max(_USUAL_WAYS, island.options.shape_count)
            tree.settings.simulations = max(1, settings.simulations * _USUAL_WAYS // ways)
        while not grow_tree(island.options, island.board, state, networks, memory, more):
            more = _SIMULATIONS_A_SLICE * ((yield) or 1)
        root = tree.nodes[ROOT]
        return copies(Node, tree.nodes, root.first_child, root.child_count)
    finally:
        _spare_searches.append(memory)


def move_priors(timeline: Timeline) -> dict[int, float]:
    """Each legal code's prior probability, the likeliest first."""
    if len(timeline.legal_codes()) == 1:
        return {timeline.legal_codes()[0]: 1.0}
    nodes = sorted(run_search(timeline, PRIORS_ONLY, 0), key=lambda node: -node.prior)
    total = sum(node.prior for node in nodes)
    return {node.move: node.prior / total for node in nodes}


@dataclass
class Effort:
    """The steps that proofs may still take. Several proofs can share one."""

    steps: int = 300_000


class _Answer(NamedTuple):
    code: int | None
    is_proved: bool  # if not, the code is the first that was not refuted


@sliced
def winning_move(
    timeline: Timeline, effort: Effort | None = None, *, prune: bool = True
) -> Work[int | None]:
    """A legal code that is proved to begin or continue a win in this turn, whatever is hidden."""
    if not timeline.state.turn or timeline.to_move() != timeline.state.player:
        return None
    answer = yield from _prove(prove_win, timeline, [], effort, prune)
    return answer.code if answer.is_proved else None


@sliced
def has_no_win(timeline: Timeline) -> Work[bool]:
    """Whether the player, who is to move, is proved to have no sure win in this turn."""
    answer = yield from _prove(prove_win, timeline, [], None, prune=True, narrow=False)
    return answer.is_proved and answer.code is None


@sliced
def first_safe(
    timeline: Timeline, ranked: list[int], effort: Effort | None = None, *, prune: bool = True
) -> Work[int | None]:
    """The first of these legal codes, if any, that is proved not to lose in the next turn.

    After it the mover can finish the turn so that the next player, if an opponent, cannot win with
    any hand that they may hold, wherever a reserve castle goes. In setup every move is safe.
    """
    answer = yield from _safety(timeline, ranked, effort, prune)
    return answer.code if answer.is_proved else None


@sliced
def first_unrefuted(
    timeline: Timeline, ranked: list[int], effort: Effort | None = None
) -> Work[int | None]:
    """The first of these legal codes that is safe or in doubt. None proves that they all lose."""
    return (yield from _safety(timeline, ranked, effort, prune=True)).code


def _safety(
    timeline: Timeline, ranked: list[int], effort: Effort | None, prune: bool
) -> Work[_Answer]:
    if not timeline.state.turn:
        return _Answer(next(iter(ranked), None), True)
    return (yield from _prove(prove_safe, timeline, ranked, effort, prune))


def _prove(
    prove: Callable[[Options, Board, State, Proof], int],
    timeline: Timeline,
    candidates: list[int],
    effort: Effort | None,
    prune: bool,
    narrow: bool = True,
) -> Work[_Answer]:
    island, proof = timeline.island, _borrow(_spare_proofs, Proof)
    effort, steps = effort or Effort(), _PROOF_STEPS_A_SLICE
    try:
        proof.prunes, proof.narrows = prune, prune and narrow
        proof.depth, root = 0, proof.frames[0]
        count = len(candidates)
        struct.pack_into(f"{count + 1}q", root.moves, 0, count, *candidates)
        while True:
            proof.allowance = allowed = min(steps, effort.steps)
            code = prove(island.options, island.board, timeline.state, proof)
            effort.steps -= allowed - proof.allowance
            if code == TOO_DEEP or (code == PAUSED and effort.steps <= 0):
                return _Answer(root.moves.codes[root.tried - 1], False)
            if code == NO_MOVE:
                return _Answer(None, True)
            if code != PAUSED:
                return _Answer(code, prove is prove_win or not proof.is_partial)
            steps = _PROOF_STEPS_A_SLICE * ((yield) or 1)
    finally:
        _spare_proofs.append(proof)
