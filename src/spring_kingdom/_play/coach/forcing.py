"""Wins that a seat can force by the end of its next turn, proved as a puzzle's are."""

from functools import lru_cache
from itertools import repeat

from spring_kingdom._game import Move, Timeline, View, timeline_of
from spring_kingdom._puzzles import Stand, winning_code, wins

# Positions in one proof, so that a huge board cannot hold up the bots' thread for long.
_EFFORT = 200_000


def is_won(view: View) -> bool:
    """Whether the View's seat has won, or is sure to, whatever is hidden, dealt or replied."""
    if view.outcome is not None:
        return view.outcome.winner == view.seat
    timeline = timeline_of(view)
    return _is_sure(View(Timeline.starting(timeline.island, timeline.state), view.seat))


@lru_cache(maxsize=256)  # A verdict comes back to the positions of the graph.
def _is_sure(without_history: View) -> bool:
    return any(wins(stand, repeat(True, _EFFORT)) for stand in _stands(without_history))


def keeps_win(before: View, after: View) -> bool:
    """Whether the win is still sure, and no later. An extra turn would begin the count anew."""
    if after.player == after.seat and after.turn != before.turn:
        assert after.seat is not None
        return wins(Stand(timeline_of(after), after.seat, 1))
    return is_won(after)


def forcing_move(view: View) -> Move | None:
    """A move of the mover's that keeps the quickest sure win."""
    for stand in _stands(view):
        if (code := winning_code(stand, repeat(True, _EFFORT))) is not None:
            return stand.move(code)
    return None


def _stands(view: View) -> list[Stand]:
    """With one turn to win in, and then with two."""
    assert view.seat is not None
    if view.in_setup or view.is_out(view.seat):
        return []
    stand = Stand(timeline_of(view), view.seat, 1)
    has_extra_turns = stand.timeline.island.options.extra_turn_cost > 0
    may_go_on = stand.is_own_turn and (stand.is_duel or has_extra_turns)
    return [stand, stand._replace(turns=2)] if may_go_on else [stand]
