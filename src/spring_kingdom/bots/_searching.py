"""The bots behind `search:N` and the levels."""

from functools import cache
from random import Random

from spring_kingdom._game import Move, Timeline, View
from spring_kingdom._native import paged
from spring_kingdom._search import Manner, Networks, first_safe, searched, shipped, winning_move
from spring_kingdom.bots._turn import deciding

_SHORTLIST = 3  # the moves that `easy` considers
_FOCUS = 1.3  # the power of their priors: just enough to beat `greedy` clearly
_GLANCE = Manner(simulations=1, noise=0.0)  # enough to get the priors
SIMULATIONS = {"medium": 10_000, "hard": 50_000, "master": 200_000}


class SearchBot:
    """A tree search, with proofs of wins in this turn and losses in the next."""

    def __init__(self, seed: int, manner: Manner) -> None:
        self._seed = seed
        self._manner = manner

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        timeline, seed = deciding(view, self._seed)
        return timeline.island.notation[self._code(timeline, seed)]

    def _code(self, timeline: Timeline, seed: str) -> int:
        if len(timeline.legal_codes()) == 1:
            return timeline.legal_codes()[0]
        if (win := winning_move(timeline)) is not None:
            return win
        ranked = [node.move for node in searched(timeline, _networks(), self._manner, seed)]
        safe = first_safe(timeline, ranked)
        return ranked[0] if safe is None else safe


class EasyBot:
    """One of the few moves that look most natural, played without a thought for the reply."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        timeline, seed = deciding(view, self._seed)
        shortlist = searched(timeline, _networks(), _GLANCE, seed)[:_SHORTLIST]
        [node] = Random(seed).choices(shortlist, [node.prior**_FOCUS for node in shortlist])
        return timeline.island.notation[node.move]


def level_bot(level: str, seed: int) -> EasyBot | SearchBot:
    """`easy`, `medium`, `hard` or `master`."""
    if level == "easy":
        return EasyBot(seed)
    return SearchBot(seed, Manner(SIMULATIONS[level], stops_early=True))


def first_impressions(timeline: Timeline) -> dict[int, float]:
    """How natural each legal move looks before any thought, as chances; the likeliest first."""
    if len(timeline.legal_codes()) == 1:
        return {timeline.legal_codes()[0]: 1.0}
    nodes = sorted(searched(timeline, _networks(), _GLANCE, 0), key=lambda node: -node.prior)
    total = sum(node.prior for node in nodes)
    return {node.move: node.prior / total for node in nodes}


@cache
def _networks() -> Networks:
    return paged(Networks, shipped().packed())
