"""The two bots that do not look ahead."""

import math
from random import Random

from spring_kingdom._engine import TILE_STEP, play
from spring_kingdom._game import Move, Timeline, View
from spring_kingdom._search.evaluation import Outlook, look
from spring_kingdom.bots._turn import deciding

_UNIT_WORTH = 0.7  # in deployments saved


class RandomBot:
    """Every legal move is as likely as any other."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        timeline, seed = deciding(view, self._seed)
        return Random(seed).choice(timeline.legal_moves())


class GreedyBot:
    """The move that most shortens its route against its rival's, with an eye on units."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""
        timeline, seed = deciding(view, self._seed)
        codes, outlook = timeline.legal_codes().copy(), Outlook()
        Random(seed).shuffle(codes)  # so that ties fall by chance
        best = max(codes, key=lambda code: _lead_after(timeline, code, outlook))
        return timeline.island.notation[best]


def _lead_after(timeline: Timeline, code: int, outlook: Outlook) -> float:
    options, board, state = timeline.island.options, timeline.island.board, timeline.state.copy()
    seat = state.mover
    if state.step == TILE_STEP:
        board = board.copy()
    play(options, board, state, code)
    if state.winner == seat:
        return math.inf
    look(options, board, state, outlook)
    standing = {}
    for other in range(1, options.players + 1):
        side = outlook.sides[other]
        standing[other] = (
            _UNIT_WORTH * (len(state.units[other]) + bool(side.targets)) - side.route.cost
        )
    return standing.pop(seat) - max(standing.values())
