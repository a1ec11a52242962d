"""The built-in bots that are quick enough to play in compiled code, with no View."""

import math

from spring_kingdom._engine import TILE_STEP, Board, Moves, Options, State, list_moves, play
from spring_kingdom._native import Rng, Struct, below, entry, overwrite, struct
from spring_kingdom._search.evaluation import BoardSummary, lead_of, summarise

OPPONENTS = (None, "random", "greedy")
_RANDOM = OPPONENTS.index("random")


@struct
class Opponents(Struct):
    """Who they are, and their working memory."""

    level: int  # its place in `OPPONENTS`
    board: Board
    state: State
    summary: BoardSummary


@entry
def opponent_move(
    rules: Options, board: Board, state: State, moves: Moves, opponents: Opponents, rng: Rng
) -> int:
    """A move that the bot of that name might make. Like it, this looks at no other hand."""
    count = list_moves(rules, board, state, moves)
    if opponents.level == _RANDOM:
        return moves.codes[below(rng, count)]
    best, highest, ties = 0, -math.inf, 0
    after, summary = opponents.state, opponents.summary
    for index in range(count):
        island = board
        if state.step == TILE_STEP:
            island = opponents.board
            overwrite(island, board)
        overwrite(after, state)
        play(rules, island, after, moves.codes[index])
        summarise(rules, island, after, summary)
        lead = lead_of(rules, after, summary, state.mover)
        if lead > highest:
            highest, ties = lead, 0
        if lead == highest:
            ties += 1
            best = best if below(rng, ties) else index
    return moves.codes[best]
