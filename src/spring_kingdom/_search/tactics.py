"""Wins in this turn and losses in the next, proved from what the mover can see.

An extra turn is a turn of its own. With `prune=False` the same search looks at every line, which
is far slower and is there to check the pruning.
"""

import struct
import threading

from spring_kingdom._game import Timeline
from spring_kingdom._search.proof import NO_MOVE, Proof, prove_safe, prove_win


class _Memory(threading.local):
    def __init__(self) -> None:
        self.proof = Proof()
        self.candidates = self.proof.frames[0].moves


_memory = _Memory()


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
