"""The bots' choice of a whole go: a seat's moves until a deal, another mover or another turn."""

from collections.abc import Iterable
from functools import reduce

from spring_kingdom._game import Move, View
from spring_kingdom._play.coach.forcing import forcing_move, is_won, keeps_win
from spring_kingdom._search import SearchSettings
from spring_kingdom.bots import SearchBot

_SIMULATIONS = 10_000  # as `medium`; a review may need one for most turns of a game


def best_go(view: View) -> list[Move]:
    """It depends on the View alone, so whoever follows it half-way is told the same rest.

    The bots prove only a win in this turn, so a win in two overrules a choice that would lose it.
    """
    bot = SearchBot(0, SearchSettings(_SIMULATIONS, stops_early=True, noise=0.0))
    moves, turn, is_sure = [], view.turn, is_won(view)
    while view.to_move == view.seat and view.turn == turn:
        move = bot.choose(view)
        if is_sure and not keeps_win(view, view.after(move)):
            move = forcing_move(view) or move
        moves.append(move)
        view = view.after(move)
        if view.in_setup:
            break  # a move at a time, since a new tile changes the board to show it on
    return moves


def after_go(view: View, moves: Iterable[Move]) -> View:
    return reduce(View.after, moves, view)
