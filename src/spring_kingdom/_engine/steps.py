"""The two ways into the rules: list the legal moves, and play one of them."""

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.moves import Moves
from spring_kingdom._engine.options import Options
from spring_kingdom._engine.setup import offer_setup, play_setup
from spring_kingdom._engine.state import OVER, State
from spring_kingdom._engine.turn import offer_turn, play_turn
from spring_kingdom._native import entry


@entry
def list_moves(rules: Options, board: Board, state: State, moves: Moves) -> int:
    """Fill the list with the legal moves, in a stable order, and count them."""
    moves.count = 0
    if not state.turn:
        offer_setup(rules, board, state, moves)
    elif state.step != OVER:
        offer_turn(rules, board, state, moves)
    return moves.count


@entry
def play(rules: Options, board: Board, state: State, move: int) -> None:
    """Play a legal move, and go on to the next decision. Only a tile changes the board."""
    state.lost_to = 0
    state.recycled = False
    if state.turn:
        play_turn(rules, board, state, move)
    else:
        play_setup(rules, board, state, move)
