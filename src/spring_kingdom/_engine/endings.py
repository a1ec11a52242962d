"""How a game ends, and who plays next if it does not."""

from spring_kingdom._engine.board import Board
from spring_kingdom._engine.combat import joins_enough_castles
from spring_kingdom._engine.options import DRAWING_INCOME, Options
from spring_kingdom._engine.state import (
    BY_CASTLES,
    BY_LAST_STANDING,
    BY_QUIET_LIMIT,
    BY_ROUND_LIMIT,
    DEALER,
    OVER,
    State,
    ask,
    left_of,
)
from spring_kingdom._native import compiled, entry


@compiled
def _end(state: State, ending: int, winner: int) -> None:
    state.ending = ending
    state.winner = winner
    ask(state, OVER, DEALER)


@compiled
def check_win(rules: Options, board: Board, state: State) -> None:
    """End the game if any area of the player's is a win, whether or not the move touched it."""
    if joins_enough_castles(rules, board, state, state.units[state.player]):
        _end(state, BY_CASTLES, state.player)


@compiled
def can_go_out(rules: Options) -> bool:
    """Whether these rules can leave a seat with no way to draw."""
    return rules.drawing == DRAWING_INCOME and not rules.min_draw


@entry
def is_out(rules: Options, state: State, seat: int) -> bool:
    """Whether a seat can never draw again."""
    if not can_go_out(rules) or not state.turn:
        return False
    return not state.units[seat] and not state.hand_size[seat]


@entry
def quiet_turns_left(rules: Options, state: State) -> int:
    """How many turns after this one can be played without an attack, if there is a limit."""
    return rules.quiet_limit * rules.players - (state.turn - state.last_attack)


@entry
def turns_left(rules: Options, state: State) -> int:
    """How many turns can be played after this one."""
    return rules.round_limit * rules.players - state.turn


@compiled
def next_player(rules: Options, state: State, seat: int) -> int:
    """The next seat that is not out. A player cannot go out on their own turn, so there is one."""
    seat = left_of(rules, seat)
    while is_out(rules, state, seat):
        seat = left_of(rules, seat)
    return seat


@compiled
def end_turn(rules: Options, state: State) -> None:
    """End the game if the turn just played ends it; else choose whose turn is next."""
    following = next_player(rules, state, state.player)
    if next_player(rules, state, following) == following:
        _end(state, BY_LAST_STANDING, following)
    elif rules.quiet_limit and quiet_turns_left(rules, state) <= 0:
        _end(state, BY_QUIET_LIMIT, 0)
    elif turns_left(rules, state) <= 0:
        _end(state, BY_ROUND_LIMIT, 0)
    elif not state.extra_turn:
        state.player = following
