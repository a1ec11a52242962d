"""One step of many games, in one call."""

from typing import Annotated

from spring_kingdom._engine import (
    DEAL_STEP,
    ORIGIN,
    TILE_STEP,
    Board,
    Moves,
    Options,
    State,
    list_moves,
    operand,
    play,
)
from spring_kingdom._native import (
    NOWHERE,
    Rng,
    Row,
    Struct,
    below,
    compiled,
    entry,
    fraction,
    long_entry,
    overwrite,
    struct,
)
from spring_kingdom._search import guess_deal
from spring_kingdom.adapters._encoding.actions import mark_legal
from spring_kingdom.adapters._encoding.layout import ANY_LENGTH, Bytes, Floats, Layout, Words
from spring_kingdom.adapters._encoding.observations import Drawing, observe
from spring_kingdom.adapters._encoding.opponents import Opponents, opponent_move

RESTART = -1  # in place of a move
MOVER, WINNER, ENDING, REPORT_LENGTH = range(4)  # what is told of each game
_TILE_CHOICES = 4  # the most central of so many, or the island would straggle


@struct
class Slot(Struct):
    """One game after another, with a generator of their own."""

    state: State
    rng: Rng
    learner: int  # its seat, if it has opponents
    drawing: Drawing
    board: Board


@struct
class Stepper(Struct):
    """What the games of a batch share."""

    size: int
    deals_setup: bool
    stamp: int  # tells this step's moves from those that earlier ones left among the codes
    first_board: Board
    first_state: State
    moves: Moves
    opponents: Opponents


Slots = Annotated[Row[Slot], ANY_LENGTH]


@compiled
def _remoteness(rules: Options, move: int) -> int:
    shape, total = rules.shapes[operand(move, 0)], 0
    for i in range(shape.size):
        q, r = operand(move, 1) - ORIGIN + shape.q[i], operand(move, 2) - ORIGIN + shape.r[i]
        total += q * q + r * r + (q * r if rules.hexagonal else 0)
    return total


@entry
def dealt_move(rules: Options, board: Board, state: State, moves: Moves, rng: Rng) -> int:
    """A random move of setup, other than a deal.

    Unlike Quick setup it asks no evaluation, so new weights do not change a seed's boards.
    """
    count = list_moves(rules, board, state, moves)
    best, choices = moves.codes[below(rng, count)], 1
    while state.step == TILE_STEP and choices < _TILE_CHOICES:
        move = moves.codes[below(rng, count)]
        # Only tiles of one kind are compared, or the smallest would always be the most central.
        if rules.shapes[operand(move, 0)].kind == rules.shapes[operand(best, 0)].kind:
            choices += 1
            if _remoteness(rules, move) < _remoteness(rules, best):
                best = move
    return best


@long_entry
def step_all(
    layout: Layout,
    rules: Options,
    stepper: Stepper,
    slots: Slots,
    chosen: Words,
    observations: Floats,
    masks: Bytes,
    codes: Words,
    reports: Bytes,
    finals: Floats,
) -> int:
    """Play a legal move in each game, and go on to the next decision, if need be in a new game.

    `finals` gets each seat's last observation of each game that ends. Gives how many did.
    """
    length, finished = layout.observation.size, 0
    for game in range(stepper.size):
        slot = slots[game]
        board, state, rng, drawing = slot.board, slot.state, slot.rng, slot.drawing
        move, report = int(chosen[game]), game * REPORT_LENGTH
        reports[report + WINNER] = reports[report + ENDING] = 0
        is_seen = True  # opponents may win a game before the learner has had a move
        while True:
            if move == RESTART:
                overwrite(board, stepper.first_board)
                overwrite(state, stepper.first_state)
                drawing.land, is_seen = NOWHERE, False
                slot.learner = slot.learner % rules.players + 1
            else:
                play(rules, board, state, move)
            if state.ending:
                if is_seen:
                    reports[report + WINNER] = state.winner
                    reports[report + ENDING] = state.ending
                    for seat in range(1, rules.players + 1):
                        at = (finished * rules.players + seat - 1) * length
                        observe(layout, rules, board, state, drawing, seat, finals, at)
                    finished += 1
                move = RESTART
            elif state.step == DEAL_STEP:
                move = guess_deal(state, fraction(rng))
            elif stepper.deals_setup and not state.turn:
                move = dealt_move(rules, board, state, stepper.moves, rng)
            elif stepper.opponents.level and state.mover != slot.learner:
                move = opponent_move(rules, board, state, stepper.moves, stepper.opponents, rng)
            else:
                break
        reports[report + MOVER] = state.mover
        observe(layout, rules, board, state, drawing, state.mover, observations, game * length)
        at = game * layout.actions.size
        mark_legal(layout, rules, board, state, stepper.moves, masks, codes, at, stepper.stamp)
    return finished
