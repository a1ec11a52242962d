"""The networks' inputs for a position and its moves, as NumPy arrays."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from spring_kingdom._engine import (
    DEPLOY,
    MAX_MOVES,
    SEATS,
    Board,
    Moves,
    Options,
    State,
    kind_of,
    operand,
)
from spring_kingdom._game import Timeline
from spring_kingdom._native import Float32, Row, Short, Struct, entry, struct
from spring_kingdom._search import (
    DEPLOY_SPACE_BLOCK,
    MAX_ACTIVE,
    MoveContext,
    MoveFeatures,
    encode_deploy,
    encode_other,
    encode_space,
    encode_step,
    find_context,
)
from spring_kingdom._search.evaluation import (
    MAX_PATTERNS,
    PATTERNS,
    SEAT_FEATURES,
    TABLE_FEATURES,
    BoardSummary,
    Features,
    extract_features,
)

PADDING = -1
NUMBERS = 2 * SEAT_FEATURES + TABLE_FEATURES  # of the evaluation, whose patterns come after them


@struct
class MoveBatch(Struct):
    """Some moves, the features of each, and working memory."""

    moves: Moves
    rows: Annotated[Row[Annotated[Row[Short], MAX_ACTIVE]], MAX_MOVES]
    context: MoveContext
    features: MoveFeatures


@entry
def _encode_batch(rules: Options, board: Board, state: State, batch: MoveBatch) -> None:
    """Fill in the features of the batch's moves."""
    context, features = batch.context, batch.features
    find_context(rules, board, state, context)
    for i in range(batch.moves.count):
        move = batch.moves.codes[i]
        features.count = 0
        encode_step(rules, state, context, features)
        if kind_of(move) == DEPLOY:
            encode_space(board, state, context, operand(move, 0), DEPLOY_SPACE_BLOCK, features)
            encode_deploy(rules, board, state, context, move, features)
        else:
            encode_other(rules, board, state, context, move, features)
        for j in range(MAX_ACTIVE):
            batch.rows[i][j] = features.rows[j] if j < features.count else PADDING


def features_of(timeline: Timeline, codes: Sequence[int], batch: MoveBatch) -> NDArray[np.int16]:
    """A row of features for each of these moves."""
    batch.moves.count = len(codes)
    _array(batch.moves.codes)[: len(codes)] = codes
    _encode_batch(timeline.island.options, timeline.island.board, timeline.state, batch)
    return _array(batch.rows)[: len(codes)].copy()


@struct
class SeatBatch(Struct):
    """The evaluation's inputs for each seat, and working memory."""

    numbers: Annotated[Row[Annotated[Row[Float32], NUMBERS]], SEATS]
    rows: Annotated[Row[Annotated[Row[Short], 2 * MAX_PATTERNS]], SEATS]
    summary: BoardSummary
    features: Features


@entry
def _encode_seats(rules: Options, board: Board, state: State, batch: SeatBatch) -> None:
    features = batch.features
    extract_features(rules, board, state, batch.summary, features)
    for seat in range(1, rules.players + 1):
        numbers, rows, count = batch.numbers[seat], batch.rows[seat], 0
        for side in range(2):
            whose = features.rivals[seat] if side else seat
            for i in range(SEAT_FEATURES):
                numbers[side * SEAT_FEATURES + i] = features.seats[whose][i]
            for i in range(features.patterns[whose].count):
                rows[count] = NUMBERS + side * PATTERNS + features.patterns[whose].found[i]
                count += 1
        for i in range(TABLE_FEATURES):
            numbers[2 * SEAT_FEATURES + i] = features.table[i]
        for i in range(count, 2 * MAX_PATTERNS):
            rows[i] = PADDING


def inputs_of(timeline: Timeline, batch: SeatBatch) -> tuple[NDArray[Any], NDArray[np.int16]]:
    """The evaluation's numbers, and its active rows: a line of each for every seat."""
    island, seats = timeline.island, slice(1, timeline.island.rules.players + 1)
    _encode_seats(island.options, island.board, timeline.state, batch)
    return _array(batch.numbers)[seats].copy(), _array(batch.rows)[seats].copy()


def _array(row: Any) -> NDArray[Any]:
    return np.ctypeslib.as_array(row)
