"""One step of many games, in one call."""

from typing import Annotated

from spring_kingdom._engine import DEAL_STEP, Board, Moves, Options, State, play
from spring_kingdom._native import NOWHERE, Rng, Row, Struct, long_entry, overwrite, struct
from spring_kingdom._search import guess_deal
from spring_kingdom.adapters._encoding.actions import mark_legal
from spring_kingdom.adapters._encoding.arrays import ANY_LENGTH, Bytes, Words
from spring_kingdom.adapters._encoding.dealing import dealt_move
from spring_kingdom.adapters._encoding.layout import Layout
from spring_kingdom.adapters._encoding.observations import observe
from spring_kingdom.adapters._encoding.sketch import Sketch

RESTART = -1  # in place of a move
MOVER, WINNER, ENDING, REPORT_LENGTH = range(4)  # what is told of each game


@struct
class Slot(Struct):
    """One game after another, with a generator of their own."""

    state: State
    chance: Rng
    sketch: Sketch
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


Slots = Annotated[Row[Slot], ANY_LENGTH]


@long_entry
def step_all(
    layout: Layout,
    rules: Options,
    stepper: Stepper,
    slots: Slots,
    chosen: Words,
    observations: Bytes,
    masks: Bytes,
    codes: Words,
    reports: Bytes,
    finals: Bytes,
) -> int:
    """Play a legal move in each game, and go on to the next decision, if need be in a new game.

    `finals` gets each seat's last observation of each game that ends. Gives how many did.
    """
    length, finished = layout.observation.size, 0
    for game in range(stepper.size):
        slot = slots[game]
        board, state, chance, sketch = slot.board, slot.state, slot.chance, slot.sketch
        move, report = int(chosen[game]), game * REPORT_LENGTH
        reports[report + WINNER] = reports[report + ENDING] = 0
        while True:
            if move == RESTART:
                overwrite(board, stepper.first_board)
                overwrite(state, stepper.first_state)
                sketch.land = NOWHERE
            else:
                play(rules, board, state, move)
            if state.ending:
                reports[report + WINNER], reports[report + ENDING] = state.winner, state.ending
                for seat in range(1, rules.players + 1):
                    at = (finished * rules.players + seat - 1) * length
                    observe(layout, rules, board, state, sketch, seat, finals, at)
                finished += 1
                move = RESTART
            elif state.step == DEAL_STEP:
                move = guess_deal(state, chance)
            elif stepper.deals_setup and not state.turn:
                move = dealt_move(rules, board, state, stepper.moves, chance)
            else:
                break
        reports[report + MOVER] = state.mover
        observe(layout, rules, board, state, sketch, state.mover, observations, game * length)
        at = game * layout.actions.size
        mark_legal(layout, rules, board, state, stepper.moves, masks, codes, at, stepper.stamp)
    return finished
