"""Uniformly random games in compiled code. Each move is picked from the full list of legal ones."""

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.moves import DEAL, Moves, move_of
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.state import DEAL_STEP, OVER, State, deck_size, in_deck
from spring_kingdom._engine.steps import list_moves, play
from spring_kingdom._native.functions import long_entry
from spring_kingdom._native.rng import Rng, below
from spring_kingdom._native.structs import Struct, overwrite, struct


@struct
class Rollout(Struct):
    rng: Rng
    state: State
    moves: Moves


@long_entry
def roll_out(rules: Options, board: Board, start: State, rollout: Rollout, games: int) -> int:
    """Play games to their end, and count the moves. Deals take their time but do not count."""
    state, played = rollout.state, 0
    for _ in range(games):
        overwrite(state, start)
        while state.step != OVER:
            if state.step == DEAL_STEP:
                card = below(rollout.rng, deck_size(state, state.player))
                swords, shields = in_deck(state, state.player, 0), in_deck(state, state.player, 1)
                move = move_of(DEAL, 0, (card >= swords) + (card >= swords + shields), 0)
            else:
                count = list_moves(rules, board, state, rollout.moves)
                move = rollout.moves.codes[below(rollout.rng, count)]
                played += 1
            play(rules, board, state, move)
    return played
